import pytest

from tools.word_bank.bank import BankWord, build_bank
from tools.word_bank.errors import BuildError
from tools.word_bank.labels import Labels
from tools.word_bank.scowl import Scowl
from tools.word_bank.sources import Sources
from tools.word_bank.wordnet import Sense, WordNet

THING = Sense("noun", "a thing")


def build(levels, *, labels=None, british=None, senses=None, word_list=None, naughty=()):
    """By default, every word is American, in word-list and a WordNet headword."""
    wordnet = WordNet(
        {word: [THING] for word in levels} if senses is None else senses, {"froze": "freeze"}
    )
    sources = Sources(
        Scowl(levels | (british or {}), levels),
        wordnet,
        frozenset(levels if word_list is None else word_list),
        frozenset(naughty),
    )
    return {word.text: word for word in build_bank(sources, labels or Labels())}


def targets(levels, **options):
    return {text for text, word in build(levels, **options).items() if word.role == "target"}


def test_only_four_to_eight_plain_letters_are_kept():
    assert list(build({"cat": 10, "cat's": 10, "crane": 10, "wonderful": 10})) == ["crane"]


def test_a_target_carries_its_level_and_definition():
    assert build({"crane": 35})["crane"] == BankWord("crane", "target", 35, None, "noun: a thing")


def test_a_word_that_only_word_list_knows_is_a_rare_guess():
    assert build({}, word_list={"soare"}) == {"soare": BankWord("soare", "guess", 80)}


def test_five_letter_targets_may_be_less_familiar_than_others():
    assert targets({"crane": 40, "gecko": 50, "garden": 20, "gander": 35}) == {"crane", "garden"}


def test_british_spellings_are_guesses_only():
    bank = build({"fiber": 20}, british={"fibre": 20}, word_list={"fiber", "fibre"})
    assert (bank["fiber"].role, bank["fibre"].role) == ("target", "guess")


def test_inflections_are_not_targets_except_five_letter_ing_forms():
    levels = dict.fromkeys(["bake", "bakes", "baked", "baking", "go", "going"], 10)
    assert targets(levels) == {"bake", "going"}


def test_outside_wordnet_only_everyday_words_and_irregular_verbs_are_targets():
    assert targets({"their": 10, "froze": 35, "lemme": 35}, senses={}) == {"their", "froze"}


@pytest.mark.parametrize(
    "warning",
    [
        {"word_list": ()},
        {"naughty": {"crane"}},
        {"senses": {"crane": [THING, Sense("noun", "a person", offensive=True)]}},
        {"labels": Labels(dropped=frozenset({"crane"}))},
    ],
)
def test_any_warning_keeps_a_word_from_being_a_target_but_not_a_guess(warning):
    assert build({"crane": 10}, **warning)["crane"] == BankWord("crane", "guess", 10)


def test_a_vulgar_word_is_a_guess_of_the_rarest_level():
    bank = build({"crane": 10}, labels=Labels(vulgar=frozenset({"crane"})))
    assert bank["crane"] == BankWord("crane", "guess", 95)


def test_slurs_are_blocked_whether_or_not_a_source_has_them():
    bank = build({"crane": 10}, labels=Labels(slurs=frozenset({"crane", "zzzz"})))
    assert {text: word.role for text, word in bank.items()} == {
        "crane": "blocked",
        "zzzz": "blocked",
    }


def test_an_added_word_skips_the_filters_and_our_definition_beats_wordnets():
    labels = Labels(added=frozenset({"gecko"}), definitions={"gecko": "noun: a lizard"})
    gecko = build({"gecko": 50}, labels=labels)["gecko"]
    assert (gecko.role, gecko.definition) == ("target", "noun: a lizard")


@pytest.mark.parametrize(
    "labels",
    [
        Labels(added=frozenset({"gekco"})),
        Labels(dropped=frozenset({"gekco"})),
        Labels(vulgar=frozenset({"gekco"})),
        Labels(definitions={"gekco": "noun: a lizard"}),
    ],
)
def test_a_misspelt_label_stops_the_build(labels):
    with pytest.raises(BuildError, match="gekco"):
        build({"gecko": 50}, labels=labels)
