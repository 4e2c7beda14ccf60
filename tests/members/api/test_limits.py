"""Every request here comes from one address."""

from collections import Counter

import pytest

from members import joining, roster
from members.models import Member


def statuses(replies):
    return Counter(reply.status_code for reply in replies)


@pytest.fixture
def join(team, user, visitor):
    joining.open_joining(user, edition=team)
    return lambda name, code=team.joining.code: visitor().post("join", code=code, name=name)


def test_each_member_has_a_limit_of_their_own(ann, member, settings):
    settings.RATE_LIMIT = 10
    assert statuses(ann.get("me") for _ in range(12)) == {200: 10, 429: 2}
    assert statuses(member(f"Pupil {n}").get("me") for n in range(12)) == {200: 12}


def test_each_member_has_their_own_share_of_the_coach(member, start, settings):
    settings.RATE_LIMIT, crane = 10, start("crane")
    for pupil in [member("Ann"), member("Bo")]:
        pupil.play(crane, "crane")
        assert statuses(pupil.post("analysis", wordId=crane) for _ in range(2)) == {200: 1, 429: 1}


def test_strangers_share_their_addresses_limit_and_use_up_no_members(ann, visitor, settings):
    settings.RATE_LIMIT = 10
    strangers = [visitor(), *(visitor(f"madeUp{n}") for n in range(11))]
    assert statuses(each.get("me") for each in strangers) == {401: 10, 429: 2}
    assert ann.get("me").status_code == 200


def test_pages_are_never_refused(client, team, settings):
    settings.RATE_LIMIT = 1
    paths = ["/e/team/", "/e/team/table", "/e/team/manifest.webmanifest"] * 2
    assert statuses(client.get(path) for path in paths) == {200: 6}


def test_those_who_wait_are_limited_one_by_one(join, visitor, settings):
    waiting = [visitor(join(name).json()["token"]) for name in ["Ann", "Bo"]]
    settings.RATE_LIMIT = 3
    for each in waiting:
        assert statuses(each.get("me") for _ in range(4)) == {403: 3, 429: 1}


def test_wrong_codes_are_limited_and_keep_nobody_with_the_right_one_out(join):
    assert statuses(join("Ann", f"guess{n}") for n in range(62)) == {403: 60, 429: 2}
    assert statuses(join(f"Pupil {n}") for n in range(100)) == {200: 100}


def test_nobody_more_can_ask_until_the_organiser_has_shortened_the_queue(join, team, user):
    first, *_ = roster.add([f"P {n}" for n in range(joining.MOST_WAITING)], user, edition=team)
    Member.objects.update(approved=False)
    refusal = join("Ann")
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (409, "full")
    assert "waiting to join" in refusal.json()["error"]["message"]
    roster.approve([first.pk], user, edition=team)
    assert join("Ann").status_code == 200
