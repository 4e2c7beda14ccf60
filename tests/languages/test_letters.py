import json
import subprocess
import unicodedata

import pytest

from game.rules.examples import examples
from game.rules.languages import LANGUAGES, language_of, read_keyboard
from game.rules.play import Rules
from game.words import banks
from tests.support.site import ROOT

TURKISH = language_of("en", "ertyuıopğü asdfghjklşi zcvbnmöç")
GREEK = language_of("en", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ")
TWO_SIGMAS = language_of("en", "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ")
HEBREW = language_of("en", "קראטוןםפ שדגכעיחלךף זסבהנמצתץ")
ROMANIAN = language_of("en", "qwertyuiopăî asdfghjklșț zxcvbnmâ")
SHARP_S = language_of("de", "qwertzuiopü asdfghjklöä yxcvbnmß")
IN_THE_SCRIPT = """
import { readFileSync } from "node:fs";
import { createAlphabet } from "./static/js/language/alphabet.js";
const { alphabets, texts } = JSON.parse(readFileSync(0));
console.log(JSON.stringify(alphabets.map((letters) => {
  const { fold, capital } = createAlphabet(letters);
  return [texts.map(fold), [...letters].map(capital)];
})));
"""


def test_the_script_and_the_server_fold_and_capitalise_alike():
    languages = [*LANGUAGES.values(), TURKISH, GREEK, TWO_SIGMAS, SHARP_S, HEBREW, ROMANIAN]
    latin_to_hebrew = map(chr, [*range(0x20, 0x250), *range(0x370, 0x5F0)])
    texts = [text for text in latin_to_hebrew if text.isalpha()]
    texts += ["ΛΌΓΟΣ", "IŞIK", "İzmir", "STRAẞE", "Cœur", "ĳs", "ﬁn", "l'été 1", "Ёжик"]
    texts += [unicodedata.normalize("NFD", text) for text in texts]
    alphabets = ["".join(language.rows) for language in languages]
    answers = subprocess.check_output(
        ["node", "--input-type=module", "--eval", IN_THE_SCRIPT],
        input=json.dumps({"alphabets": alphabets, "texts": texts}).encode(),
        cwd=ROOT,
    )
    for language, (folded, capitals) in zip(languages, json.loads(answers), strict=True):
        assert folded == [language.fold(text) for text in texts]
        assert capitals == [language.capital(letter) for letter in "".join(language.rows)]


@pytest.mark.parametrize(
    ("language", "letters", "capitals"),
    [
        (LANGUAGES["es"], "iñ", "IÑ"),
        (TURKISH, "ıiş", "IİŞ"),
        (GREEK, "σ", "Σ"),
        (SHARP_S, "sßä", "SßÄ"),
    ],
)
def test_no_two_keys_share_a_capital(language, letters, capitals):
    assert "".join(map(language.capital, letters)) == capitals


def test_a_player_is_offered_the_keyboards_that_have_just_the_alphabets_letters():
    assert list(LANGUAGES["fr"].layouts) == ["azerty", "qwerty", "qwertz", "alphabetical"]
    assert LANGUAGES["es"].layouts == {
        "qwerty": ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
        "alphabetical": ("abcdefghij", "klmnñopqrs", "tuvwxyz"),
    }
    assert list(GREEK.layouts.values()) == [("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ")]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_rules_examples_are_words_and_only_the_last_repeats_a_letter(code):
    language = LANGUAGES[code]
    assert [len(set(word)) for word in language.examples][:3] == [5, 5, 5]
    assert set(language.examples) <= {word.text for word in banks.read(language)}
    states = [state for _, state in examples(language)["repeated"].tiles if state]
    assert states == ["present", "absent"]


def test_an_alphabet_of_its_own_has_examples_of_lone_letters():
    assert [example.word for example in examples(GREEK).values()] == ["Α", "Β", "Γ", "ΔΔ"]


def test_an_alphabet_too_large_for_the_coach_has_none():
    letters = "".join(map(chr, range(0x4E00, 0x4E41)))
    assert Rules(language_of("en", letters[:64])).has_coach
    assert not Rules(language_of("en", letters)).has_coach


def test_a_keyboard_beyond_the_basic_plane_is_refused():
    with pytest.raises(ValueError, match="“𐐨” is from a script that the game cannot use"):
        read_keyboard("abcdefghij 𐐨")


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("ΕΡΤΥΘΙΟΠ ΑΔΦΓΗΞΚΛΣ", "ερτυθιοπ αδφγηξκλσ"),
        ("ςΕΡΤΥΘΙΟΠ ΑΔΦΓΗΞΚΛΣ", "ςερτυθιοπ αδφγηξκλσ"),
        ("ERTYUIOP ASDFI\u0307", "ertyuıop asdfi"),
    ],
)
def test_a_capital_names_the_same_key_wherever_it_stands_and_however_composed(typed, stored):
    assert read_keyboard(typed) == stored


def test_a_final_form_has_no_key_of_its_own():
    assert TWO_SIGMAS.rows == GREEK.rows
    assert HEBREW.rows == ("קראטופ", "שדגכעיחל", "זסבהנמצת")
    assert language_of("en", "ςερτυθιοπ αδφ").rows == ("σερτυθιοπ", "αδφ")


def test_hebrew_and_arabic_run_from_the_right():
    arabic = language_of("en", "ضصثقفغعهخحج شسيبلاتنمك")
    assert [each.direction for each in (HEBREW, arabic, GREEK)] == ["rtl", "rtl", "ltr"]
