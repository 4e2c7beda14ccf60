"""The recorded releases, and comparing today's output with a recording."""

import csv
from pathlib import Path

import pytest

RELEASES = [dump.parent for dump in sorted(Path(__file__).parent.glob("*/database.sql"))]
assert RELEASES, "There is no recorded release."
# After everything that was played from noon, and before the class's code ends.
ASKED_AT = "2027-01-04T12:14:00Z"


def for_releases_with(file):
    """Runs a module's tests for each release whose recording has that file."""
    releases = [release for release in RELEASES if (release / file).exists()]
    assert releases, f"No recorded release has {file}."
    return pytest.mark.parametrize("release", releases, ids=lambda each: each.name, scope="module")


def as_recorded(actual, recorded):
    """`actual` without the fields added since, and with "<type>" where the recording has that."""
    if isinstance(recorded, dict) and isinstance(actual, dict):
        return {key: as_recorded(actual[key], recorded[key]) for key in recorded if key in actual}
    if isinstance(recorded, list) and isinstance(actual, list) and len(actual) == len(recorded):
        return list(map(as_recorded, actual, recorded))
    return recorded if recorded == f"<{type(actual).__name__}>" else actual


def rows_lacking(was, exported):
    """The rows of a recorded export that today's lacks."""
    recorded = list(csv.DictReader(was.splitlines()))
    rows = [as_recorded(row, recorded[0]) for row in csv.DictReader(exported.splitlines())]
    return [row for row in recorded if row not in rows]


def missing_rows(file, exported):
    return rows_lacking(file.read_text(), exported)
