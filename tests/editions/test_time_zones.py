"""It is noon on Monday 4 January 2027 in UTC, unless a test moves the clock."""

import io
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError, call_command

from game import editions
from game.models import Edition
from members import roster
from tests.members.conftest import Visitor

EAST, WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"


def at(day, hour, minute=0):
    return datetime(2027, 1, day, hour, minute, tzinfo=UTC)


def test_two_editions_of_a_site_can_be_on_different_dates(make_edition, api, clock):
    clock.move_to(at(4, 10, 30))
    east, west = (api(make_edition(s, time_zone=z)) for s, z in [("east", EAST), ("west", WEST)])
    days = [each.get("daily") for each in (west, api(), east)]
    assert [day["date"] for day in days] == ["2027-01-03", "2027-01-04", "2027-01-05"]
    assert [day["timeZone"] for day in days] == [WEST, "UTC", EAST]
    assert [day["secondsUntilNext"] / 3600 for day in days] == [0.5, 13.5, 23.5]
    assert west.get("daily", date="2027-01-04")["error"]["code"] == "not_found"


def test_a_sydney_class_plays_on_monday_morning(make_edition, api, clock):
    clock.move_to(at(3, 22, 30))
    rules = {"days": "mon,tue,wed,thu,fri"}
    assert api(make_edition("utc", **rules)).get("daily")["error"]["code"] == "day_off"
    sydney = make_edition("sydney", time_zone="Australia/Sydney", **rules)
    assert api(sydney).get("daily")["date"] == "2027-01-04"


@pytest.mark.parametrize(("zone", "date"), [(EAST, "2027-01-05"), (WEST, "2027-01-03")])
def test_an_edition_that_nobody_has_played_starts_afresh(
    make_edition, api, user, clock, zone, date
):
    clock.move_to(at(4, 10, 30))
    api(edition := make_edition("one")).get("daily")
    editions.change(edition, user, time_zone=zone)
    today = api(edition).get("daily")
    assert (today["date"], today["number"]) == (date, 1)


@pytest.mark.parametrize(("zone", "ends"), [(EAST, at(5, 0)), (WEST, at(5, 11))])
def test_a_day_that_has_begun_is_played_out(make_edition, api, user, clock, zone, ends):
    clock.move_to(at(4, 10, 30))
    player = api(edition := make_edition("one"))
    player.guess(before := player.get("daily"), "slate")
    editions.change(edition, user, time_zone=zone)
    after = player.get("daily")
    assert (after["wordId"], after["today"]) == (before["wordId"], "2027-01-04")
    assert after["secondsUntilNext"] == (ends - at(4, 10, 30)).total_seconds()
    clock.move_to(ends)
    following = player.get("daily")
    assert (following["date"], following["previousDate"]) == ("2027-01-05", "2027-01-04")


def test_an_unplayed_day_that_the_new_zone_has_left_breaks_no_streak(
    make_edition, api, user, clock
):
    player = api(edition := make_edition("one"))
    player.guess(player.get("daily"), "slate")
    clock.move_to(at(5, 12))
    player.get("daily")
    editions.change(edition, user, time_zone=EAST)
    today = player.get("daily")
    assert (today["date"], today["previousDate"]) == ("2027-01-06", "2027-01-04")


@pytest.mark.parametrize("zone", [EAST, WEST])
def test_a_members_past_games_stay_as_they_were(make_edition, client, start, user, clock, zone):
    team = make_edition("team", members_only=True)
    ann = Visitor(client, team, roster.add(["Ann"], user, edition=team)[0].token)
    clock.move_to(at(4, 10, 30))
    ann.play(word_id := start(team, "crane").public_id, "crane")
    before = ann.games()
    editions.change(team, user, time_zone=zone)
    assert ann.guess(ann.daily(), "slate").status_code == 409
    assert ann.daily() == word_id
    clock.move_to(at(20, 12))
    assert ann.games() == before
    assert (before[0]["onTime"], before[0]["points"]) == (True, 6)


def test_the_command_sets_a_zone_and_refuses_an_unknown_one(make_edition):
    call_command("edition", "one", "--time-zone", "america/new york", stdout=io.StringIO())
    with pytest.raises(CommandError, match="--time-zone: Name a time zone"):
        call_command("edition", "one", "--time-zone", "../Sydney")
    assert Edition.objects.get(slug="one").time_zone == "America/New_York"


def test_the_home_page_asks_until_it_has_an_answer(make_edition, sign_in):
    lee, home = sign_in("lee", make_edition("one")), "/admin/e/one/"
    answer = f"{home}game/settings/time-zone/"
    assert "Name a time zone" in lee.post(answer, {"zone": "Mars"}, follow=True).text
    assert answer in lee.get(home).text
    page = lee.post(answer, {"zone": "Australia/Sydney"}, follow=True)
    assert "The next day begins at 00:00 on Tuesday 5 January 2027." in page.text
    assert answer not in page.text
