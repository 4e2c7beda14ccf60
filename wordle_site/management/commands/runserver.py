from typing import Any

from django.conf import settings
from django.contrib.staticfiles.management.commands import runserver

from wordle_site import collecting


class Command(runserver.Command):
    def inner_run(self, *args: Any, **options: Any) -> None:
        # Debug is off by default, so pages name collected files here too.
        if not settings.DEBUG:
            collecting.collect_if_changed(self.stdout.write)
        super().inner_run(*args, **options)
