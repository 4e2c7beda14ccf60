from hypothesis import assume, given
from hypothesis import strategies as st

from game.rules.hints import Hint, next_hint

words = st.text("abcde", min_size=4, max_size=4)


def test_the_first_hint_is_a_letter_not_yet_found():
    assert next_hint("crane", ["slate"] * 4, 6) == Hint("c")


def test_the_first_hint_is_a_position_when_every_letter_is_known():
    assert next_hint("crane", ["crate", "nasty", "crate", "crate"], 6) == Hint("n", 3)


def test_the_second_hint_is_a_position():
    assert next_hint("crane", ["candy"] * 5, 6) == Hint("r", 1)


def test_there_is_no_hint_when_every_position_has_been_green():
    assert next_hint("crane", ["crate", "plank", "crate", "crate"], 6) is None


@given(words, st.lists(words, min_size=5, max_size=5))
def test_each_hint_is_true_and_new(answer, guesses):
    assume(answer not in guesses)
    first, second = next_hint(answer, guesses[:4], 6), next_hint(answer, guesses, 6)
    assert second is None or second != first
    for hint, played in [(first, guesses[:4]), (second, guesses)]:
        if hint and hint.position is None:
            assert hint.letter in answer
            assert hint.letter not in "".join(played)
        elif hint:
            assert answer[hint.position] == hint.letter
            assert all(guess[hint.position] != hint.letter for guess in played)
