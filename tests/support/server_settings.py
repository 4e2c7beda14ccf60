"""The real settings, for servers that tests start: with a settable clock, and any fixtures."""

import functools
import os
import socket
from datetime import timedelta
from pathlib import Path

from django.core.signals import request_started
from django.utils import timezone

from tests.support import chat_guard
from wordle_site.settings import *  # noqa: F403
from wordle_site.settings import DATA_DIR

FIXTURE_DIRS = [Path(os.environ["TEST_FIXTURES"])]
STATIC_ROOT = Path(os.environ["TEST_STATIC_ROOT"])
if seconds := os.environ.get("TEST_CHAT_SECONDS"):
    CHAT_CHECK_SECONDS = float(seconds)

_real_now = timezone.now


def _offset():
    file = DATA_DIR / "clock-offset"
    return timedelta(seconds=float(file.read_text()) if file.exists() else 0)


@functools.lru_cache(1)
def _notice(offset):
    """A worker's cache looks at the date once a second, and a test's clock jumps by days."""
    from game.worker import cache

    cache.check_soon()


timezone.now = lambda: _real_now() + _offset()
request_started.connect(lambda **_: _notice(_offset()), weak=False)
socket.getaddrinfo = chat_guard.getaddrinfo
