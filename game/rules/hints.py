"""Hints for the last two tries. Each depends only on the answer and the guesses before it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.words import MAX_TRIES

HINTED_TRIES = 2
GUESSES_BEFORE_HINTS = MAX_TRIES - HINTED_TRIES


@dataclass(frozen=True)
class Hint:
    letter: str
    position: int | None = None


def is_offered(answer: str, guesses: Sequence[str], max_tries: int = MAX_TRIES) -> bool:
    return max_tries - HINTED_TRIES <= len(guesses) < max_tries and answer not in guesses


def next_hint(answer: str, guesses: Sequence[str], max_tries: int = MAX_TRIES) -> Hint | None:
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
