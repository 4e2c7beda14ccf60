from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.alignment import align

words = st.text("abcá'", min_size=1, max_size=9)


@pytest.mark.parametrize(
    ("word", "attempt", "colors", "missing"),
    [
        ("believe", "believe", "ggggggg", ()),
        ("believe", "beleve", "gggggg", (3,)),
        ("believe", "beleive", "gggyygg", ()),
        ("believe", "believ", "gggggg", (6,)),
        ("believe", "b", "g", (1,)),
        ("knife", "nife", "gggg", (0,)),
        ("árbol", "arbol", "xgggg", ()),
        ("separate", "seperate", "gggxgggg", ()),
        ("until", "untill", "gggggx", ()),
        ("necessary", "neccesary", "gggxggggg", (6,)),
        ("animal", "aminal", "gygygg", ()),
        ("friend", "freind", "ggyygg", ()),
        ("of", "fo", "yy", ()),
        ("don't", "dont", "gggg", (3,)),
        ("light", "lit", "ggg", (2,)),
        ("cat", "dog", "xxx", ()),
    ],
)
def test_shows_where_an_attempt_went_wrong(word, attempt, colors, missing):
    assert align(word, attempt) == (colors, missing)


@given(words, words)
def test_only_the_word_itself_is_all_green_with_no_gap(word, attempt):
    colors, missing = align(word, attempt)
    assert len(colors) == len(attempt)
    assert set(missing) <= set(range(len(attempt) + 1))
    assert (set(colors) == {"g"} and not missing) == (word == attempt)
    assert align(word, word) == ("g" * len(word), ())


@given(words, words)
def test_greens_are_in_the_words_order_and_no_letter_is_credited_twice(word, attempt):
    marked = list(zip(attempt, align(word, attempt).colors, strict=True))
    rest = iter(word)
    assert all(letter in rest for letter, color in marked if color == "g")
    credited = Counter(letter for letter, color in marked if color != "x")
    assert credited == Counter(word) & Counter(attempt)


@given(words, st.data())
def test_one_slip_is_marked_in_one_place(word, data):
    at = data.draw(st.integers(0, len(word) - 1))
    before, letter, after = word[:at], word[at], word[at + 1 :]
    assert align(word, f"{before}z{letter}{after}") == ("g" * at + "x" + "g" * len(word[at:]), ())
    assert align(word, f"{before}z{after}") == ("g" * at + "x" + "g" * len(after), ())
    colors, (gap,) = align(word, before + after)
    assert colors == "g" * (len(word) - 1)
    assert word[:gap] + word[gap + 1 :] == before + after
    if after and after[0] != letter:
        swapped = before + after[0] + letter + after[1:]
        assert align(word, swapped) == ("g" * at + "yy" + "g" * len(after[1:]), ())
