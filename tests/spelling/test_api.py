from datetime import date, timedelta

import pytest

from game import editions
from game.models import Misspelling, RefusedGuess, Tally, Word
from game.play import previews, sets
from game.results import misspellings
from game.schedule import Content
from saves import entries


def words_of(api, word_set):
    return api.get(f"sets/{word_set.public_id}")["puzzles"]


def counted():
    return dict(Misspelling.objects.values_list("text", "count"))


@pytest.fixture
def believe(api, open_class, make_list):
    return words_of(api(open_class), make_list(open_class, "believe: I believe you."))[0]


def test_a_word_comes_with_what_to_say_and_a_sentence_to_show(believe):
    assert believe["say"] == "believe"
    assert (believe["sentence"], believe["clue"]) == ("I believe you.", "I _____ you.")


def test_no_other_puzzle_says_its_word(api, open_class, make_list):
    make_list(open_class, "crane")
    player, guessing = api(open_class), make_list(open_class, "crane", spelling=False)
    others = [
        player.get("daily"),
        player.post("challenge", word="crane"),
        player.post("play-again"),
    ]
    assert [each.get("say") for each in others + words_of(player, guessing)] == [None] * 4


def test_an_attempt_of_any_length_is_aligned_with_the_word(api, open_class, believe):
    guess = api(open_class).guess
    wrong = {"valid": True, "correct": False}
    assert guess(believe, "BELEVE") == wrong | {"colors": list("gggggg"), "missing": [3]}
    assert guess(believe, "beleive", 2) == wrong | {"colors": list("gggyygg"), "missing": []}
    assert guess(believe, "z" * 20, 3)["word"] == "believe"
    assert guess(believe, "Believe")["correct"]
    assert guess(believe, "believe", 4)["error"]["code"] == "invalid_request"
    assert [guess(believe, each) for each in ["", "z" * 21, "b3"]] == [{"valid": False}] * 3
    assert not RefusedGuess.objects.exists()


@pytest.mark.parametrize(
    ("word", "bare"),
    [("café", "cafe"), ("don't", "dont"), ("a lot", "alot"), ("uncharacteristically", "u")],
)
def test_accents_and_marks_count(api, open_class, make_list, word, bare):
    player = api(open_class)
    (puzzle,) = words_of(player, make_list(open_class, word))
    assert not player.guess(puzzle, bare)["correct"]
    assert player.guess(puzzle, word.upper(), 2)["colors"] == ["g"] * len(word)
    assert player.summary(puzzle, bare, word)["display"] == word


def test_there_is_no_hint_and_no_coach(api, open_class, believe):
    player, word_id = api(open_class), believe["wordId"]
    assert player.post("hint", wordId=word_id, guesses=["b"])["error"]["code"] == "hint_locked"
    reply = player.post("analysis", wordId=word_id, guesses=["b", "believe"])
    assert reply["error"]["code"] == "not_available"


def test_there_are_three_tries_whatever_the_edition_has(api, open_class, believe, user):
    api(open_class).guess(believe, "b")
    editions.change(open_class, user, tries=8)
    assert api(open_class).get(f"puzzles/{believe['wordId']}")["maxTries"] == 3


def test_a_blocked_word_is_refused(api, open_class, believe):
    Word.objects.create(edition=open_class, language="en", text="bleve", role="blocked")
    assert api(open_class).guess(believe, "blève") == {"valid": False}


def test_a_misspelling_counts_once_a_game_and_practice_never(api, open_class, believe):
    guess = api(open_class).guess
    for game_id in ["first-game", "first-game", "other-game"]:
        guess(believe, "beleve", gameId=game_id)
    guess(believe, "bleeve", replay=True)
    guess(believe, "believe", replay=True)
    assert counted() == {"beleve": 2}
    assert not Tally.objects.exists()


def test_a_word_keeps_only_its_commonest_misspellings(api, open_class, believe, monkeypatch):
    monkeypatch.setattr(misspellings, "MOST_A_WORD", 4)
    for attempt in ["beleve", "beleve", *"abcdefghi"]:
        api(open_class).guess(believe, attempt)
    assert len(counted()) <= 4
    assert counted()["beleve"] == 2


def test_a_members_attempts_are_kept_and_practice_changes_nothing(named_class, make_list, pupil):
    ann = pupil("Ann", named_class)
    (word,) = words_of(ann, make_list(named_class, "believe"))
    ann.guess(word, "beleve")
    ann.guess(word, "believe", 2)
    assert ann.guess(word, "believe", replay=True)["correct"]
    (game,) = ann.get("me")["games"]
    assert (game["say"], game["won"], len(game["guesses"])) == ("believe", True, 2)
    assert game["guesses"][0] == {"guess": "beleve", "colors": list("gggggg"), "missing": [3]}


def test_only_members_and_a_preview_hear_a_classs_words(api, named_class, make_list):
    stranger, word_set = api(named_class), make_list(named_class, "believe")
    for route in ["sets", f"sets/{word_set.public_id}"]:
        assert stranger.get(route)["error"]["code"] == "members_only"
    (word,) = words_of(stranger, previews.of_set(word_set))
    assert stranger.guess(word, "beleve")["missing"] == [3]
    assert counted() == {}


def test_homework_is_open_until_a_week_after_it_is_due(api, open_class, make_list, clock, user):
    def offered():
        return {each["title"]: each for each in api(open_class).get("sets")["lists"]}

    assert offered() == {}
    make_list(open_class, "crane", title="By its link", spelling=False)
    make_list(open_class, "crane", title="Guessing", spelling=False, due=date(2027, 1, 8))
    spelling = make_list(open_class, "of", title="Spelling")
    assert offered()["Guessing"]["due"] == "2027-01-08"
    sets.add_word(spelling, Content("to"), [], user)
    assert len(offered()["Spelling"]["wordIds"]) == 2
    clock.shift(timedelta(days=11))
    assert list(offered()) == ["Spelling", "Guessing"]
    clock.shift(timedelta(days=1))
    assert list(offered()) == ["Spelling"]


def test_a_linked_device_can_save_the_longest_spelling(api, open_class, make_list):
    word = "un-character-istic-ally"
    (puzzle,) = words_of(api(open_class), make_list(open_class, f"{word}: {'So long. ' * 100}"))
    row = {"guess": word, "colors": ["g"] * len(word), "missing": []}
    game = puzzle | {"mode": "challenge", "startedAt": 1, "guesses": [row], "replay": True}
    assert entries.to_text(f"challenge:{puzzle['wordId']}:set-again", game)
