"""Cleans a name: a member's, an edition's or a set's."""

import re
import unicodedata

# Persian, Indic scripts and emoji need these, though they are not seen themselves.
SHAPING = re.compile("[\u200c\u200d\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Unicode files these as letters, marks or symbols, and they draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0]")
_UNSEEN_CATEGORIES = {"Cc", "Cf", "Co", "Cs"}
# Far past any name's limit, and so not worth the time to clean.
_LONGEST_CLEANED = 1000


def _is_unseen(char: str) -> bool:
    is_unseen = unicodedata.category(char) in _UNSEEN_CATEGORIES or bool(_BLANKS.match(char))
    return is_unseen and not char.isspace() and not SHAPING.match(char)


def clean_name(typed: str) -> str:
    """One line, with single spaces and no control characters. The caller checks its length."""
    if len(typed) > _LONGEST_CLEANED:
        return typed
    seen = "".join(char for char in typed if not _is_unseen(char))
    return unicodedata.normalize("NFC", " ".join(seen.split()))
