import pytest

from tools.word_bank.definitions import define, find_fault, is_circular, shorten
from tools.word_bank.wordnet import Sense

BIRD = Sense("noun", "a wading bird", uses=10)


def test_the_most_used_sense_wins_whatever_its_place():
    assert define("crane", [Sense("noun", "a hoist", uses=2), BIRD]) == "noun: a wading bird"


def test_a_common_second_part_of_speech_is_shown_after_the_first():
    senses = [Sense("verb", "stretch the neck", uses=5), BIRD]
    assert define("crane", senses) == "noun: a wading bird; verb: stretch the neck"


@pytest.mark.parametrize(
    "second",
    [
        Sense("verb", "stretch the neck", uses=1),
        Sense("verb", "move like a crane", uses=9),
        Sense("noun", "a hoist", uses=9),
    ],
    ids=["rare", "circular", "same part of speech"],
)
def test_a_poor_second_sense_is_left_out(second):
    assert define("crane", [BIRD, second]) == "noun: a wading bird"


def test_a_second_sense_is_left_out_when_both_would_not_fit():
    senses = [Sense("noun", "n" * 80, uses=9), Sense("verb", "v" * 80, uses=9)]
    assert define("crane", senses) == "noun: " + "n" * 80


@pytest.mark.parametrize(
    "rude",
    [Sense("noun", "a woman", uses=99, offensive=True), Sense("noun", "a sexual act", uses=99)],
)
def test_offensive_and_sexual_senses_are_passed_over(rude):
    assert define("crane", [rude, BIRD]) == "noun: a wading bird"


@pytest.mark.parametrize("gloss", ["any of several cranes", "very " * 30 + "long", "(an aside)"])
def test_an_unusable_main_sense_gives_nothing_rather_than_a_rare_one(gloss):
    assert define("crane", [Sense("noun", gloss), Sense("noun", "a hoist")]) == ""


def test_a_word_without_senses_has_no_definition():
    assert define("their", []) == ""


@pytest.mark.parametrize(
    "gloss",
    [
        'a tall bird; found in marshes; "a crane flew by"',
        "(zoology) a tall bird (genus Grus)",
        'a tall bird (usually heard as "krane")',
        "a tall bird: storks and herons",
    ],
)
def test_a_gloss_is_cut_to_its_first_statement(gloss):
    assert shorten(gloss) == "a tall bird"


@pytest.mark.parametrize(
    ("word", "meaning", "circular"),
    [
        ("bake", "cook by baking", True),
        ("carry", "be carried", True),
        ("stop", "the act of stopping", True),
        ("rate", "a degree of speed, rather high", False),
    ],
)
def test_forms_of_the_word_make_a_meaning_circular(word, meaning, circular):
    assert is_circular(word, meaning) is circular


@pytest.mark.parametrize(
    ("definition", "fault"),
    [
        ("", "not of the form"),
        ("a bird", "not of the form"),
        ("noun: a bird; also a hoist", "not of the form"),
        ("noun: a bird; noun: a hoist", "repeats"),
        ("noun: " + "a" * 135, "over 140"),
        ("verb: move like a crane", "the word itself"),
        ("noun: slang for a tall person", "unfit"),
    ],
)
def test_a_faulty_definition_is_explained(definition, fault):
    assert fault in find_fault("crane", definition)


def test_a_sound_definition_has_no_fault():
    assert find_fault("crane", "noun: a wading bird; verb: stretch the neck") is None
