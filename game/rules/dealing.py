"""Choosing a word: for a practice game, or for a day that nobody scheduled."""

import math
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from random import Random
from statistics import fmean

MAX_SKILL = 1.5


def _clamp(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


def deal_practice(
    difficulties: Mapping[str, float], avoid: Sequence[str], skill: float, random: Random
) -> str:
    """Draw a word that suits `skill`. `avoid` lists first the words that matter most to avoid."""
    avoided = [word for word in dict.fromkeys(avoid) if word in difficulties]
    words = sorted(difficulties.keys() - avoided) or avoided[len(avoided) // 2 :]
    typical = fmean(difficulties[word] for word in words)
    # Both clamps keep variety: no word is ever out of reach, and no outlier takes over.
    tilt = 2 * _clamp(skill, MAX_SKILL)
    weights = [math.exp(tilt * _clamp(difficulties[word] - typical, 0.75)) for word in words]
    return random.choices(words, weights)[0]


def deal_daily(
    targets: Collection[str],
    uses: Mapping[str, list[date]],
    day: date,
    today: date,
    random: Random,
    *,
    varied: bool = False,
) -> str:
    """Draw an unused target, else the one used farthest from `day`, else one scheduled ahead.

    `varied` draws from the farther half, so that a second round cannot be read off the first.
    """
    if unused := [word for word in targets if word not in uses]:
        return random.choice(unused)
    if played := [word for word in targets if max(uses[word]) <= today]:
        # For today this is the least recently used. A missed day has uses on both sides.
        played.sort(key=lambda word: min(abs(use - day) for use in uses[word]), reverse=True)
        return random.choice(played[: len(played) // 2 + 1]) if varied else played[0]
    # At random, so that the choice says nothing of the order of the days to come.
    return random.choice(list(targets))
