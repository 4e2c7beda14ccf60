from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.scoring import score

# Few letters, so that repeats are common.
pairs = st.integers(4, 8).flatmap(
    lambda length: st.tuples(*[st.text("abcd", min_size=length, max_size=length)] * 2)
)


@pytest.mark.parametrize(
    ("answer", "guess", "colors"),
    [
        ("style", "hello", "xyxgx"),
        ("apple", "allee", "gyxxg"),
        ("those", "geese", "xxxgg"),
        ("dread", "added", "yyxyg"),
        ("lucid", "livid", "gxxgg"),
        ("craft", "abate", "xxgyx"),
        ("float", "balsa", "xyyxx"),
        ("crane", "crane", "ggggg"),
        ("crane", "moist", "xxxxx"),
    ],
)
def test_worked_examples(answer, guess, colors):
    assert score(answer, guess) == colors


@given(pairs)
def test_green_marks_exactly_the_matching_positions(pair):
    answer, guess = pair
    assert [color == "g" for color in score(answer, guess)] == list(map(str.__eq__, answer, guess))


@given(pairs)
def test_a_letter_is_coloured_as_often_as_both_words_hold_it(pair):
    answer, guess = pair
    marks = zip(guess, score(answer, guess), strict=True)
    assert Counter(letter for letter, color in marks if color != "x") == (
        Counter(answer) & Counter(guess)
    )


@given(pairs)
def test_yellows_go_to_the_leftmost_copies(pair):
    answer, guess = pair
    marks = list(zip(guess, score(answer, guess), strict=True))
    for letter in set(guess):
        assert "xy" not in "".join(c for given, c in marks if given == letter and c != "g")
