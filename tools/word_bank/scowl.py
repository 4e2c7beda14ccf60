"""SCOWL: English words by familiarity level, from 10 (commonest) to 95."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tools.word_bank.errors import BuildError

MAX_LEVEL = 70
AMERICAN_DIALECTS = ("english", "american")


@dataclass(frozen=True)
class Scowl:
    """Each word's lowest level, in any dialect and in American spelling."""

    levels: dict[str, int]
    american_levels: dict[str, int]


def read_scowl(directory: Path) -> Scowl:
    files = [(int(path.suffix[1:]), path) for path in directory.glob("*-words.[0-9][0-9]")]
    if not files:
        raise BuildError(
            f"No SCOWL word lists in {directory}. Run `apt-get install scowl`, or pass --scowl."
        )
    scowl = Scowl({}, {})
    for level, path in sorted(files):
        if level > MAX_LEVEL:
            break
        is_american = path.stem.removesuffix("-words") in AMERICAN_DIALECTS
        for word in _without_accents(path.read_text(encoding="utf-8")).split():
            scowl.levels.setdefault(word, level)
            if is_american:
                scowl.american_levels.setdefault(word, level)
    return scowl


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
