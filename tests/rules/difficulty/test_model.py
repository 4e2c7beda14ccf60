import numpy as np
import pytest

from game.rules.difficulty import model
from game.rules.difficulty.model import estimate, family_sizes, measure
from game.rules.difficulty.openers import OPENERS
from game.rules.difficulty.rough import rough_difficulty
from game.rules.difficulty.traits import looks_inflected
from game.rules.difficulty.vocabulary import VocabularyWord
from game.rules.words import LENGTHS, fits_english_bank
from tools.fit_difficulty import read_bank
from tools.word_bank.fixtures import FIXTURES

FEW = 40
FAMILY = [VocabularyWord(first + "ight", 10, True) for first in "flmnrst"]


@pytest.fixture(scope="module")
def bank():
    return list(read_bank(FIXTURES))


def simulated(word, vocabulary):
    return measure([word], vocabulary, FEW)[0]["simulated"]


def test_a_word_is_rated_the_same_alone_as_among_others():
    rare = [
        VocabularyWord("wight", 70, False),
        VocabularyWord("bight", 70, False),
        VocabularyWord("planet", 10, True),
    ]
    words = [*rare, *FAMILY, FAMILY[0]]

    assert measure(words, FAMILY, FEW) == [measure([word], FAMILY, FEW)[0] for word in words]


def test_a_new_word_is_rated_as_it_will_be_once_in_the_bank():
    new = VocabularyWord("wight", 50, True)

    assert measure([new], FAMILY, FEW) == measure([new], [new, *reversed(FAMILY)], FEW)


@pytest.mark.parametrize(
    "edited", [VocabularyWord("light", 10, False), VocabularyWord("light", 70, True)]
)
def test_an_edited_word_does_not_compete_with_its_stored_copy(edited):
    assert simulated(edited, [VocabularyWord("light", 10, True)]) == 2


def test_players_know_rare_words_only_if_they_are_targets():
    word = VocabularyWord("light", 10, True)

    assert simulated(word, [VocabularyWord("wight", 70, False)]) == 2
    assert simulated(word, [VocabularyWord("wight", 70, True)]) > 2


def test_players_know_only_the_readiest_words_of_a_huge_bank(monkeypatch):
    word, common, rare = (
        VocabularyWord("wight", 50, True),
        FAMILY[0],
        VocabularyWord("zight", 50, True),
    )
    expected = simulated(word, [common])
    assert simulated(word, [rare, common]) > expected

    monkeypatch.setattr(model, "MOST_KNOWN", 1)

    assert simulated(word, [rare, common]) == expected


@pytest.mark.parametrize("size", [0, 1, 3])
def test_tiny_banks_and_odd_words_get_a_sane_par_to_one_decimal(size):
    common = [*FAMILY[:3], VocabularyWord("adieu", 10, True)]
    odd = [VocabularyWord(letter * length, 95, False) for letter in "eq" for length in range(4, 9)]

    pars = estimate([*common, *odd], FAMILY[:size], players=FEW)

    # Well inside the range that par is clamped to, so that a wild figure cannot hide behind it.
    assert pars[:4] == pytest.approx([3.4] * 4, abs=0.45)
    assert pars[4:9] == pytest.approx([3.4, 3.5, 3.6, 3.7, 3.7], abs=0.25)
    assert pars[9:] == pytest.approx([3.9, 4.1, 4.2, 4.3, 4.4], abs=0.25)
    assert pars == [round(par, 1) for par in pars]


@pytest.mark.parametrize(
    ("text", "familiarity", "par"),
    [("adieu", 10, 3.8), ("fight", 10, 4.2), ("eeee", 95, 5.5), ("qqqqqqqq", 95, 4.5)],
)
def test_the_rough_estimate_of_a_common_or_an_odd_word(text, familiarity, par):
    assert rough_difficulty(text, familiarity) == pytest.approx(par, abs=0.25)


def test_a_word_off_the_scale_gets_the_hardest_par():
    assert rough_difficulty("qqqq", 95) == 6.5


def test_no_words_get_no_ratings():
    assert estimate([], FAMILY) == []


def test_common_letters_are_easier_than_rare_and_repeated_ones(bank):
    words = [VocabularyWord(text, 35, True) for text in ("stale", "chunk", "jazzy")]

    for easy, middling, hard in (
        estimate(words, bank),
        [rough_difficulty(word.text, word.familiarity) for word in words],
    ):
        assert easy + 0.3 < middling < hard - 0.3


@pytest.mark.parametrize("length", LENGTHS)
def test_targets_vary_in_par_and_the_rough_estimate_follows(bank, length):
    targets = [word for word in bank if word.is_target and len(word.text) == length][::5]

    full = np.array(estimate(targets, bank, players=2 * FEW))
    rough = np.array([rough_difficulty(word.text, word.familiarity) for word in targets])

    assert 3.4 < full.mean() < 4.8
    assert len(set(full)) >= 7
    assert abs((rough - full).mean()) < 0.1
    assert np.corrcoef(rough, full)[0, 1] > 0.4


@pytest.mark.parametrize("length", LENGTHS)
def test_openers_are_words_of_their_length(length):
    assert {len(word) for word in OPENERS[length] if fits_english_bank(word)} == {length}
    assert all(map(fits_english_bank, OPENERS[length]))


def test_a_family_counts_the_word_itself_once_and_no_plurals():
    known = ["batch", "catch", "match", "march", "bats", "cats"]

    assert family_sizes(["match", "latch", "crane", "mats"], known) == [3, 4, 1, 1]


def test_plurals_and_past_tenses_look_inflected():
    words = ["cats", "baked", "glass", "breed", "bonus", "basis", "crane"]

    assert list(filter(looks_inflected, words)) == ["cats", "baked"]
