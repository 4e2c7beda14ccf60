"""The real settings, for servers that tests start: with a settable clock, and any fixtures."""

import os
import socket
from datetime import timedelta
from pathlib import Path

from django.utils import timezone

from tests.support import chat_guard
from wordle_site.settings import *  # noqa: F403
from wordle_site.settings import DATA_DIR

FIXTURE_DIRS = [Path(os.environ["TEST_FIXTURES"])]
STATIC_ROOT = Path(os.environ["TEST_STATIC_ROOT"])
if seconds := os.environ.get("TEST_CHAT_SECONDS"):
    CHAT_CHECK_SECONDS = float(seconds)

_real_now = timezone.now


def _shifted_now():
    offset = DATA_DIR / "clock-offset"
    return _real_now() + timedelta(seconds=float(offset.read_text()) if offset.exists() else 0)


timezone.now = _shifted_now
socket.getaddrinfo = chat_guard.getaddrinfo
