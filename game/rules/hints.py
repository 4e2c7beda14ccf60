"""Hints for the last two tries. Each depends only on the answer and the guesses before it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.words import MAX_TRIES

HINTED_TRIES = 2


@dataclass(frozen=True)
class Hint:
    letter: str
    position: int | None = None

    def is_true_of(self, word: str) -> bool:
        if self.position is None:
            return self.letter in word
        return word[self.position] == self.letter


@dataclass(frozen=True, kw_only=True)
class ShownHint(Hint):
    try_number: int


def is_offered(answer: str, guesses: Sequence[str], max_tries: int) -> bool:
    return max_tries - HINTED_TRIES <= len(guesses) < max_tries and answer not in guesses


def next_hint(answer: str, guesses: Sequence[str], max_tries: int) -> Hint | None:
    """A letter not yet found, or else a position; on the last try, always a position.

    None means that there is nothing left to tell.
    """
    unplaced = [
        Hint(letter, position)
        for position, letter in enumerate(answer)
        if all(guess[position] != letter for guess in guesses)
    ]
    if len(guesses) > max_tries - HINTED_TRIES:
        earlier = next_hint(answer, guesses[: max_tries - HINTED_TRIES], max_tries)
        return next((hint for hint in unplaced if hint != earlier), None)
    if unfound := set(answer).difference(*guesses):
        # Alphabetical, so that the choice says nothing of where the letter stands.
        return Hint(min(unfound))
    return next(iter(unplaced), None)


def fault(hint: ShownHint, answer: str, guesses: Sequence[str]) -> str | None:
    """Say why a game of six tries cannot have had a hint, or None if it can."""
    earlier = guesses[: max(0, hint.try_number - 1)]
    if len(earlier) != hint.try_number - 1 or not is_offered(answer, earlier, MAX_TRIES):
        return f"This game offered no hint on try {hint.try_number}."
    if len(hint.letter) != 1:
        return "A hint names one letter."
    if hint.position is not None and hint.position not in range(len(answer)):
        return f"A hint's position is from 0 to {len(answer) - 1}, or null."
    if not hint.is_true_of(answer):
        return f"The hint for try {hint.try_number} is not true of the answer."
    return None
