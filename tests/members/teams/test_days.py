import json
import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game import editions, schedule
from game.models import DayOff, Edition, LockedDay, Tally, WordSet
from game.play import sets
from game.worker import cache
from members import league
from members.classroom import entering, lessons
from tests.members.teams.conftest import EAST, WEST, january

WORKDAYS = "mon,tue,wed,thu,fri"


def fresh(edition):
    return Edition.objects.get(pk=edition.pk)


def config_of(reply):
    return json.loads(re.search(r'<script id="config".*?>(.*?)</script>', reply.text)[1])


def test_three_dates_are_current_at_once_and_numbered_from_the_oldest(kiri, pago, ann, go_to):
    go_to("2027-01-04T10:30")
    days = [each.get("daily").json() for each in (kiri, ann, pago)]
    assert [day["date"] for day in days] == ["2027-01-05", "2027-01-04", "2027-01-03"]
    assert [day["number"] for day in days] == [3, 2, 1]
    assert [day["timeZone"] for day in days] == [EAST, "UTC", WEST]
    assert [day["secondsUntilNext"] / 3600 for day in days] == [23.5, 13.5, 0.5]
    assert kiri.get("me").json()["day"]["today"] == "2027-01-05"
    assert pago.get("results").json()["date"] == "2027-01-03"


@pytest.mark.parametrize(
    ("first", "zones"),
    [
        ("2027-03-13", [EAST, WEST, "America/Los_Angeles"]),
        ("2027-04-02", [EAST, WEST, "Australia/Sydney"]),
    ],
)
def test_each_member_gets_each_date_once_on_their_own_day(first, zones, make_team, newcomer, clock):
    start = datetime.fromisoformat(first).replace(tzinfo=UTC)
    clock.move_to(start)
    members = {zone: newcomer(zone, make_team(zone, zone)) for zone in zones}
    words, played = {}, {zone: [] for zone in zones}
    for hours in range(0, 72, 4):
        clock.move_to(now := start + timedelta(hours=hours))
        for zone, member in members.items():
            day = member.get("daily").json()
            ends = (now + timedelta(seconds=day["secondsUntilNext"])).astimezone(ZoneInfo(zone))
            assert day["date"] == now.astimezone(ZoneInfo(zone)).date().isoformat()
            assert f"{ends:%H:%M}" == "00:00"
            assert words.setdefault(day["date"], day["wordId"]) == day["wordId"]
            if day["date"] not in played[zone]:
                assert played[zone][-1:] in ([], [day["previousDate"]])
                assert member.win()["points"] == 6
                played[zone].append(day["date"])
    assert all(len(dates) >= 3 for dates in played.values())


def test_monday_morning_in_the_east_is_no_day_off(team, user, kiri, pago, go_to):
    editions.change(team, user, days=WORKDAYS)
    go_to("2027-01-10T19:00")
    assert kiri.win()["date"] == "2027-01-11"
    off = pago.get("daily").json()["error"]
    assert (off["code"], off["today"], off["next"]) == ("day_off", "2027-01-10", "2027-01-11")
    assert off["secondsUntilNext"] == 16 * 3600
    assert pago.get("results").json()["error"]["today"] == "2027-01-10"


def test_a_date_that_has_begun_only_for_another_team_is_not_found(kiri, pago):
    ahead = kiri.daily()
    replies = [
        pago.get("daily", date="2027-01-05"),
        pago.get("results", date="2027-01-05"),
        pago.get(f"puzzles/{ahead}"),
        pago.guess(ahead, "hello"),
        pago.post("hint", wordId=ahead, guesses=["hello"] * 4),
        pago.post("summary", wordId=ahead, guesses=["hello"] * 6, replay=True),
    ]
    assert [reply.status_code for reply in replies] == [404] * 6


def test_late_goes_by_the_members_own_day(kiri, pago, go_to):
    missed = kiri.win(date="2027-01-04")
    assert (missed["late"], missed["points"]) == (True, 0)
    go_to("2027-01-05T10:59")
    pago.play(word_id := pago.daily(), "jumpy")
    go_to("2027-01-05T11:59")
    assert pago.games()[0]["onTime"]
    game = pago.post("guess", wordId=word_id, guess=missed["word"], tryNo=2)
    assert game.json()["correct"]
    assert pago.games()[0]["points"] == 5
    assert pago.post("summary", wordId=word_id).json()["crowd"]["2"] == 1
    assert not Tally.objects.filter(tries=1).exists()


def test_the_table_opens_at_the_members_month_and_names_winners_once_all_have_finished(
    team, kiri, pago, go_to
):
    kiri.win()
    go_to("2027-02-01T10:00")
    tables = [each.get("table").json() for each in (kiri, pago)]
    assert [table["month"] for table in tables] == ["2027-02", "2027-01"]
    assert league.winners(fresh(team)) == []
    go_to("2027-02-01T12:00")
    assert [past.names for past in league.winners(fresh(team))] == [["Kiri"]]


def test_homework_stays_open_by_the_members_day(team, user, plan, kiri, pago):
    sets.create("Week 3", [plan("shirt")], user, edition=team)
    WordSet.objects.update(on_home=True, due=january(4) - timedelta(days=7))
    assert [len(each.get("sets").json()["lists"]) for each in (kiri, pago)] == [0, 1]


def test_a_day_pass_lasts_until_the_members_day_closes(team, user, pago):
    team = fresh(team)
    lesson = lessons.open_lesson(team, user)
    entering.enter(lesson, team, pago.member.pk, "x" * 20, None)
    assert lesson.passes.get().expires == datetime(2027, 1, 5, 12, tzinfo=UTC)


def test_a_page_is_drawn_for_any_current_date_and_no_other(client, team, user, kiri, go_to):
    editions.change(team, user, days=WORKDAYS)
    kiri.win()
    go_to("2027-01-10T19:00")

    def drawn(address):
        config = config_of(client.get(f"/e/team/{address}"))
        assert config["puzzle"]["wordId"] == 0
        return config["screen"], config["day"]["today"]

    assert drawn("") == drawn("?today=2027-01-12") == ("no-daily", "2027-01-10")
    assert drawn("?today=2027-01-11") == drawn("daily/2027-01-11") == ("play", "2027-01-11")
    assert client.get("/e/team/daily/2027-01-12").status_code == 404


def test_a_word_is_locked_once_its_date_has_begun_for_the_earliest_team(
    team, user, plan, put, kiri, go_to
):
    go_to("2027-01-05T09:59")
    put(6, "crane", team := fresh(team))
    schedule.start_today(plan("shirt"), user, edition=team)
    go_to("2027-01-05T10:00")
    for change in [
        lambda: put(6, "otter", team),
        lambda: schedule.start_today(plan("otter"), user, edition=team),
        lambda: schedule.clear_days(january(6), january(6), user, edition=team),
        lambda: schedule.move_day(january(6), january(8), user, edition=team),
        lambda: team.puzzle_set.filter(date=january(6)).update(answer="otter"),
    ]:
        with pytest.raises(LockedDay):
            change()
    with pytest.raises(ValidationError, match="has begun in another time zone"):
        editions.add_holidays([january(5)], user, edition=team)
    assert editions.add_holidays([january(6), january(7)], user, edition=team) == [january(7)]
    assert kiri.win()["word"] == "crane"


def test_a_day_off_that_one_team_has_had_stays_one_for_the_rest(team, user, kiri, pago, go_to):
    editions.change(team, user, days=WORKDAYS)
    kiri.win()
    go_to("2027-01-10T10:30")
    editions.change(team, user, days=f"{WORKDAYS},sat,sun")
    assert {off.date for off in DayOff.objects.all()} == {january(9), january(10)}
    assert pago.get("daily").json()["error"]["code"] == "day_off"
    assert kiri.get("daily").json()["previousDate"] == "2027-01-08"


def test_teams_add_no_query_to_a_guess(ann, newcomer, make_team, monkeypatch):
    def queries(member):
        monkeypatch.setattr(cache, "CHECK_SECONDS", 3600)
        cache.check_soon()
        member.play(word_id := member.daily(), "jumpy")
        with CaptureQueriesContext(connection) as made:
            member.play(word_id, "fuzzy", 2)
        return len(made)

    without = queries(ann)
    assert queries(newcomer("Kiri", make_team("East", EAST))) == without > 0
