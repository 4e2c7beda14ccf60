"""The shipped word bank meets its bar, and is in step with the lists it is built from."""

import json
import re
from functools import cache
from pathlib import Path
from statistics import mean

import pytest

from game.rules.difficulty.model import estimate
from game.rules.difficulty.vocabulary import VocabularyWord
from game.rules.languages import LANGUAGES
from game.rules.words import FAILED_TRIES, LENGTHS, fits_english_bank
from tools.word_bank.bank import NEVER_SUGGESTED
from tools.word_bank.definitions import find_fault
from tools.word_bank.inflections import is_plural
from tools.word_bank.labels import read_labels

FIXTURES = Path(__file__).parents[2] / "fixtures"
LABELS = read_labels()

every_length = pytest.mark.parametrize("length", LENGTHS)


@cache
def rows(length):
    return json.loads((FIXTURES / f"words-{length}.json").read_text())


@cache
def bank():
    files = [*LENGTHS, "other"]
    return {row["fields"]["text"]: row["fields"] for name in files for row in rows(name)}


def words(*roles, length=None):
    return {
        text: word
        for text, word in bank().items()
        if word["role"] in roles and length in (None, len(text))
    }


@every_length
def test_a_file_holds_sorted_unique_words_of_its_length_without_keys(length):
    texts = [row["fields"]["text"] for row in rows(length)]
    assert texts == sorted(set(texts))
    assert all(fits_english_bank(text) and len(text) == length for text in texts)
    assert all(row.keys() == {"model", "fields"} for row in rows(length))
    assert {row["model"] for row in rows(length)} == {"game.word"}
    assert {row["fields"]["role"] for row in rows(length)} == {"target", "guess", "blocked"}


@pytest.mark.parametrize(
    ("length", "accepted", "targets"),
    [(4, 5_000, 500), (5, 12_500, 2_000), (6, 20_000, 500), (7, 30_000, 500), (8, 40_000, 500)],
)
def test_each_length_has_a_full_dictionary_and_enough_targets(length, accepted, targets):
    assert len(words("target", "guess", length=length)) >= accepted
    assert len(words("target", length=length)) >= targets


def test_popular_openers_plurals_and_british_spellings_are_accepted():
    tried = {"adieu", "soare", "roate", "salet", "tares", "cats", "fibre", "colour", "organise"}
    assert tried <= words("target", "guess").keys()


def test_days_months_and_informal_words_are_guesses_only():
    assert {"friday", "july", "december", "irish", "janky", "mochi", "kaiju"} <= LABELS.guesses
    assert LABELS.guesses <= words("guess").keys()


def test_names_oddities_and_cruel_words_are_guessable_but_never_answers():
    unfit = {"gypsy", "lynch", "slave", "pimp", "maria", "roman", "peter", "haler", "kinda"}
    assert unfit <= words("guess").keys()


def test_good_words_that_the_filters_miss_are_answers():
    assert {"ninja", "sushi", "gecko", "latte", "scone"} <= words("target").keys()


def test_no_target_is_the_plural_of_an_everyday_word():
    everyday = {text for text, word in bank().items() if word["familiarity"] <= 35}
    assert [text for text in words("target") if is_plural(text, everyday)] == []


def test_exactly_the_listed_slurs_are_blocked():
    assert words("blocked").keys() == LABELS.slurs


def test_the_plural_of_a_slur_is_blocked_too():
    assert {slur + "s" for slur in LABELS.slurs} & words("target", "guess").keys() == set()


def test_words_with_an_innocent_main_meaning_are_not_blocked():
    innocent = {"chink", "dyke", "spade", "fairy", "queen", "spices", "raccoon", "niggle"}
    assert innocent <= words("target", "guess").keys()


def test_vulgar_words_are_guesses_that_the_bot_will_not_suggest():
    rarest = {t for t, word in words("guess").items() if word["familiarity"] == NEVER_SUGGESTED}
    assert rarest == LABELS.vulgar


def test_targets_follow_the_dropped_and_added_lists():
    assert LABELS.added <= words("target").keys()
    assert LABELS.dropped <= words("guess").keys()


def test_our_own_definitions_are_the_ones_shipped():
    assert {text: bank()[text].get("definition") for text in LABELS.definitions} == (
        LABELS.definitions
    )


def test_every_target_has_a_definition_fit_to_show():
    faults = {t: find_fault(t, word.get("definition", "")) for t, word in words("target").items()}
    assert {text: fault for text, fault in faults.items() if fault} == {}


@pytest.mark.parametrize(
    ("word", "meaning"),
    [("crane", "bird"), ("chess", "game"), ("wolf", "animal"), ("planet", "orbits")],
)
def test_a_definition_gives_the_sense_people_mean(word, meaning):
    assert meaning in bank()[word]["definition"]


@every_length
def test_every_accepted_word_has_a_difficulty_to_one_decimal(length):
    pars = {word["difficulty"] for word in words("target", "guess", length=length).values()}
    assert all(1 <= par <= FAILED_TRIES and par == round(par, 1) for par in pars)
    assert len(pars) > 10


def test_awkward_words_are_rated_harder_than_plain_ones():
    def par(*texts):
        return mean(bank()[text]["difficulty"] for text in texts)

    assert par("jazzy", "mummy", "fuzzy") > par("train", "stare", "least") + 1


def test_stored_difficulties_are_what_the_model_gives_today():
    vocabulary = [
        VocabularyWord(text, word["familiarity"], word["role"] == "target")
        for text, word in words("target", "guess").items()
    ]
    sample = [entry for entry in vocabulary if len(entry.text) == 5][::400]
    assert estimate(sample, vocabulary) == [bank()[entry.text]["difficulty"] for entry in sample]


def test_the_childrens_words_are_easy_targets_of_every_length():
    easy = (FIXTURES / "children.txt").read_text().splitlines()
    assert easy == sorted(set(easy))
    assert {"apple", "frog", "rabbit"} <= set(easy) <= words("target").keys() - {"abyss"}
    assert all(sum(len(text) == length for text in easy) >= 100 for length in LENGTHS)


def test_each_source_is_credited_beside_its_licence():
    linked = set(re.findall(r"\(licenses/(.+?)\)", (FIXTURES / "README.md").read_text()))
    assert linked >= {"scowl.txt", "wordnet.txt", "word-list.txt", "naughty-words.txt"}
    assert linked >= {f"dictionary-{code}.txt" for code in LANGUAGES.keys() - {"en"}}
    assert linked == {path.name for path in (FIXTURES / "licenses").iterdir()}
