"""Rosters as schools and offices export them."""

import pytest

from game.rules.languages import LANGUAGES
from game.rules.lists.errors import UnreadableList
from game.rules.lists.people import read_people
from tests.support.reading import lines, questions, read

PUPILS = ["Ida Ames", "Tom Birch"]


def names(text, **answers):
    return [each.name for each in read(text, reader=read_people, **answers).entries]


def asked(text):
    return questions(text, reader=read_people)


@pytest.mark.parametrize(
    "text",
    [
        "Ida Ames\nTom Birch",
        "Name\nIda Ames\nTom Birch",
        "1. Ida Ames\n2. Tom Birch",
        "•\tIda Ames\n•\tTom Birch",
        "1 Ida Ames\n2 Tom Birch",
        "Ida Ames 101\nTom Birch 102",
        "Ida Ames (7)\nTom Birch (9)",
        "Our class:\nIda  Ames\nTom Birch",
        '["Ida Ames", "Tom Birch"]',
        "Ida Ames,ida@example.org,7\nTom Birch,tom@example.org,9",
        "Employee Name,Email\nIda Ames,ida@example.org\nTom Birch,tom@example.org",
        "Year 5 register\n\nSurname;First name;Mark\nAmes;Ida;7\n;;\nBirch;Tom;9",
        "Pupils\nName,First name,Last name\nx,Ida,Ames\ny,Tom,Birch",
        "Name,First name\nIda Ames,Ida\nTom Birch,Tom",
        'Name,Class\n"Ida\nAmes",Elm\nTom Birch,Elm',
        "name,link\nIda Ames,https://example.org/#m=a\nTom Birch,https://example.org/#m=b",
        "Name;Vorname\nAmes;Ida\nBirch;Tom",
        "Nom,Prénom\nAmes,Ida\nBirch,Tom",
        "Apellido(s),Nombre\nAmes,Ida\nBirch,Tom",
        "Nome,Sobrenome\nIda,Ames\nTom,Birch",
        "Cognome,Nome\nAmes,Ida\nBirch,Tom",
        "Voornaam,Achternaam\nIda,Ames\nTom,Birch",
        "Фамилия\tИмя\nAmes\tIda\nBirch\tTom",
    ],
)
def test_a_clean_roster_asks_nothing(text):
    assert names(text) == PUPILS


@pytest.mark.parametrize(
    ("text", "name", "answer"),
    [
        ("Ida Ames, Tom Birch", "columns", "names,names"),
        ("Ames, Ida\nBirch, Tom", "columns", "last,first"),
        ("Name\nAmes, Ida\nBirch, Tom", "columns", "last,first"),
        ("Ida\tAmes\nTom\tBirch", "columns", "first,last"),
        ("Ida Ames - Elm\nTom Birch - Ash", "columns", "name,-"),
        ("Year 5\nIda Ames\nTom Birch", "first_line", "heading"),
        ("Who,Contact\nIda Ames,ida@example.org\nTom Birch,t@example.org", "first_line", "heading"),
        ("Ida Ames\nTom Birch\nTotal 2", "titles", "skip"),
        (
            "Last Name,First Name,Email\nPoints,,,5\nAmes,Ida,i@x.org\nBirch,Tom,t@x.org",
            "titles",
            "skip",
        ),
        ('Student,ID\nIda Ames,1\nTom Birch,2\n"Student, Test",9', "titles", "skip"),
        ("Name\nIda Ames\n\nBoys\nTom Birch", "titles", "skip"),
        ("Ida Ames\nTom Birch\nEve Cole & Max Cole", "titles", "skip"),
        ("Name\nIda Ames\nName\nTom Birch", "titles", "skip"),
        ("login,name\nIda Ames,\nTom Birch,", "columns", "name,-"),
        ("id,fullname,displayname\n1,Ida Ames,ida\n2,Tom Birch,tom", "columns", "-,name,-"),
    ],
)
def test_any_other_roster_asks_and_the_answer_reads_it(text, name, answer):
    assert answer in asked(text)[name].choices
    assert names(text, **{name: answer}) == PUPILS


def test_an_empty_name_column_is_named():
    assert "The “name” column is empty" in asked("login,name\nIda Ames,")["columns"].prompt


def test_a_comma_or_a_number_can_be_part_of_a_name():
    assert names("Ames, Ida\nBirch, Tom", separator="none") == ["Ames, Ida", "Birch, Tom"]
    assert names('"Ames, Ida"\n"Birch, Tom"') == ["Ames, Ida", "Birch, Tom"]
    assert names("Sam (Ames)\nSam (Birch)") == ["Sam (Ames)", "Sam (Birch)"]
    assert names("Pupil 1\nPupil 2\nPupil 3") == ["Pupil 1", "Pupil 2", "Pupil 3"]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Eve Cole <eve@example.org>", "holds an address"),
        ('"Eve, Max, Joy"', "several people"),
        (",Elm,3", "missing"),
        ("#REF!,Elm", "the error #REF!"),
    ],
)
def test_a_row_that_is_no_name_is_refused(row, reason):
    text = f"Name,Class,Mark\nIda Ames,Elm\n{row}\nTom Birch,Elm"

    roster = read(text, reader=read_people, titles="names")

    assert ([each.name for each in roster.entries], lines(roster.refused)) == (PUPILS, [3])
    assert reason in roster.refused[0].reason


def test_a_roster_is_decoded_in_its_editions_code_page():
    assert names("Имя\nИван".encode("cp1251"), language=LANGUAGES["ru"]) == ["Иван"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"Al\n" * 3_000_000, "5,000 rows"), (b"Al\n" * 5001, "5,000 rows"), (b" \n", "is empty")],
    ids=range(3),
)
def test_a_roster_has_limits(data, cause):
    with pytest.raises(UnreadableList, match=cause):
        names(data)


def teams(text, **answers):
    return {each.name: each.team for each in read(text, reader=read_people, **answers).entries}


IN_TEAMS = {"Ida Ames": "Elm", "Tom Birch": "Ash"}
IN_NONE = dict.fromkeys(PUPILS, "")


@pytest.mark.parametrize(
    "heading",
    "Team|TEAM NAME|House|Office|Equipo|Équipe|Büro|Equipa|Time|Squadra|Ploeg|Команда".split("|"),
)
def test_a_column_of_teams_is_known_by_its_heading(heading):
    assert teams(f"Name,{heading}\nIda Ames,Elm\nTom Birch,Ash") == IN_TEAMS
    assert teams(f"{heading};Surname;First name\nElm;Ames;Ida\nAsh;Birch;Tom") == IN_TEAMS


@pytest.mark.parametrize("heading", ["Class", "Section", "Gruppen", "Group", "Department", "City"])
def test_the_groups_of_an_export_make_no_teams(heading):
    assert teams(f"Name,{heading}\nIda Ames,Elm\nTom Birch,Ash") == IN_NONE


@pytest.mark.parametrize("cells", ["Office B12 C4", "House 12 14", "Time 09:30 10:15"])
def test_a_room_an_address_or_an_hour_is_no_team(cells):
    assert teams("Name,{}\nIda Ames,{}\nTom Birch,{}".format(*cells.split())) == IN_NONE


@pytest.mark.parametrize(
    ("text", "yes", "no"),
    [
        ("Name,Year,House\nIda Ames,5,Elm\nTom Birch,5,Ash", "name,-,team", "name,-,-"),
        ("Name,Branch\nIda Ames,Elm\nTom Birch,Ash", "name,team", "name,-"),
        ("Name,Team,Team\nIda Ames,Oak,Elm\nTom Birch,Oak,Ash", "name,-,team", "name,-,-"),
    ],
)
def test_a_column_that_may_hold_teams_is_asked_about(text, yes, no):
    assert {yes, no} <= asked(text)["columns"].choices.keys()
    assert (teams(text, columns=yes), teams(text, columns=no)) == (IN_TEAMS, IN_NONE)


def test_a_second_column_that_repeats_is_offered_as_teams():
    assert "name,team" in asked("Ida,Elm\nTom,Elm\nEve,Ash")["columns"].choices


def test_nobody_stands_out_by_their_team_or_by_having_none():
    text = "Team,Name\nElm,Ida\nGroup 2,Tom\n,Eve\nn/a,Max\n'=Elm,Joy\nAsh,Al"

    assert list(teams(text).values()) == ["Elm", "Group 2", "", "", "=Elm", "Ash"]
    assert teams("Ida,Elm\nTom,Elm\nEve", columns="name,team")["Eve"] == ""


@pytest.mark.parametrize("columns", ["team,-", "name,team,team", "names,names,team"])
def test_teams_need_one_name_a_row(columns):
    assert "columns" in questions("a,b,c\nd,e,f", reader=read_people, columns=columns)


def test_a_teams_number_is_part_of_its_name():
    assert teams("Team,Name\n4 Elm,Ida\n5 Elm,Tom") == {"Ida": "4 Elm", "Tom": "5 Elm"}


def test_a_stray_comma_makes_no_team_of_a_first_name():
    roster = read("Name,Team\nAmes, Ida,Elm\nTom,Elm\nEve,Ash", reader=read_people)

    assert ([each.team for each in roster.entries], lines(roster.refused)) == (["Elm", "Ash"], [2])
