"""A language's spellings grouped by their tiles, with the slow stage kept in the cache."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Container
from pathlib import Path

from game.rules.languages import LANGUAGES
from game.rules.words import DEFAULT_LENGTH
from tools.language_banks import hunspell, packages, sources

# The tiles of each word, then its spellings with their Zipf values, the likeliest first.
Lexicon = dict[str, dict[str, float]]


def read_lexicon(code: str, cache: Path) -> Lexicon:
    spellings = _cached_spellings(code, cache)
    lexicon: Lexicon = defaultdict(dict)
    # Frequencies ignore case and read ß as ss, so a tie goes to the plainer spelling.
    for spelling in sorted(spellings, key=lambda word: (-spellings[word], word.istitle(), word)):
        if tiles := tiles_of(spelling, code):
            lexicon[tiles][spelling] = spellings[spelling]
    return dict(lexicon)


def tiles_of(spelling: str, code: str, lengths: Container[int] = (DEFAULT_LENGTH,)) -> str | None:
    """None unless the spelling fills a row with the language's own letters."""
    language = LANGUAGES[code]
    tiles = language.fold(spelling)
    fits = len(tiles) in lengths and language.letters.issuperset(tiles)
    return tiles if fits and spelling.isalpha() else None


def _cached_spellings(code: str, cache: Path) -> dict[str, float]:
    # These modules hold the checksums and all that is done with the sources.
    recipe = b"".join(Path(str(m.__file__)).read_bytes() for m in (hunspell, packages, sources))
    path = cache / f"spellings-{code}-{hashlib.sha256(recipe).hexdigest()[:12]}.json"
    if not path.exists():
        unfinished = path.with_suffix(".part")
        unfinished.write_text(json.dumps(sources.read_spellings(code, cache)))
        unfinished.replace(path)
    return dict(json.loads(path.read_text()))
