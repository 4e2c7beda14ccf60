"""The usual game: the English bank's lengths, and six tries."""

import re

LANGUAGE = "en"
MIN_LENGTH = 4
MAX_LENGTH = 8
DEFAULT_LENGTH = 5
LENGTHS = range(MIN_LENGTH, MAX_LENGTH + 1)
MAX_TRIES = 6
# What a lost game counts as, in difficulties and histograms.
FAILED_TRIES = MAX_TRIES + 1

_WORD = re.compile(f"[a-z]{{{MIN_LENGTH},{MAX_LENGTH}}}")


def fits_english_bank(text: str) -> bool:
    """Whether it has that bank's letters and one of its lengths, and so can be rated."""
    return _WORD.fullmatch(text) is not None
