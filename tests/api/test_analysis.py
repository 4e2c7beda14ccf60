"""The coach knows what the player knew: the hints shown, and where the answer came from."""

import pytest

from game.models import Word

TARGETS = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "lists"]
GUESSES = {"slate": 20, "hints": 20, "gifts": 20, "fists": 35, "rifts": 40, "mitts": 95}
FOUR_MISSES = ["catch", "match", "batch", "latch"]
HAS_W = {"letter": "w", "position": None, "try": 5}
STARTS_WITH_W = {"letter": "w", "position": 0, "try": 6}


@pytest.fixture
def analyse(db, post):
    Word.objects.bulk_create(
        [Word(text=text, role="target", familiarity=20) for text in TARGETS]
        + [Word(text=text, role="guess", familiarity=level) for text, level in GUESSES.items()]
        + [Word(text="ditts", role="blocked")]
    )

    def ask(answer, guesses, **more):
        word_id = post("challenge", word=answer).json()["wordId"]
        return post("analysis", wordId=word_id, guesses=guesses, **more)

    return ask


def rows(response, *fields):
    assert response.status_code == 200, response.json()
    return [tuple(turn[field] for field in fields) for turn in response.json()["turns"]]


def test_a_word_that_a_hint_gave_away_is_no_luck(analyse):
    fields = "before", "skill", "luck", "hinted"
    game = [*FOUR_MISSES, "watch"]
    unaided, hinted = analyse("watch", game), analyse("watch", game, hints=[HAS_W])
    assert rows(unaided, "before", "luck", "hinted")[4] == (3, 83, False)
    assert rows(hinted, *fields)[4] == (1, 99, 50, True)
    assert rows(hinted, *fields)[:4] == rows(unaided, *fields)[:4]
    assert hinted.json()["botTries"] == unaided.json()["botTries"]


def test_guesses_that_a_hint_ruled_out_take_no_skill(analyse):
    report = analyse("watch", [*FOUR_MISSES, "hatch", "patch"], hints=[HAS_W])
    assert rows(report, "before", "skill", "fits", "possible", "botGuess", "hinted")[4:] == [
        (1, 0, False, False, "watch", True),
        (1, 0, False, False, "watch", False),
    ]


def test_a_hint_counts_only_from_its_own_try(analyse):
    report = analyse("watch", [*FOUR_MISSES, "hatch", "watch"], hints=[STARTS_WITH_W])
    assert rows(report, "before", "after", "fits")[4:] == [(3, 2, True), (1, 1, True)]


def test_a_placed_letter_rules_out_words_that_have_it_elsewhere(analyse):
    hint = {"letter": "H", "position": 0, "try": 5}
    report = analyse("hatch", [*FOUR_MISSES, "patch", "hatch"], hints=[hint])
    assert rows(report, "before", "fits")[4] == (1, False)


def test_a_game_may_be_given_up_after_a_hint(analyse):
    report = analyse("watch", FOUR_MISSES, hints=[HAS_W], gaveUp=True)
    assert rows(report, "after", "hinted")[-1] == (3, False)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"letter": "p"}, "The hint for try 5 is not true of the answer."),
        ({"position": 1}, "The hint for try 5 is not true of the answer."),
        ({"position": 5}, "A hint's position is from 0 to 4, or null."),
        ({"position": -5}, "A hint's position is from 0 to 4, or null."),
        ({"letter": ""}, "A hint names one letter."),
        ({"letter": "wa"}, "A hint names one letter."),
        *[({"try": n}, f"This game offered no hint on try {n}.") for n in (-1, 0, 4, 6, 7, 10**30)],
        ({"try": "5"}, "A valid integer is required."),
    ],
)
def test_a_hint_that_the_game_cannot_have_had_is_refused(analyse, change, message):
    response = analyse("watch", [*FOUR_MISSES, "watch"], hints=[HAS_W | change])
    assert response.status_code == 400
    assert response.json()["error"]["fields"] == {"hints": [message]}


@pytest.mark.parametrize("hints", [None, "w", ["w"], [None], [{"letter": "w"}], [HAS_W] * 7])
def test_hints_of_another_shape_are_refused(analyse, hints):
    response = analyse("watch", [*FOUR_MISSES, "watch"], hints=hints)
    assert (response.status_code, list(response.json()["error"]["fields"])) == (400, ["hints"])


def test_an_answer_that_is_no_target_could_have_been_any_accepted_word(analyse):
    report = analyse("gifts", ["slate", "hints", "fists", "rifts", "gifts"])
    assert report.json()["pool"] == "dictionary"
    assert rows(report, "before", "after", "possible") == [
        (14, 5, True),
        (5, 4, True),
        (4, 2, True),
        (2, 1, True),
        (1, 1, True),
    ]
    assert rows(report, "skill")[2:] == [(77,), (99,), (99,)]


def test_a_target_is_one_of_the_targets(analyse):
    report = analyse("watch", ["watch"])
    assert (report.json()["pool"], rows(report, "before")) == ("targets", [(8,)])
