import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from game import editions
from members import exporting, joining, roster, teams
from members.models import Member, Team
from tests.support.admin import text_of
from tests.support.forms import resend

HOME = "/admin/e/team/"
ROOT = f"{HOME}game/"
NAMES, TEAMS = f"{ROOT}members/", f"{ROOT}members/teams/"


@pytest.fixture
def office(team, user):
    """Ann is in Sydney, Bo and Cy are in San Francisco, and Di is in no team."""
    teams.make("Sydney", user, "Australia/Sydney", edition=team)
    teams.make("San Francisco", user, "America/Los_Angeles", edition=team)
    where = {"Ann": "Sydney", "Bo": "San Francisco", "Cy": "San Francisco"}
    members = roster.add(["Ann", "Bo", "Cy", "Di"], user, "", where, edition=team)
    team.refresh_from_db()
    return {each.name: each for each in [*members, *Team.objects.all()]}


def in_teams():
    return dict(Member.objects.values_list("name", "team__name"))


def words_of(page):
    return " ".join(strip_tags(text_of(page).replace("<", " <")).split())


def opened(client, address, **shown):
    """Opens a form. The result sends it, with what its inputs showed and any changes."""
    inputs = r'name="(seen|csrfmiddlewaretoken)" value="([^"]*)"'
    hidden = dict(re.findall(inputs, client.get(address).content.decode()))
    return lambda **typed: client.post(address, hidden | shown | typed, follow=True)


def test_a_game_without_teams_shows_one_way_in_and_nothing_else(organiser, ann, start, team, user):
    editions.change(team, user, name="Acme", kind="team")
    ann.play(start("crane"), "crane")
    member = Member.objects.get().pk
    of_names = [NAMES + each for each in ["", f"{member}/", "add/", "links/", "joining/"]]
    addresses = [HOME, f"{ROOT}progress/", f"{ROOT}table/", *of_names]

    text = " ".join(words_of(organiser.get(address)) for address in addresses)

    found = re.findall(r"(?i)\w* (?:team|house)s?\b", text)
    assert found == ["into teams"]
    for export in ["grid", "results"]:
        assert b"team" not in organiser.get(f"{ROOT}export/{export}/").getvalue()


def test_a_zone_is_listed_as_it_was_chosen(organiser, office):
    assert "San Francisco America/Los Angeles 2 names" in words_of(organiser.get(TEAMS))


def test_a_team_is_made_once_changed_and_deleted(organiser, ann):
    send = opened(organiser, TEAMS, name="Sidney", time_zone="Australia/Sydney")
    send()
    assert "already" not in text_of(send())
    assert "called “Sidney” already" in text_of(organiser.post(TEAMS, {"name": " SIDNEY"}))
    made = Team.objects.get()
    organiser.post(f"{NAMES}{Member.objects.get().pk}/", {"name": "Ann", "team": made.pk})

    change = opened(organiser, f"{TEAMS}{made.pk}/", name="Sidney", time_zone="Australia/Sydney")
    assert "Perth Australia/Perth 1 name" in words_of(
        change(name="Perth", time_zone="Australia/Perth")
    )

    delete = opened(organiser, f"{TEAMS}{made.pk}/delete/")
    assert "Deleted “Perth”." in text_of(delete())
    assert delete().status_code == 200
    assert "just deleted" in text_of(change(name="Darwin"))
    assert in_teams() == {"Ann": None}
    history = text_of(organiser.get(f"{ROOT}history/"))
    assert all(told in history for told in ["“Sidney”", "“Perth”", "of 1 person"])


def test_a_colleagues_change_to_a_team_is_noticed_and_kept(organiser, office, user):
    sydney = office["Sydney"]
    send = opened(organiser, f"{TEAMS}{sydney.pk}/", name="Sydney", time_zone="Australia/Sydney")
    teams.change(sydney, user, time_zone="Australia/Perth")

    assert "now “Australia/Perth”" in text_of(send(name="Oz"))
    sydney.refresh_from_db()
    assert (sydney.name, sydney.time_zone) == ("Sydney", "Australia/Perth")


def test_a_class_has_houses_and_is_asked_for_no_zone(organiser, ann, team, user):
    editions.change(team, user, name="Owls", kind="class", hide_table=True)
    assert "Split into houses…" in text_of(organiser.get(NAMES))

    page = organiser.post(TEAMS, {"name": "Red", "time_zone": "Asia/Tokyo"}, follow=True)

    assert Team.objects.get().time_zone == ""
    assert "Add a house" in text_of(page)
    assert "The table is hidden from players." in text_of(page)
    assert not re.search("Teams|No team|zone", words_of(page))


def test_ticked_names_move_unless_a_colleague_has_moved_one(organiser, office, team, user):
    address = f"{NAMES}move/?member={office['Bo'].pk}&member={office['Di'].pk}"
    stale = opened(organiser, address, team="none")
    send = opened(organiser, address, team=office["Sydney"].pk)

    assert "Moved 2 names." in text_of(send())
    assert "Not done yet" not in text_of(send())
    assert "Not done yet" in text_of(stale())
    assert in_teams() == {"Ann": "Sydney", "Bo": "Sydney", "Cy": "San Francisco", "Di": "Sydney"}
    assert "Tick the names" in text_of(organiser.get(f"{NAMES}move/", follow=True))


def test_renaming_someone_undoes_no_colleagues_move(organiser, office, team, user):
    send = opened(organiser, f"{NAMES}{office['Di'].pk}/", name="Di", team="none")
    teams.move({office["Sydney"]: [office["Di"].pk]}, user, edition=team)

    assert "Team: now “Sydney”." in text_of(send(name="Dee"))
    organiser.post(f"{NAMES}{office['Di'].pk}/", {"name": "Dee"})
    assert in_teams()["Dee"] == "Sydney"


def test_another_games_team_is_out_of_reach(organiser, office, make_edition, user):
    other = teams.make("Rome", user, edition=make_edition("other", members_only=True))

    assert organiser.get(f"{TEAMS}{other.pk}/").status_code == 404
    organiser.post(f"{TEAMS}{other.pk}/delete/")
    organiser.post(f"{NAMES}move/?member={office['Di'].pk}", {"team": other.pk})
    assert Team.objects.contains(other)
    assert in_teams()["Di"] is None


def test_an_import_previews_new_teams_and_moves(organiser, office):
    page = organiser.post(f"{NAMES}add/", {"text": "Name\tTeam\nAnn\t\nBo\tsydney\nEd\tBerlin"})

    assert "New teams: Berlin (1)" in words_of(page)
    assert "Ann Sydney Here already." in words_of(page)
    assert "Moves from San Francisco to Sydney." in words_of(page)
    assert "Ed" not in in_teams()
    resend(page, confirm="yes")
    assert [in_teams()[name] for name in ["Ann", "Bo", "Ed"]] == ["Sydney", "Sydney", "Berlin"]


def test_a_day_that_has_not_begun_for_someone_is_no_miss(organiser, office, visitor, go_to):
    go_to("2027-01-05 02:00")  # Monday evening in San Francisco.
    ann = visitor(office["Ann"].token)
    ann.play(ann.daily(), "slate")

    export = organiser.get(f"{ROOT}export/grid/").getvalue().decode("utf-8-sig").splitlines()
    assert [(line.split(",")[1], line.split(",")[-1]) for line in export] == [
        ("'2027-01-05", "team"),
        ("playing after 1", "Sydney"),
        ("day not begun", "San Francisco"),
        ("day not begun", "San Francisco"),
        ("not begun", ""),
    ]
    home = words_of(organiser.get(HOME))
    assert "0 of 2 Not finished: Ann Not yet: Di Not their day yet: San Francisco" in home
    grid = text_of(organiser.get(f"{ROOT}progress/?team={office['San Francisco'].pk}"))
    assert re.findall('"row"><bdi>(.*?)</bdi>', grid) == ["Bo", "Cy"]
    assert grid.count('aria-label="Not their day yet"') == 2


def test_a_game_that_is_opening_says_when_its_last_team_has_finished(organiser, office, team, user):
    editions.change(team, user, members_only=False)

    assert "opens to everyone at 09:00 on Tuesday 5 January" in text_of(organiser.get(NAMES))


def test_the_table_ranks_teams_by_their_mean_above_the_people(organiser, office, visitor, start):
    crane = start("crane")
    visitor(office["Ann"].token).play(crane, "slate slate crane")
    visitor(office["Bo"].token).play(crane, "crane")

    table = words_of(organiser.get(f"{ROOT}table/"))

    assert re.search("1 Sydney 4.0 1 2 San Francisco 3.0 2 .* 1 Bo San Francisco 6", table)


def test_a_full_game_takes_no_more_queries_than_a_small_one(organiser, office, team, start):
    start("crane")
    addresses = [HOME, NAMES, TEAMS, f"{ROOT}progress/", f"{ROOT}table/", f"{ROOT}export/grid/"]

    def queries(address):
        organiser.get(address)
        with CaptureQueriesContext(connection) as captured:
            assert organiser.get(address).status_code == 200
        # A worker reads the editions' revisions once a second.
        return sum("revision" not in query["sql"] for query in captured)

    few = list(map(queries, addresses))
    homes = [office["Sydney"], office["San Francisco"], None]
    Member.objects.bulk_create(
        Member(edition=team, name=f"P{n}", likeness=n, token=n, team=homes[n % 3])
        for n in range(roster.MOST_MEMBERS - 4)
    )

    assert list(map(queries, addresses)) == few


def test_a_joiner_picks_a_team_which_the_approver_sees(organiser, office, visitor, team, user):
    joining.open_joining(user, edition=team)
    asking = {"code": joining.joining_link(team).split("=")[1]}
    offered = ["San Francisco", "Sydney"]
    assert visitor().post("join/check", **asking).json() == {"teams": offered}
    asking |= {"name": "Ed", "requestId": "r" * 20}

    for wrong in [{}, {"team": ""}, {"team": "Rome"}]:
        refusal = visitor().post("join", **asking, **wrong)
        error = refusal.json()["error"]
        assert (refusal.status_code, error["code"], error["teams"]) == (400, "no_team", offered)
    chosen = ["San Francisco", "sydney", "Sydney"]
    tokens = {visitor().post("join", **asking, team=each).json()["token"] for each in chosen}

    assert len(tokens) == 1
    assert "Ed Sydney ·" in words_of(organiser.get(f"{NAMES}joining/"))
    roster.add(["Ed"], user, roster.REPLACE, edition=team)
    assert in_teams()["Ed"] is None


def test_a_games_copy_has_its_teams(office, team):
    files = {name: "".join(pieces) for name, pieces in exporting.copy_files(team).items()}

    assert "Sydney,Australia/Sydney" in files["teams.csv"]
    last_cells = [line.split(",")[-1] for line in files["members.csv"].splitlines()]
    assert last_cells == ["team", "Sydney", "San Francisco", "San Francisco", ""]
