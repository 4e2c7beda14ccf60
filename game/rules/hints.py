"""Hints for the last two tries. Each depends only on the answer and the guesses before it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.words import MAX_TRIES

GUESSES_BEFORE_HINTS = MAX_TRIES - 2


@dataclass(frozen=True)
class Hint:
    letter: str
    position: int | None = None


def is_offered(answer: str, guesses: Sequence[str]) -> bool:
    return GUESSES_BEFORE_HINTS <= len(guesses) < MAX_TRIES and answer not in guesses


def next_hint(answer: str, guesses: Sequence[str]) -> Hint | None:
    """A letter not yet found, or else a position; on the last try, always a position.

    None means that there is nothing left to tell.
    """
    unplaced = [
        Hint(letter, position)
        for position, letter in enumerate(answer)
        if all(guess[position] != letter for guess in guesses)
    ]
    if len(guesses) > GUESSES_BEFORE_HINTS:
        earlier = next_hint(answer, guesses[:GUESSES_BEFORE_HINTS])
        return next((hint for hint in unplaced if hint != earlier), None)
    if unfound := set(answer).difference(*guesses):
        # Alphabetical, so that the choice says nothing of where the letter stands.
        return Hint(min(unfound))
    return next(iter(unplaced), None)
