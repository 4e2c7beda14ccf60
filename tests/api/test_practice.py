"""Practice and challenges."""

import pytest

from game.models import Puzzle, Word
from game.play import practice
from game.words import playable
from game.worker import cache
from tests.support.data import add_puzzle
from tests.support.words import TARGETS

FIVES = {word for word in TARGETS if len(word) == 5}


def answer(puzzle):
    return Puzzle.objects.get(public_id=puzzle["wordId"]).answer


def test_practice_avoids_seen_words_and_todays_until_nothing_else_is_left(post, today):
    seen, words = [], []
    for _ in range(len(FIVES) + 2):
        puzzle = post("play-again", seen=seen).json()
        seen.insert(0, puzzle["wordId"])
        words.append(answer(puzzle))
    assert set(words[: len(FIVES) - 1]) == set(words) == FIVES - {"crane"}
    assert (puzzle["date"], puzzle["number"], puzzle["clue"]) == (None, None, None)


def test_practice_takes_an_empty_request(client, root, today):
    assert (
        client.post(f"{root}api/play-again", content_type="application/json").json()["length"] == 5
    )


@pytest.mark.parametrize("length", range(4, 9))
def test_practice_deals_each_length(post, today, length):
    assert len(answer(post("play-again", length=length).json())) == length


def test_practice_turns_to_another_length_only_if_none_was_asked_for(post, today):
    Word.objects.filter(role="target").exclude(length=7).update(role="guess")
    assert post("play-again").json()["length"] == 7
    assert post("play-again", length=5).json()["error"]["code"] == "no_words"


@pytest.mark.parametrize("skill", [-1e300, 1e300, 3])
def test_any_skill_and_unknown_ids_are_only_preferences(post, today, skill):
    assert answer(post("play-again", skill=skill, seen=[1, -5, 10**30]).json()) in FIVES


def test_a_word_blocked_a_moment_ago_is_not_dealt(edition, today, monkeypatch):
    monkeypatch.setattr(cache, "CHECK_SECONDS", 3600)
    playable.targets(5, edition)
    Word.objects.filter(role="target").exclude(text="crane").update(role="blocked")
    assert practice.deal(edition=edition).answer == "crane"


def test_challenges_to_one_word_share_a_row_that_is_not_the_dailys(get, post, today):
    first, second = (post("challenge", word=word).json() for word in ["crane", " CRANE "])
    assert first == second == get(f"puzzles/{first['wordId']}").json()
    assert first["wordId"] != today.public_id


def test_a_challenge_may_be_any_accepted_word(post, guess):
    assert guess("triangle", 1, post("challenge", word="triangle").json()["wordId"]).json()[
        "correct"
    ]


@pytest.mark.parametrize("word", ["zzzzz", "nasty", "ox", "", "cra\0e", "\ud800rane"])
def test_a_challenge_needs_an_accepted_word(post, today, word):
    response = post("challenge", word=word)
    assert (response.status_code, response.json()["error"]["code"]) == (400, "unknown_word")


def test_a_challenge_does_not_take_the_clue_of_a_curators_link(post, edition, small_bank):
    add_puzzle("crane", edition, clue="A bird")
    assert post("challenge", word="crane").json()["clue"] is None
