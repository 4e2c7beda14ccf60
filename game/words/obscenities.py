"""The words that an edition for children refuses. fixtures/README.md describes their lists."""

import functools
import re
from pathlib import Path

from django.conf import settings

from game.rules.languages import LANGUAGES


def is_obscene(tiles: str, code: str) -> bool:
    # An edition's own keyboard may have keys for accents that the language's tiles lack.
    return _pattern(code).fullmatch(LANGUAGES[code].fold(tiles)) is not None


@functools.cache
def _pattern(code: str) -> re.Pattern[str]:
    folder = Path(settings.FIXTURE_DIRS[0]) / "obscenities"
    text = "\n".join((folder / f"{name}.txt").read_text(encoding="utf-8") for name in ("any", code))
    entries = LANGUAGES[code].fold(re.sub("#.*", "", text)).split()
    # Repeating the last letter is the usual way to make a short word fill the row.
    return re.compile(f"(?:{'|'.join(entries)})(?<=(?P<last>.))(?P=last)*")
