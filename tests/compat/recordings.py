"""The recorded releases, and comparing today's output with a recording."""

import csv
from pathlib import Path

RELEASES = [dump.parent for dump in sorted(Path(__file__).parent.glob("*/database.sql"))]
assert RELEASES, "There is no recorded release."


def as_recorded(actual, recorded):
    """`actual` without the fields added since, and with "<type>" where the recording has that."""
    if isinstance(recorded, dict) and isinstance(actual, dict):
        return {key: as_recorded(actual[key], recorded[key]) for key in recorded if key in actual}
    if isinstance(recorded, list) and isinstance(actual, list) and len(actual) == len(recorded):
        return list(map(as_recorded, actual, recorded))
    return recorded if recorded == f"<{type(actual).__name__}>" else actual


def missing_rows(file, exported):
    """The rows of a recorded export that today's lacks."""
    recorded = list(csv.DictReader(file.read_text().splitlines()))
    rows = [as_recorded(row, recorded[0]) for row in csv.DictReader(exported.splitlines())]
    return [row for row in recorded if row not in rows]
