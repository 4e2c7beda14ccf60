from io import StringIO

import pytest
from django.core.management import call_command

from game.models import Edition
from game.worker import cache
from tests.support.admin import text_of


def switch(slug, flag):
    call_command("edition", slug, flag, stdout=StringIO(), stderr=(said := StringIO()))
    return said.getvalue()


@pytest.fixture
def club(make_edition, team):
    return make_edition("club")


@pytest.mark.parametrize(
    ("route", "body", "expected"),
    [
        ("guess", {"guess": "zzzzz", "tryNo": 1}, 6),
        ("guess", {"guess": "hello", "tryNo": 6}, 0),
        ("summary", {"guesses": ["hello"] * 6}, 0),
        ("hint", {"guesses": ["hello"] * 4}, 0),
    ],
)
def test_a_day_begun_in_the_open_scores_nothing(
    club, visitor, member, start, go_to, route, body, expected
):
    today = start("crane", club)
    assert visitor(edition=club).post(route, wordId=today, **body).status_code == 200
    switch("club", "--members")
    ann = member("Ann", club)
    ann.play(today, "crane")
    go_to("2027-01-05T12:00")
    ann.play(start("otter", club), "otter")
    assert [game["points"] for game in ann.games()] == [expected, 6]


def test_a_worker_that_has_not_heard_of_the_switch_gives_no_word_away(
    club, visitor, start, monkeypatch
):
    today, stranger = start("crane", club), visitor(edition=club)
    monkeypatch.setattr(cache, "CHECK_SECONDS", 60)
    stranger.daily()
    Edition.objects.filter(pk=club.pk).update(members_only=True)
    assert stranger.guess(today, "hello", 6).status_code == 404
    assert stranger.guess(today, "hello", 6).status_code == 401


def test_opening_waits_for_the_day_to_close(ann, visitor, start, go_to):
    today = start("crane")
    switch("team", "--open")
    ann.play(today, "crane")
    go_to("2027-01-05T00:59")
    assert visitor().get("daily").status_code == 401
    # This day will be in the open for the rest of its time.
    ann.play(start("otter"), "otter")
    assert [game["points"] for game in ann.games()] == [6, 0]
    go_to("2027-01-05T01:00")
    assert visitor().get("daily").status_code == 200
    assert ann.get("me").status_code == 404


def test_an_opening_that_is_called_off_voids_nothing(member, visitor, start, go_to):
    today = start("crane")
    member("Bo").play(today, "crane")
    switch("team", "--open")
    switch("team", "--members")
    (ann := member("Ann")).play(today, "crane")
    assert ann.games()[0]["points"] == 6
    go_to("2027-01-06T12:00")
    assert visitor().get("daily").status_code == 401


def test_a_switch_says_what_it_does_not_do_at_once(club, visitor, start, sign_in, settings):
    settings.PUBLIC_URL = "http://testserver/"
    void = "Today’s word was played in the open, so it scores no points."
    assert switch("club", "--open") == switch("team", "--members") == ""
    visitor(edition=club).play(start("crane", club), "hello")
    assert switch("club", "--members") == f"{void}\n"
    assert void in text_of(sign_in("lee", club).get("/admin/e/club/game/table/"))
    assert "opens to everyone at 01:00 on Tuesday 5 January 2027" in switch("club", "--open")
