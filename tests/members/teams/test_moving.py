from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from game import editions
from game.clock import ONE_DAY
from game.models import Edition, LockedDay
from members import teams
from members.models import Member
from tests.members.teams.conftest import EAST, WEST, january

ZONES = [EAST, WEST, "Australia/Sydney", "Europe/Berlin", "America/Los_Angeles", "Asia/Kathmandu"]


def clocks(edition):
    return Edition.objects.get(pk=edition.pk).clocks


def test_moving_west_gives_no_day_twice_and_no_missed_day_back(kiri, west, move, go_to):
    word_id = kiri.win()["wordId"]
    move(kiri, west)
    day = kiri.get("daily").json()
    assert (day["wordId"], day["secondsUntilNext"] / 3600) == (word_id, 47)
    assert kiri.guess(word_id, "jumpy").json()["error"]["code"] == "out_of_step"
    assert kiri.win(date="2027-01-04")["points"] == 0
    go_to("2027-01-06T11:00")
    assert kiri.win()["date"] == "2027-01-06"
    assert kiri.get("table").json()["teams"][0] == {
        "name": "West",
        "members": 1,
        "points": 12,
        "place": 1,
    }


def test_moving_east_skips_no_day_and_keeps_its_word_secret(team, user, kiri, pago, east, go_to):
    kiri.win()
    teams.change(teams.listed(team)[1], user, time_zone=EAST)
    games = []
    for moment in ["05T10:59", "05T22:59", "06T10:59", "07T09:59"]:
        go_to(f"2027-01-{moment}")
        games.append(pago.win())
        assert clocks(team).last_closed_day() < date.fromisoformat(games[-1]["date"])
    assert [(game["date"][-2:], game["points"]) for game in games] == [
        (day, 6) for day in ["04", "05", "06", "07"]
    ]
    assert pago.get("daily").json() == kiri.get("daily").json()


def test_a_new_team_reopens_no_date_that_has_closed(team, ann, make_team, newcomer, go_to):
    ann.win()
    go_to("2027-01-05T02:00")
    pago = newcomer("Pago", make_team("West", WEST))
    assert clocks(team).last_closed_day() == january(4)
    assert pago.today() == "2027-01-05"
    assert pago.win(date="2027-01-04")["points"] == 0
    go_to("2027-01-06T10:59")
    assert pago.win()["date"] == "2027-01-05"


def test_a_newcomer_starts_on_the_teams_date(ann, make_team, newcomer):
    ann.win()
    assert newcomer("Kiri", make_team("East", EAST)).today() == "2027-01-05"


def test_before_the_first_guess_a_move_applies_at_once(ann, east, west, move, go_to):
    go_to("2027-01-04T10:30")
    assert ann.today() == "2027-01-04"
    move(ann, west)
    assert (ann.today(), ann.get("daily").json()["number"]) == ("2027-01-03", 1)
    move(ann, east)
    assert ann.today() == "2027-01-05"


def test_deleting_the_earliest_team_unlocks_nothing(team, user, ann, east, put):
    ann.win()
    teams.delete(east, user)
    with pytest.raises(LockedDay):
        put(5, "crane", Edition.objects.get(pk=team.pk))


def test_an_edition_opens_only_when_no_team_can_score_and_reopens_no_date(
    team, user, kiri, pago, visitor, put, go_to
):
    kiri.win()
    editions.change(team, user, members_only=False)
    go_to("2027-01-06T11:59")
    assert visitor().get("daily").status_code == 401
    assert (kiri.win()["date"], kiri.games()[-1]["points"]) == ("2027-01-07", 0)
    go_to("2027-01-06T12:00")
    assert visitor().get("daily").json()["date"] == "2027-01-06"
    assert visitor().get("daily", date="2027-01-07").status_code == 404
    with pytest.raises(LockedDay):
        put(7, "zorbs", Edition.objects.get(pk=team.pk))
    go_to("2027-01-09T05:00")
    editions.change(team, user, members_only=True)
    assert (pago.today(), pago.get("daily").json()["timeZone"]) == ("2027-01-09", WEST)


@pytest.mark.parametrize(("seed", "start"), [(1, "2027-03-26"), (3, "2027-10-29")])
def test_no_run_of_changes_costs_or_gains_anyone_a_day(
    seed, start, team, user, make_team, newcomer, move, clock
):
    random, now = Random(seed), datetime.fromisoformat(start).replace(tzinfo=UTC)
    clock.move_to(now)
    people = [newcomer(zone, make_team(zone, zone)) for zone in (EAST, WEST)] + [newcomer("Ann")]
    played = {each: [] for each in people}

    def own_clocks():
        edition = Edition.objects.get(pk=team.pk)
        return [member.clock_in(edition) for member in Member.objects.order_by("pk")]

    def change():
        zone, some = random.choice(ZONES), random.choice([*teams.listed(team), None])
        match random.choice(["move", "move", "zone", "zone", "edition", "make", "delete"]):
            case "zone" if some:
                teams.change(some, user, time_zone=random.choice([zone, zone, ""]))
            case "delete" if some:
                teams.delete(some, user)
            case "edition":
                editions.change(team, user, time_zone=zone)
            case "make":
                made = make_team(f"Team {random.randrange(10**9)}", zone)
                people.append(newcomer(made.name, made))
                played[people[-1]] = []
            case _:
                move(random.choice(people), some)

    def play():
        for member, own in zip(people, own_clocks(), strict=True):
            if (today := own.today()) not in played[member]:
                game = member.win()
                assert (game["date"], game["points"]) == (today.isoformat(), 6)
                assert played[member][-1:] in ([], [today - ONE_DAY])
                played[member].append(today)

    for _ in range(30):
        play()
        before, were = own_clocks(), clocks(team)
        change()
        after, are = own_clocks(), clocks(team)
        for old, new in zip(before, after, strict=False):
            assert (new.today(), new.last_closed_day()) == (old.today(), old.last_closed_day())
            assert new.end_of(new.today()) >= old.end_of(old.today())
        assert are.last_closed_day() >= were.last_closed_day()
        assert are.newest_day() >= were.newest_day()
        play()
        clock.move_to(now := now + timedelta(minutes=random.choice([0, 25, 70, 300, 700])))
        for own in after:
            assert are.last_closed_day() <= own.last_closed_day() < own.today() <= are.newest_day()

    clock.move_to(now := now + timedelta(days=4))
    edition = Edition.objects.get(pk=team.pk)
    for member, own in zip(Member.objects.order_by("pk"), own_clocks(), strict=True):
        zone = ZoneInfo((member.team and member.team.time_zone) or edition.clock.zone.key)
        assert own.today() == now.astimezone(zone).date()
        assert f"{own.end_of(own.today()).astimezone(zone):%H:%M}" == "00:00"
