import os
import socket

import pytest

from members.chat import connecting, scheduler
from tests.support import chat_guard
from tests.support.chat import StandIn


@pytest.fixture(autouse=True)
def only_stand_ins(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", chat_guard.getaddrinfo)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def stand_in():
    with StandIn() as server:
        yield server


@pytest.fixture
def chat(stand_in, team, user, ann, member, start, settings):
    """Ann and Bo solved Monday's CRANE in two, and Cy lost. Posts are at 08:00."""
    settings.PUBLIC_URL = "http://localhost/"
    connecting.set_address(stand_in.address("team"), user, edition=team)
    crane = start("crane")
    ann.play(crane, "slate crane")
    member("@Bo").play(crane, "slate crane")
    member("Cy").play(crane, "slate slate slate slate slate slate")
    return stand_in


@pytest.fixture
def check(stand_in, go_to):
    """A worker's check at that time. Returns the days that each of its posts has."""
    seen = {}

    def check(moment):
        nonlocal seen
        go_to(moment)
        before = len(stand_in.posts)
        seen = scheduler.post_due(seen)
        return stand_in.days()[before:]

    return check
