import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from game import editions
from game.models import Edition, WordSet
from game.play import sets
from tests.support.admin import text_of

ROOT = "/admin/e/team/game/"


@pytest.fixture
def played(ann, member, start, put, set_word, go_to):
    """It is noon on the 5th. Yesterday's word was CRANE, and today's is APPLE."""
    bo, cy, _ = member("=Bo"), member("Cy"), member("Di")
    crane = start("crane")
    put(5, "apple")
    ann.play(crane, "slate crane")
    bo.play(crane, "slate slate slate slate slate slate")
    cy.play(crane, "slate")
    ann.play(set_word, "shirt")
    go_to("2027-01-05 12:00")
    apple = ann.daily()
    ann.play(apple, "ghost ghost ghost ghost")
    ann.post("hint", wordId=apple, guesses=[], tryNo=5)
    bo.play(apple, "ghost")
    cy.play(apple, "apple")


def lines(response):
    return response.getvalue().decode("utf-8-sig").splitlines()


def cell(organiser, label, query=""):
    grid = text_of(organiser.get(f"{ROOT}progress/{query}"))
    [address] = re.findall(f'href="([^"]+)" title="{label}"', grid)
    return text_of(organiser.get(f"{ROOT}progress/{address}"))


def letters(page):
    return "".join(re.findall(r'role="img"[^>]*>(\w)</span>', page))


def test_the_grid_says_who_has_not_begun_and_who_is_stuck(organiser, played):
    assert lines(organiser.get(f"{ROOT}export/grid/")) == [
        "name,'2027-01-05,2027-01-04 crane",
        "'=Bo,playing after 1,lost after 6",
        'Ann,"stuck after 4, 1 hint",solved in 2',
        "Cy,solved in 1,stuck after 1",
        "Di,not begun,not begun",
    ]
    narrowed = text_of(organiser.get(f"{ROOT}progress/?in=2027-01-05&only=not+begun"))
    assert re.findall("<bdi>(.*?)</bdi>", narrowed) == ["Di"]
    of_set = f"?of={WordSet.objects.get().public_id}"
    assert lines(organiser.get(f"{ROOT}export/grid/{of_set}"))[:3] == [
        *["name,shirt", "'=Bo,not begun", "Ann,solved in 1"]
    ]
    assert letters(cell(organiser, "Solved, 1 attempt", of_set)) == "SHIRT"


def test_a_word_that_can_score_is_hidden_with_its_guesses_until_revealed(organiser, played, go_to):
    yesterdays = cell(organiser, "Solved, 2 attempts")
    assert letters(yesterdays) == "SLATECRANE"
    assert re.findall(r'<span class="(\w+)" role', yesterdays)[:3] == [
        "absent",
        "absent",
        "correct",
    ]
    assert letters(cell(organiser, "Solved, 1 attempt", "?reveal=1")) == "APPLE"
    assert "is in the word" in cell(organiser, "Stuck, 4 attempts, 1 hint", "?reveal=1")
    go_to("2027-01-06 00:59")
    assert "Took a hint on attempt 5.</p>" in cell(organiser, "Stuck, 4 attempts, 1 hint")
    hidden = cell(organiser, "Solved, 1 attempt")
    assert letters(hidden) == ""
    for path in ["progress/", "export/grid/", "export/results/"]:
        hidden += organiser.get(ROOT + path).getvalue().decode()
        assert "apple" in organiser.get(f"{ROOT}{path}?reveal=1").getvalue().decode()
    assert not re.search("apple|ghost", hidden, re.IGNORECASE)
    go_to("2027-01-06 01:00")
    assert letters(cell(organiser, "Solved, 1 attempt")) == "APPLE"


def test_words_that_a_teacher_hides_stay_hidden_on_the_next_page(organiser, played):
    Edition.objects.filter(slug="team").update(kind="class")
    assert letters(cell(organiser, "Solved, 1 attempt")) == "APPLE"

    game = cell(organiser, "Solved, 1 attempt", "?reveal=0")
    grid = text_of(organiser.get(f"{ROOT}progress/?reveal=0"))

    assert letters(game) == ""
    assert 'progress/?of=&reveal=0"' in game
    assert 'name="reveal" value="0"' in grid
    assert 'export/results/?reveal=0"' in grid


def test_export_results_has_a_row_for_each_game(organiser, played):
    output = StringIO()
    call_command("export_results", "--edition", "team", stdout=output)
    assert output.getvalue().splitlines() == [
        "date,name,word,won,tries,hints,points,guesses,late",
        "2027-01-04,'=Bo,crane,false,6,0,0,slate slate slate slate slate slate,false",
        "2027-01-04,Ann,crane,true,2,0,5,slate crane,false",
        "2027-01-04,Cy,crane,,1,0,0,slate,false",
        "2027-01-05,'=Bo,apple,,1,0,0,ghost,false",
        "2027-01-05,Ann,apple,,4,1,0,ghost ghost ghost ghost,false",
        "2027-01-05,Cy,apple,true,1,0,6,apple,false",
        ",Ann,shirt,true,1,0,0,shirt,false",
    ]
    download = organiser.get(f"{ROOT}export/results/?reveal=1")
    assert lines(download) == output.getvalue().splitlines()


def test_a_late_game_is_marked_everywhere_and_the_totals_are_the_tables(
    organiser, ann, member, start, go_to
):
    crane, bo, cy, di = start("crane"), member("Bo"), member("Cy"), member("Di")
    ann.play(crane, "slate slate crane")
    cy.play(crane, "slate")
    go_to("2027-01-05 00:30")
    bo.play(crane, "crane")
    go_to("2027-01-05 12:00")
    cy.play(crane, "crane", first_try=2)
    di.play(crane, "slate " * 6)

    cells = [line.rpartition(",")[2] for line in lines(organiser.get(f"{ROOT}export/grid/"))]
    assert cells[1:] == ["solved in 3", "solved late in 1", "solved late in 2", "lost late after 6"]
    grid = text_of(organiser.get(f"{ROOT}progress/"))
    totals = re.findall(r'in=2027-01-04&(?:amp;)?only=([\w+]+)">(\d+)<', grid)
    assert totals == [("solved", "1"), ("solved+late", "2"), ("lost+late", "1")]
    table = ann.get("table").json()["rows"]
    assert [sum(row[key] for row in table) for key in ["played", "won"]] == [1, 1]
    crowd = ann.post("summary", wordId=crane).json()["crowd"]
    assert {tries: games for tries, games in crowd.items() if games} == {"3": 1}

    assert "played late" in cell(organiser, "Solved late, 1 attempt")
    assert "played late" not in cell(organiser, "Solved, 3 attempts")
    exported = lines(organiser.get(f"{ROOT}export/results/"))
    assert [line.rpartition(",")[2] for line in exported] == ["late", "false", *["true"] * 3]
    rows = ann.get("results", date="2027-01-04").json()["rows"]
    assert [(row["name"], row["late"]) for row in rows] == [
        *[("Ann", False), ("Bo", True), ("Cy", True), ("Di", True)]
    ]
    assert [each.games()[0]["late"] for each in (ann, bo, cy, di)] == [False, True, True, True]


def test_more_members_and_days_take_no_more_queries(organiser, played, member, go_to):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert organiser.get(f"{ROOT}progress/").status_code == 200
        return len(made)

    few = queries()
    for day in (6, 7, 8):
        go_to(f"2027-01-0{day} 12:00")
        newcomer = member(f"Pupil {day}")
        newcomer.play(newcomer.daily(), "hello")
    assert queries() == few


def test_a_class_opens_on_the_homework_and_says_what_was_hard_and_for_whom(
    organiser, team, user, plan, ann, member, start
):
    editions.change(team, user, kind="class")
    bo, cy, _ = member("Bo"), member("Cy"), member("Di")
    ann.play(start("crane"), "crane")
    words = [plan(each) for each in ["shirt", "apple", "ghost"]]
    homework = sets.create("Week 4", words, user, edition=team)
    shirt, apple, ghost = (each.public_id for each in homework.puzzles.in_order())
    ann.play(shirt, "shirt")
    ann.play(apple, "slate slate slate apple")
    ann.play(ghost, "slate ghost")
    bo.play(shirt, "slate slate slate slate shirt")
    bo.play(apple, "slate " * 6)
    cy.play(ghost, "slate ghost")

    page = text_of(organiser.get(f"{ROOT}progress/"))
    assert "Daily words · 1 game<" in page
    assert " selected>Week 4 · 6 games<" in page
    found = {
        label: strip_tags(said).strip()
        for label, said in re.findall("<dt>(.*?)</dt>(.*?)</dd>", page)
    }
    assert found == {"Hardest words": "apple", "May need help": "Bo", "Not started": "Di"}
    assert re.findall(r"</bdi></th><td>([\d.]*)<", page) == ["2.3", "6.0", "2.0", ""]
    assert "<td>3.0</td><td>5.5</td><td>2.0</td>" in page
    looks = re.findall(r'title="[^"]+" class="(?:solved )?(\w+)"', page)
    assert looks == ["quick", "steady", "quick", "slow", "lost", "quick"]
    assert " selected>Daily words" in text_of(organiser.get(f"{ROOT}progress/?of="))
