"""The shapes of the readership chart, in a box one unit wide a day and 100 high."""

import math
from datetime import date, timedelta
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.results.readership import Readers

# From the foot of a bar to its top.
SERIES = {
    "yesterday": _("Back from yesterday"),
    "week": _("Back this week"),
    "earlier": _("Back after longer"),
    "new": pgettext_lazy("readers", "New"),
    "unknown": pgettext_lazy("readers", "Not known"),
}
GRID_LINES = 4


def _grid_step(most: int) -> int:
    """The least round number of which GRID_LINES reach the tallest bar."""
    needed = max(1, math.ceil(most / GRID_LINES))
    power = 10 ** (len(str(needed)) - 1)
    return int(next(power * each for each in (1, 2, 3, 5, 10) if power * each >= needed))


def chart(days: list[Readers], first: date, length: int) -> dict[str, Any]:
    step = _grid_step(max((max(day.begun, day.finished) for day in days), default=0))
    scale = 100 / (step * GRID_LINES)
    # A year's bars are too thin for gaps.
    width = 0.76 if length < 100 else 1
    paths = dict.fromkeys([*SERIES, "finished"], "")
    for day in days:
        left, foot = (day.date - first).days + (1 - width) / 2, 100.0
        for name in SERIES:
            if height := getattr(day, name) * scale:
                paths[name] += f"M{left:g} {foot:.2f}v{-height:.2f}h{width}v{height:.2f}z"
                foot -= height
        # The step of no length draws a dot where there is only one day.
        pen = "L" if paths["finished"] else "M"
        paths["finished"] += f"{pen}{left + width / 2:g} {100 - day.finished * scale:.2f}h0"
    return {
        "length": length,
        "paths": paths,
        "grid": [(100 - 100 * at // GRID_LINES, step * at) for at in range(GRID_LINES + 1)],
        "dates": [first + timedelta(offset) for offset in (0, length // 2, length - 1)],
    }
