import random
import string

import pytest

from game.rules.patterns import encode, pattern_count, score_all, score_pairs
from game.rules.scoring import score
from game.rules.words import LENGTHS
from tests.support.patterns import pattern_of

# Three letters make nearly every word repeat some, which is where scorers go wrong.
ALPHABETS = ["abz", string.ascii_lowercase]


def random_words(count, length, alphabet):
    chance = random.Random(f"{count} {length}")
    return ["".join(chance.choices(alphabet, k=length)) for _ in range(count)]


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize("shape", [(30, 70), (70, 30)])
def test_every_pair_scores_as_the_plain_scorer_does(length, alphabet, shape):
    guesses, answers = (random_words(count, length, alphabet) for count in shape)
    expected = [[pattern_of(score(answer, guess)) for answer in answers] for guess in guesses]
    assert score_all(encode(guesses), encode(answers)).tolist() == expected


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_row_by_row_scores_as_the_plain_scorer_does(length, alphabet):
    words = random_words(1000, length, alphabet)
    guesses, answers = words[:500], words[500:]
    expected = [pattern_of(score(*pair)) for pair in zip(answers, guesses, strict=True)]
    assert score_pairs(encode(guesses), encode(answers)).tolist() == expected


@pytest.mark.parametrize("length", LENGTHS)
def test_all_green_is_the_highest_pattern(length):
    word = encode(["z" * length])
    assert score_all(word, word).item() == pattern_count(length) - 1


def test_no_words_give_an_empty_table():
    assert score_all(encode(["crane"]), encode([])).shape == (1, 0)
    assert score_all(encode([]), encode(["crane"])).shape == (0, 1)


@pytest.mark.parametrize("words", [["four", "sixsix"], ["Crane"], ["café"], ["a b c"]])
def test_uneven_or_foreign_words_are_refused(words):
    with pytest.raises(ValueError, match="one length"):
        encode(words)
