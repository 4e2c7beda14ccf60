"""The fitted lines that turn a word's terms into par. `tools.fit_difficulty` writes them."""

import json
from collections.abc import Mapping
from functools import cache
from operator import mul
from pathlib import Path

COEFFICIENTS = Path(__file__).with_name("coefficients.json")
EASIEST, HARDEST = 2.5, 6.5


def par(line: str, terms: Mapping[str, float]) -> float:
    """Apply the named line, and give the result as players see it."""
    intercept, slopes = _line(line)
    tries = intercept + sum(map(mul, slopes.values(), map(terms.__getitem__, slopes)))
    return round(min(max(tries, EASIEST), HARDEST), 1)


@cache
def _line(name: str) -> tuple[float, dict[str, float]]:
    slopes: dict[str, float] = json.loads(COEFFICIENTS.read_text())[name]
    return slopes.pop("intercept"), slopes
