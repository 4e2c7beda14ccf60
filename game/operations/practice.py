"""Practice games. They ignore the future schedule: leaving a word out would give it away."""

from collections.abc import Sequence
from random import Random, SystemRandom

from game import clock
from game.models import Puzzle
from game.models.puzzles import PUBLIC_IDS
from game.operations import bank, puzzles
from game.operations.puzzles import LivePuzzle, NoWords, UnknownWord
from game.rules.dealing import deal_practice
from game.rules.words import DEFAULT_LENGTH, LENGTHS

_random = SystemRandom()


def lengths() -> list[int]:
    """The lengths that have a target to deal."""
    return [length for length in LENGTHS if bank.targets(length)]


def _words_to_avoid(seen: Sequence[int]) -> list[str]:
    today = clock.today()
    todays = Puzzle.objects.filter(date=today).values_list("answer__text", flat=True)
    # A number too large for the database would fail the query.
    ids = [public_id for public_id in seen if public_id in PUBLIC_IDS]
    played = Puzzle.objects.filter(public_id__in=ids).exclude(date__gt=today)
    words = dict(played.values_list("public_id", "answer__text"))
    return [*todays, *(words[public_id] for public_id in seen if public_id in words)]


def _targets(length: int | None) -> dict[str, float]:
    for wanted in [length] if length else [DEFAULT_LENGTH, *LENGTHS]:
        if targets := bank.targets(wanted):
            return targets
    raise NoWords


def deal(
    seen: Sequence[int] = (), skill: float = 0, length: int | None = None, random: Random = _random
) -> LivePuzzle:
    """Deal a target. `seen` holds the ids of recent games, the newest first."""
    avoid = _words_to_avoid(seen)
    try:
        return puzzles.for_word(deal_practice(_targets(length), avoid, skill, random))
    except UnknownWord:
        # The word was blocked within the last second, and this worker had not noticed.
        bank.forget()
        return deal(seen, skill, length, random)
