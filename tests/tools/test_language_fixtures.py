"""Each shipped bank in another language reaches its size, and is in step with its lists."""

import json

import pytest

from game.rules.languages import LANGUAGES
from tools.language_banks.labels import LISTS, read_labels
from tools.word_bank.fixtures import FIXTURES

# The least words (blocked ones too) and targets, and inflected forms that a plain list would lack.
BARS = {
    "es": (11_090, 900, "niños comía fuera"),
    "fr": (7_091, 1_030, "aimée finis sœur"),
    "de": (7_058, 880, "Äpfel gehst groß"),
    "pt": (18_214, 730, "ações falou casas"),
    "it": (7_048, 850, "gatti parlò belle"),
    "nl": (5_940, 930, "loopt bijen bomen"),
    "ru": (19_329, 1_000, "книги читал живёт"),
}


def bank(code, name="words-5.json"):
    rows = json.loads((FIXTURES / code / name).read_bytes())
    assert all(row.keys() == {"model", "fields"} and row["model"] == "game.word" for row in rows)
    return [row["fields"] for row in rows]


def test_every_language_has_lists_and_a_bar():
    assert {path.name for path in LISTS.iterdir()} == BARS.keys() == LANGUAGES.keys() - {"en"}


@pytest.mark.parametrize("code", BARS, ids="lang_{}".format)
def test_a_bank_holds_exactly_what_its_lists_say(code):
    kinds = {"target": "targets", "blocked": "slurs", "guess": "vulgar"}
    marked = [w for w in bank(code) if w["role"] != "guess" or w["familiarity"] == 95]
    marked += bank(code, "words-other.json")
    labels = read_labels(code)
    assert {w["text"]: (kinds[w["role"]], w.get("definition", "")) for w in marked} == {
        tiles: (label.kind, label.meaning)
        for tiles, label in labels.items()
        if label.kind != "guesses"
    }
    assert {w.get("display", w["text"]) for w in marked if w["role"] == "target"} == {
        label.spelling for label in labels.values() if label.kind == "targets"
    }


@pytest.mark.parametrize("code", BARS, ids="lang_{}".format)
def test_a_bank_is_large_enough_and_made_of_its_own_letters(code):
    language, words = LANGUAGES[code], bank(code)
    least_words, least_targets, inflected = BARS[code]
    texts = [word["text"] for word in words]
    assert texts == sorted(set(texts))
    assert all(len(text) == 5 and language.letters.issuperset(text) for text in texts)
    assert [language.fold(word.get("display", word["text"])) for word in words] == texts
    assert set(language.fold(inflected).split()) <= set(texts)
    assert {tiles for tiles in read_labels(code) if len(tiles) == 5} <= set(texts)
    assert len(words) >= least_words
    assert sum(word["role"] == "target" for word in words) >= least_targets


@pytest.mark.parametrize(
    ("code", "slurs", "innocent"),
    [
        ("es", "maricón sudacas bujarra", "negro moros jotas"),
        ("fr", "nègre youpins triso", "raton melon tante"),
        ("de", "Neger Negro Kanaken", "Niger Möhre Asiat"),
        ("pt", "viado bichas travecos", "bicho preto veado"),
        ("it", "froci negri ricchione", "terra check trans"),
        ("nl", "neger nikkers spast", "negen nicht joden"),
        ("ru", "жидов хохлами пидором", "хохот укроп тренд"),
    ],
)
def test_slurs_are_blocked_and_words_like_them_are_accepted(code, slurs, innocent):
    roles = {word["text"]: word["role"] for word in bank(code) + bank(code, "words-other.json")}
    fold = LANGUAGES[code].fold
    assert {roles[word] for word in fold(slurs).split()} == {"blocked"}
    assert "blocked" not in {roles[word] for word in fold(innocent).split()}
