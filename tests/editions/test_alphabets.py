"""Keyboards of an edition's own: final forms, added keys, and what 2.0.0 stored under them."""

from datetime import date
from importlib import import_module

import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from game import clock, editions
from game.models import Puzzle, Word
from game.play import sets
from game.words import homographs
from members import roster
from members.models import Game
from tests.support.data import add_puzzle, dictionary_of

GREEK = "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ"
HEBREW = "קראטוןםפ שדגכעיחלךף זסבהנמצתץ"
ROMANIAN = "qwertyuiopăî asdfghjklșț zxcvbnmâ"
POLISH = "qwertyuiop asdfghjklł zxcvbnm"
TODAY = date(2027, 1, 4)


def words_of(edition):
    rows = dictionary_of(edition).read()
    return {
        word.spelling: (word.text, word.role, word.definition)
        for row in rows
        for word in homographs.split(row)
    }


def upgrade():
    apps = MigrationLoader(connection).project_state().apps
    import_module("game.migrations.0015_final_forms").respell(apps, None)


@pytest.mark.parametrize(
    ("keyboard", "word", "guesses"),
    [
        (GREEK, "κόσμος", ["ΚΟΣΜΟΣ", "κοσμοσ", "κοςμος"]),
        (HEBREW, "שלום", ["שלום", "שלומ"]),
        (ROMANIAN, "şarpe", ["ȘARPE", "şarpe"]),
    ],
)
def test_every_form_of_a_letter_wins(make_edition, api, start, keyboard, word, guesses):
    player = api(edition := make_edition("own", keyboard=keyboard))
    start(edition, word)
    assert all(player.guess(player.get("daily"), guess)["correct"] for guess in guesses)


def test_a_final_letter_is_found_in_the_middle_of_a_guess(make_edition, api, start):
    player = api(edition := make_edition("own", keyboard=HEBREW))
    start(edition, "שלום")
    assert player.guess(player.get("daily"), "מלכה")["colors"] == list("ygxx")


def test_keys_can_be_added_until_someone_has_played(make_edition, api, start, put, plan, user):
    edition = make_edition("own", keyboard=POLISH)
    start(edition, "dzień")
    put(edition, 5, "koń")
    sets.create("Week 1", [plan(edition, "dzień"), plan(edition, "łza")], user, edition=edition)
    both = {"koń": {"meaning": "", "target": True}, "kon": {"meaning": "a name", "target": False}}
    Word.objects.filter(text="kon").update(homographs=both, definition="a horse")

    edition = editions.change(edition, user, keyboard=f"{POLISH}ń")
    assert words_of(edition) == {
        "dzień": ("dzień", "target", ""),
        "koń": ("koń", "target", "a horse"),
        "kon": ("kon", "guess", "a name"),
        "łza": ("łza", "target", ""),
    }
    answers = Puzzle.objects.of(edition).order_by("pk").values_list("answer", flat=True)
    assert list(answers) == ["dzień", "koń", "dzień", "łza"]
    with pytest.raises(ValidationError, match="keys can be added until"):
        editions.change(edition, user, keyboard=POLISH)

    assert api(edition).guess(api(edition).get("daily"), "DZIEŃ")["correct"]
    with pytest.raises(ValidationError, match="keys can be added until"):
        editions.change(edition, user, keyboard=f"{POLISH}ńż")


@pytest.mark.parametrize(
    ("keyboard", "tiles", "display", "typed"),
    [
        (GREEK, "κοσμος", "κόσμος", "ΚΟΣΜΟΣ"),
        (HEBREW, "שלום", "", "שלומ"),
        (HEBREW, "עץתפוח", "עץ תפוח", "עצתפוח"),
        (ROMANIAN, "sarpe", "şarpe", "șarpe"),
    ],
)
def test_a_word_in_old_tiles_can_still_be_won(make_edition, api, keyboard, tiles, display, typed):
    edition = make_edition("own", keyboard=keyboard)
    old = Word.objects.create(
        edition=edition, text=tiles, display=display, definition="its meaning", chosen=True
    )
    add_puzzle(tiles, edition, display=display, date=TODAY)
    upgrade()
    summary = api(edition).summary(api(edition).get("daily"), typed)
    assert (summary["display"], summary["definition"]) == (display or tiles, "its meaning")
    assert list(dictionary_of(edition).targets()) == [old]


def test_old_words_that_now_have_the_same_tiles_are_both_kept(make_edition):
    edition = make_edition("own", keyboard=GREEK)
    for text, display, role in [("νομος", "νόμος", "target"), ("νομοσ", "νομόσ", "guess")]:
        Word.objects.create(edition=edition, text=text, display=display, role=role, definition=role)
    upgrade()
    assert words_of(edition) == {
        "νόμος": ("νομοσ", "target", "target"),
        "νομόσ": ("νομοσ", "guess", "guess"),
    }


def test_a_members_old_game_keeps_its_result_or_can_be_won(make_edition, client, user):
    edition = make_edition("own", keyboard=HEBREW, members_only=True)
    puzzle = add_puzzle("שלום", edition, date=TODAY)
    dana, noa = roster.add(["Dana", "Noa"], user, edition=edition)
    hints = [{"letter": "ם", "position": 3, "try": 5}]
    began = {"puzzle": puzzle, "began": clock.now(), "tries": 2}
    Game.objects.create(member=dana, guesses=["חלון", "שלום"], hints=hints, won=True, **began)
    Game.objects.create(member=noa, guesses=["חלון", "שלומ"], **began)
    upgrade()
    won = Game.objects.get(member=dana)
    assert (won.guesses, won.hints[0]["letter"], won.won) == (["חלונ", "שלומ"], "מ", True)
    guess = {"wordId": puzzle.public_id, "guess": "שלום", "tryNo": 2}
    as_noa = {"headers": {"Authorization": f"Bearer {noa.token}"}}
    assert client.post("/e/own/api/guess", guess, "application/json", **as_noa).json()["correct"]
    assert Game.objects.get(member=noa).won
