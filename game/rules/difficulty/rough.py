"""An instant estimate of par from spelling and familiarity, fitted to the full model's output."""

from functools import cache

from game.rules.difficulty.calibration import par
from game.rules.difficulty.traits import traits_of


def rough_difficulty(text: str, familiarity: int) -> float:
    return par(rough_line(len(text)), traits_of(text, familiarity)._asdict())


@cache
def rough_line(length: int) -> str:
    return f"rough-{length}"
