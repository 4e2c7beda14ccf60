"""The `wordle` command, which is also manage.py."""

import atexit
import gc
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from wordle_site import outages


def main() -> None:
    # Searching modules for garbage, as they load and at exit, takes a third of a short command.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
    try:
        # Read the settings first: Django would report a bad one as an unknown command.
        _ = settings.INSTALLED_APPS
        execute_from_command_line(sys.argv)
    except (ImproperlyConfigured, DatabaseError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(outages.explain(error) if isinstance(error, DatabaseError) else str(error))
    except OSError as error:
        if "--traceback" in sys.argv or error.errno not in outages.NO_ROOM | outages.NO_WRITING:
            raise
        sys.exit(outages.explain_file(error))
