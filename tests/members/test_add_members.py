import csv
import io

import openpyxl
import pytest
from django.core.management import CommandError, call_command

from members import joining, roster
from members.exporting import results_csv
from members.models import Member, Team
from tests.support.reading import read, words


@pytest.fixture
def add_members(team, tmp_path):
    def add_members(content, *flags):
        (tmp_path / "names").write_bytes(content.encode() if isinstance(content, str) else content)
        output, add_members.notes = io.StringIO(), io.StringIO()
        arguments = [tmp_path / "names", "--edition", "team", *flags]
        call_command("add_members", *arguments, stdout=output, stderr=add_members.notes)
        return output.getvalue()

    return add_members


def rows(text):
    return list(csv.reader(io.StringIO(text)))


def workbook(*lines):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for line in lines:
        book.active.append(line)
    book.save(saved)
    return saved.getvalue()


def test_each_name_gets_a_link_that_works_and_stays_the_same(add_members, visitor):
    printed = add_members('<b>Ann</b>\n"Lee, Sam"\n=1+1\n@all\n007\nJo "JJ" Day\n')
    heading, *members = rows(printed)
    assert heading == ["name", "link"]
    shielded = ["<b>Ann</b>", "Lee, Sam", "'=1+1", "'@all", "'007", 'Jo "JJ" Day']
    assert [name for name, _ in members] == shielded
    address, token = members[2][1].split("#m=")
    assert address == "http://127.0.0.1:8000/e/team/"
    assert visitor(token).get("me").json()["name"] == "=1+1"
    assert rows(add_members("=1+1\nBo", "--first-line", "names"))[1] == members[2]
    assert add_members(printed) == printed


def test_a_file_as_it_is_really_saved_gives_the_same_links(add_members):
    clean = add_members("Zoë Day\nSam Lee\n")
    for saved in [
        "\ufeffZoe\u0308 Day \r\n\r\n  Sam\u00a0Lee",
        "Zoë Day\rSam Lee\r".encode("cp1252"),
        "First\tLast\r\nZoë\tDay\r\nSam\tLee\r\n".encode("utf-16"),
        'Name\n"Zoë Day",\nSam Lee,\n,\n',
        "First name;Last name;Email\nZoë;Day;z@example.org\n;;\nSam;Lee;\n",
        workbook(["Name", "Class"], ["Zoë Day", "3B"], ["Sam Lee", "3B"]),
    ]:
        assert add_members(saved) == clean


def test_a_name_listed_twice_gets_one_link_and_a_note(add_members):
    assert len(rows(add_members("Sam\nSam\n"))) == 2
    assert "Line 2: Sam: Listed on line 1 too, and gets one link." in add_members.notes.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Sam\nSAM", "“SAM” looks the same as “Sam”"),
        ("\n \n", "is empty"),
        ("Name\n", "no names"),
        ("Ann, Ben, Cal", "--columns names,names,names"),
        ("Ann\nBo\nCy\nben@example.org", "Line 4: ben@example.org: This holds an address"),
        ("{\\rtf1 Sam}", "rich-text document"),
        ("\n".join(f"P{n}" for n in range(2001)), "at most 2,000"),
    ],
    ids=["alike", "empty", "heading", "question", "address", "rtf", "many"],
)
def test_a_bad_list_is_refused_with_its_cause(add_members, team, content, cause):
    with pytest.raises(CommandError, match=cause):
        add_members(content)
    assert not team.members.exists()


def test_flags_say_how_to_read_it_and_only_mapped_columns_are_kept(add_members, team):
    text = "Apellido 1,Who,Mark\nDay,Zoë,7\nLee,Sam,9"
    flags = ("--columns", "last,first", "--first-line", "heading")

    assert "Line 2: Zoë Day: New." in add_members(text, *flags, "--dry-run")
    assert not team.members.exists()
    assert [name for name, _ in rows(add_members(text, *flags))[1:]] == ["Zoë Day", "Sam Lee"]


def test_millions_of_names_are_refused_before_the_roster_is_touched(
    add_members, django_assert_num_queries
):
    # The one query finds the edition.
    with django_assert_num_queries(1), pytest.raises(CommandError, match="more than 5,000 rows"):
        add_members(b"Al\n" * 3_000_000)


@pytest.mark.parametrize(("answer", "keeps_link"), [("admit", True), ("replace", False)])
def test_a_name_that_waits_to_join_is_asked_about(add_members, team, user, answer, keeps_link):
    joining.open_joining(user, edition=team)
    bo = joining.join(joining.joining_link(team).split("=")[1], "Bo", edition=team)

    with pytest.raises(CommandError, match=r"(?s)asked to join as “Bo”.*--waiting admit"):
        add_members("Bo\nCy")
    assert not team.members.approved().exists()

    assert (bo.token in add_members("Bo\nCy", "--waiting", answer)) == keeps_link
    assert team.members.approved().count() == 2


def in_teams():
    return dict(Member.objects.values_list("name", "team__name"))


def test_a_team_column_makes_each_team_once_and_moves_whoever_it_names(add_members):
    links = add_members("Name,Team\nAnn,San Francisco\nBo,san  FRANCISCO \nCy,Berlin\nDi,\n")
    assert "New teams:\n  San Francisco: 2\n  Berlin: 1" in add_members.notes.getvalue()

    assert add_members("Name,Team\nAnn,BERLIN\nBo,\nCy,Ber lin.\nDi,Sydney\n") == links

    assert "Moves from San Francisco to Berlin." in add_members.notes.getvalue()
    assert in_teams() == {"Ann": "Berlin", "Bo": "San Francisco", "Cy": "Berlin", "Di": "Sydney"}


def test_a_dry_run_tells_of_teams_and_makes_none(add_members):
    assert "Ann: New. Joins Oslo." in add_members("Ann,Oslo", "--columns", "name,team", "--dry-run")
    assert not Team.objects.exists()


@pytest.mark.parametrize(
    ("listed", "fault"),
    [
        ("Ann,Oslo\nAnn,Rome", "Line 2 puts this name in Oslo"),
        (f"Ann,Oslo\nBo,{'x' * 61}", "at most 60 characters"),
        ("Ann,Oslo\nBo,sales@example.org", "holds an address"),
        ("\n".join(f"Pupil {n},Elm {n}" for n in range(101)), "more than 100 teams"),
    ],
    ids=["two teams", "long", "address", "too many"],
)
def test_a_bad_team_adds_nobody(add_members, listed, fault):
    with pytest.raises(CommandError, match=fault):
        add_members(f"Name,Team\n{listed}")
    assert not Member.objects.exists()
    assert not Team.objects.exists()


def test_the_results_export_imports_with_its_teams(add_members, visitor, start, team, user):
    add_members("Name,Team\nAnn,=Oslo\nBo,\n")
    crane = start("crane")
    for member in Member.objects.all():
        visitor(member.token).play(crane, "crane")
    exported = "".join(results_csv(team))
    assert [row[-1] for row in rows(exported)] == ["team", "'=Oslo", ""]
    roster.remove(Member.objects.values_list("pk", flat=True), user, edition=team)
    Team.objects.all().delete()

    add_members(exported)

    assert in_teams() == {"Ann": "=Oslo", "Bo": None}
    assert words(read(exported)) == ["crane"]
