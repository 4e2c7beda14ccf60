"""The home page: what is on, who has played, and what needs the curator."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game import editions
from game.models import RefusedGuess, Tally
from game.play import sets
from members import roster
from members.models import Chat, Game, Member
from tests.support import data
from tests.support.admin import text_of

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
HOME = "/admin/e/year-3/"


@pytest.fixture
def year3(make_edition):
    return make_edition("year-3", name="Year 3", **editions.PRESETS["class"])


@pytest.fixture
def lee(sign_in, year3):
    return sign_in("lee", year3)


@pytest.fixture
def homework(year3, user):
    def homework(title, games=0):
        words = [data.content(year3, word) for word in ["shirt", "apple"]]
        word_set = sets.create(title, words, user, edition=year3)
        for puzzle in word_set.puzzles.all():
            Tally.objects.create(puzzle=puzzle, tries=3, count=games // 2)
        return word_set

    return homework


def section(page, name):
    markup = re.search(f'<section id="{name}".*?</section>', text_of(page))[0]
    return " ".join(re.sub("<[^>]+>", " ", markup).split())


def test_games_of_lists_and_links_count_with_the_dailies(lee, year3, homework, start):
    assert "Nobody has finished a game yet." in section(lee.get(HOME), "played")
    Tally.objects.create(puzzle=start(year3, "crane"), tries=2, count=1)
    homework("Week 3", games=182)
    Tally.objects.create(puzzle=data.add_puzzle("ghost", year3), tries=7, count=5)
    assert section(lee.get(HOME), "played") == (
        "Who has played Today’s word 1 game GHOST 5 games Week 3 182 games "
        "188 games finished in all. Daily words: 1. Lists: 182. Single words: 5."
    )


def test_a_teacher_sees_her_coming_words_and_other_curators_do_not(lee, year3, put, user):
    put(year3, 5, "maple")
    week = "Today A random word Tue 5 Jan maple Wed 6 Jan A random word"
    assert week in section(lee.get(HOME), "on")
    assert "Sat" not in section(lee.get(HOME), "on")
    calendar = f"{HOME}game/calendar/"
    assert "maple" in lee.get(calendar).text
    hidden = lee.get(f"{calendar}?reveal=0").text
    assert ("maple" in hidden, "2027-01-05/?reveal=0" in hidden) == (False, True)
    editions.change(year3, user, kind="team")
    assert "maple" not in lee.get(HOME).text + lee.get(calendar).text


def test_only_a_curator_who_chooses_words_is_told_of_an_empty_day(lee, year3, put, user):
    editions.change(year3, user, pool="standard")
    for word in [f"word{a}{b}" for a in "abc" for b in "abcdefghij"]:
        data.content(year3, word)
    assert section(lee.get(HOME), "needs") == "What needs you Nothing, for now."
    put(year3, 5, "maple")
    assert "Wednesday 6 January has no word of yours yet" in section(lee.get(HOME), "needs")


def test_a_class_with_names_shows_who_has_not_begun_or_finished(lee, year3, homework, user):
    assert lee.post(f"{HOME}game/members/start/").url == f"{HOME}game/members/add/"
    assert "There are no names yet. Add names" in section(lee.get(HOME), "needs")
    year3.refresh_from_db()
    cy, di, ed, *_ = roster.add(["Cy", "Di", "Ed", "Bo", "Ann"], user, edition=year3)
    first, *others = homework("Week 3").puzzles.all()
    for puzzle in [first, *others]:
        Game.objects.create(member=cy, puzzle=puzzle, began=cy.joined, won=puzzle == first)
        Game.objects.create(member=di, puzzle=puzzle, began=di.joined)
    Game.objects.create(member=ed, puzzle=first, began=ed.joined, won=True)
    played = section(lee.get(HOME), "played")
    assert "Week 3 1 of 5 Not finished: Di, Ed Not yet: Ann, Bo" in played
    Tally.objects.all().delete()  # As before the workers have written their counts.
    assert "Nobody has finished" not in section(lee.get(HOME), "played")


@pytest.mark.parametrize("kind", ["class", "public"])
def test_a_busy_home_has_at_most_14_links_and_no_more_queries(
    lee, year3, homework, make_edition, user, kind
):
    year3 = editions.change(year3, user, kind=kind, members_only=True)
    lee.account.editions.add(make_edition("year-4"))

    def add(numbers):
        for number in numbers:
            puzzle = homework(f"Week {number}", games=20).puzzles.first()
            [pupil] = roster.add([f"Pupil {number}"], user, edition=year3)
            Game.objects.create(member=pupil, puzzle=puzzle, began=pupil.joined)

    def open_home():
        with CaptureQueriesContext(connection) as queries:
            assert lee.get(HOME).text.count("<a ") <= 14
        return len(queries)

    add(range(3))
    few = open_home()
    add(range(3, 9))
    Member.objects.filter(name="Pupil 0").update(approved=False)
    Chat.objects.create(edition=year3, failure="No answer")
    RefusedGuess.objects.create(edition=year3, text="yeets", count=2)
    assert open_home() == few
    needs = section(lee.get(HOME), "needs")
    assert all(part in needs for part in ["join: Pupil 0", "chat failed", "1 word that the"])
    editions.change(year3, user, members_only=False)
    open_home()
