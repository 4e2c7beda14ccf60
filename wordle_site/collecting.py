"""Collecting static files only when they have changed, which keeps a restart quick."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command

from wordle_site import staticfiles


def _digest() -> str:
    digest = hashlib.sha256(Path(staticfiles.__file__).read_bytes())
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()


def collect_if_changed(report: Callable[[str], None]) -> None:
    digest = _digest()
    marker = Path(settings.STATIC_ROOT).with_name("static.sha256")
    if marker.exists() and marker.read_text() == digest and Path(settings.STATIC_ROOT).exists():
        return
    report("Compressing static files")
    # The marker is written last, so that a collection cut short is done again.
    marker.unlink(missing_ok=True)
    call_command("collectstatic", interactive=False, verbosity=0)
    marker.write_text(digest)
