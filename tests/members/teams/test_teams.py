import io

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game import editions
from members import roster, teams
from members.models import Member, Standing, Team
from tests.members.teams.conftest import EAST, january


def run(*arguments, slug="team"):
    call_command("team", *arguments, "--edition", slug, stdout=(out := io.StringIO()))
    return out.getvalue()


def test_the_command_makes_changes_and_lists_teams(team):
    assert run("Sydney", "--time-zone", "australia/sydney") == "Sydney\tAustralia/Sydney\n"
    assert run(" SYDNEY") == "Sydney\tAustralia/Sydney\n"
    assert run("Berlin") == "Berlin\tUTC\n"
    assert run("Sydney", "--time-zone", "") == "Sydney\tUTC\n"
    assert run() == "Berlin\tUTC\nSydney\tUTC\n"


@pytest.mark.parametrize(
    ("arguments", "slug", "fault"),
    [
        (["Sydney", "--time-zone", "Mars/Olympus"], "team", "Name a time zone"),
        (["Sydney"], "main", "open to anyone.*--members"),
        (["Sydney"], "nowhere", "There is no edition"),
        (["\u200b"], "team", "at least one letter"),
        (["x" * 61], "team", "at most 60"),
        (["--time-zone", EAST], "team", "Name the team"),
    ],
)
def test_the_command_says_what_is_wrong_and_makes_nothing(arguments, slug, fault, team):
    with pytest.raises(CommandError, match=fault):
        run(*arguments, slug=slug)
    assert not Team.objects.exists()


def test_teams_are_limited_and_none_looks_like_another(team, user, east, west, monkeypatch):
    with pytest.raises(ValidationError, match="called “East”"):
        teams.change(west, user, name="\u0415AST")
    monkeypatch.setattr(teams, "MOST_TEAMS", 3)
    with pytest.raises(ValidationError, match="at most 3"):
        teams.find_or_make(["east", "North", "South"], user, edition=team)
    assert teams.listed(team) == [east, west]


def test_a_move_reaches_no_other_editions_team_or_member(team, user, make_edition, kiri, west):
    other = make_edition("other", members_only=True)
    with pytest.raises(ValidationError, match="no longer exists"):
        teams.move({west: [kiri.member.pk]}, user, edition=other)
    assert teams.move({None: [kiri.member.pk]}, user, edition=other) == 0


def test_without_teams_the_table_names_none(ann):
    table = ann.get("table").json()
    assert (table["rows"][0]["team"], table["teams"]) == (None, [])
    assert "day" not in ann.get("me").json()


def test_teams_rank_by_their_members_mean_and_share_a_place(team, user, make_team, newcomer):
    scores = {"Red": [6, 3, 0], "Blue": [3], "Green": [4, 3], "Gold": [1], "Empty": []}
    for name, points in scores.items():
        house = make_team(name)
        for number, total in enumerate(points):
            asker = newcomer(f"{name} {number}", house)
            if total:
                Standing.objects.create(member=asker.member, month=january(1), points=total)
    waiting = newcomer("Waiting", Team.objects.get(name="Blue")).member
    Member.objects.filter(pk=waiting.pk).update(approved=False)
    table = asker.get("table").json()
    assert table["rows"][0]["team"] == "Red"
    assert [tuple(each.values()) for each in table["teams"]] == [
        ("Green", 2, 3.5, 1),
        ("Blue", 1, 3, 2),
        ("Red", 3, 3, 2),
        ("Gold", 1, 1, 4),
        ("Empty", 0, 0, 5),
    ]


def test_the_table_and_a_move_take_as_many_queries_with_2000_members(team, user, kiri, east, west):
    def queries(source, destination):
        keys = list(Member.objects.exclude(name="Kiri").values_list("pk", flat=True))
        Member.objects.filter(pk__in=keys).update(team=source, day_ends={})
        with CaptureQueriesContext(connection) as moving:
            assert teams.move({destination: keys}, user, edition=team) == len(keys)
        to_move = len(moving)
        kiri.get("table")
        with CaptureQueriesContext(connection) as reading:
            assert len(kiri.get("table").json()["rows"]) == len(keys) + 1
        return to_move, len(reading)

    kiri.win()
    roster.add(["Ann"], user, edition=team)
    few = queries(east, west)
    roster.add([f"Person {number}" for number in range(1998)], user, edition=team)
    assert queries(east, west) == few


def test_a_dump_carries_teams_and_a_move_under_way(team, kiri, west, move, tmp_path):
    kiri.win()
    move(kiri, west)
    before = kiri.get("daily").json(), kiri.get("table").json()
    call_command("dumpdata", "admin", "game", output=tmp_path / "dump.json", verbosity=0)
    editions.delete(team)
    assert not Team.objects.exists()
    call_command("loaddata", tmp_path / "dump.json", verbosity=0)
    assert (kiri.get("daily").json(), kiri.get("table").json()) == before


def test_closing_keeps_teams(team, user, kiri):
    editions.change(team, user, closed=True)
    editions.change(team, user, closed=False)
    assert kiri.today() == "2027-01-05"
