"""The endpoints that take the guesses so far: hint, summary and analysis."""

import pytest

from game.models import Puzzle, Word

LOST = ["slate", "audio", "house", "mound", "jumpy", "fuzzy"]


@pytest.fixture
def ask(post, today):
    return lambda path, guesses, **more: post(
        path, **{"wordId": today.public_id, "guesses": guesses, **more}
    )


def code(response):
    assert response.status_code == 400
    return response.json()["error"]["code"]


def test_hints_are_a_letter_and_then_a_position(ask):
    assert ask("hint", LOST[:4]).json() == {"hint": {"letter": "c", "position": None}}
    assert ask("hint", LOST[:5]).json() == {"hint": {"letter": "c", "position": 0}}
    assert ask("hint", ["crate", "plank", "crate", "crate"]).json() == {"hint": None}


@pytest.mark.parametrize("guesses", [[], LOST[:3], LOST, [*LOST[:3], "crane"]])
def test_hints_are_locked_outside_the_last_two_tries(ask, guesses):
    assert code(ask("hint", guesses)) == "hint_locked"


@pytest.mark.parametrize("guesses", [["slate", "CRANE"], LOST])
def test_the_summary_tells_of_a_finished_games_word(ask, guesses):
    Puzzle.objects.update(note="Seen on our trip")
    assert ask("summary", guesses).json() == {
        "word": "crane",
        "display": "crane",
        "coach": True,
        "difficulty": 3.4,
        "definition": "noun: the meaning of target 1",
        "note": "Seen on our trip",
        "crowd": None,
        "story": None,
    }


def test_the_analysis_has_a_turn_for_each_guess(ask):
    report = ask("analysis", ["slate", "crane"], hardMode=True).json()
    assert set(report) == {"skill", "luck", "botTries", "turns", "pool"}
    assert [(turn["guess"], turn["before"], turn["after"]) for turn in report["turns"]] == [
        ("slate", 12, 1),
        ("crane", 1, 1),
    ]
    assert report["turns"][1]["botGuess"] == "crane"


@pytest.mark.parametrize("path", ["summary", "analysis"])
def test_an_unfinished_game_must_be_given_up_which_a_daily_refuses(ask, post, path):
    practice = post("challenge", word="apple").json()["wordId"]
    assert code(ask(path, LOST[:5])) == "game_not_finished"
    assert code(ask(path, LOST[:5], gaveUp=True)) == "game_not_finished"
    assert code(ask(path, [], wordId=practice)) == "game_not_finished"
    assert ask(path, [], wordId=practice, gaveUp=True).status_code == 200


@pytest.mark.parametrize(("path", "tries"), [("hint", 4), ("summary", 6), ("analysis", 6)])
def test_past_guesses_may_be_blocked_since_but_must_be_words(ask, path, tries):
    Word.objects.filter(text__in=["slate", "crane"]).update(role="blocked")
    assert ask(path, LOST[:tries]).status_code == 200
    for bad in ["zzzzz", "bird", "sl\0te"]:
        assert code(ask(path, [bad, *LOST[1:tries]])) == "unknown_word"


@pytest.mark.parametrize("guesses", [["crane", "slate"], [*LOST, "crane"], "crane", [5], {}])
def test_a_list_that_no_game_could_give_is_refused(ask, guesses):
    assert code(ask("summary", guesses)) == "invalid_request"
