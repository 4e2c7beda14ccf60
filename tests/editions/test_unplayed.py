"""A change reaches whatever nobody has guessed at."""

import pytest

from game import editions
from game.models import Puzzle, Role
from game.play import links, sets
from game.words import roles
from tests.support.data import add_puzzle, dictionary_of


@pytest.fixture
def year3(make_edition):
    return make_edition("year-3", guesses="any")


@pytest.mark.parametrize(("is_played", "tries"), [(False, 8), (True, 6)])
def test_new_tries_reach_today_links_and_sets(year3, api, start, plan, user, is_played, tries):
    pupil, cat = api(year3), plan(year3, "cat")
    week = sets.create("Week 3", [cat, plan(year3, "dog")], user, edition=year3)
    puzzles = [
        start(year3, "cat"),
        links.create(cat, [], user, edition=year3),
        *sets.words_of(week),
    ]
    for puzzle in puzzles[:3] if is_played else []:
        pupil.guess({"wordId": puzzle.public_id}, "cot")
    edition = editions.change(year3, user, tries=8)
    served = [pupil.get(f"puzzles/{puzzle.public_id}")["maxTries"] for puzzle in puzzles]
    assert served == [tries, tries, tries, 8]
    kept = "What has been played keeps its tries: today’s word, 1 link and 1 word of a list."
    assert editions.tries_caution(edition) == (kept if is_played else "")


def test_a_board_with_the_old_tries_is_told_the_new(year3, api, start, user):
    start(year3, "cat")
    pupil = api(year3)
    puzzle = pupil.get("daily")
    editions.change(year3, user, tries=3)
    assert pupil.guess(puzzle, "cot", maxTries=6)["maxTries"] == 3
    assert "maxTries" not in pupil.guess(puzzle, "cut", 2, maxTries=3)
    assert pupil.guess(puzzle, "cut", 4, maxTries=6)["error"]["code"] == "not_found"


@pytest.mark.parametrize("is_played", [False, True])
@pytest.mark.parametrize("change", ["pool", Role.GUESS, Role.BLOCKED])
def test_today_is_dealt_afresh_once_its_word_is_no_target(year3, api, user, change, is_played):
    pupil = api(year3)
    puzzle = pupil.get("daily")
    if is_played:
        pupil.guess(puzzle, "zzzzz")
    if change == "pool":
        editions.change(year3, user, pool="own")
    else:
        word = dictionary_of(year3).find([Puzzle.objects.get().answer])
        roles.set_role(word.values(), change, user, edition=year3)
    assert (pupil.get("daily").get("wordId") == puzzle["wordId"]) is is_played


def test_playing_in_the_share_pages_preview_leaves_today_unplayed(year3, api, sign_in):
    page = sign_in("lee", year3).get("/admin/e/year-3/game/share/")
    preview = {"wordId": int(page.context["preview"].rpartition("/")[2])}
    assert api(year3).guess(preview, "zzzzz")["valid"]
    assert not editions.is_played(year3)


def test_new_tries_reach_an_unplayed_link_whose_own_were_stored(year3, api, user):
    link = add_puzzle("cat", year3, max_tries=4)
    editions.change(year3, user, tries=8)
    assert api(year3).get(f"puzzles/{link.public_id}")["maxTries"] == 8
