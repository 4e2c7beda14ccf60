"""What counts as a word, and the shape of a game."""

import re

LANGUAGE = "en"
MIN_LENGTH = 4
MAX_LENGTH = 8
DEFAULT_LENGTH = 5
LENGTHS = range(MIN_LENGTH, MAX_LENGTH + 1)
MAX_TRIES = 6
# What a lost game counts as, in difficulties and histograms.
FAILED_TRIES = MAX_TRIES + 1

WORD_PATTERN = f"[a-z]{{{MIN_LENGTH},{MAX_LENGTH}}}"
_WORD = re.compile(WORD_PATTERN)


def normalize(typed: str) -> str:
    return typed.strip().lower()


def is_well_formed(text: str) -> bool:
    return _WORD.fullmatch(text) is not None
