"""The model-labelled lists in lists/, which correct what the filters get wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.rules.languages import ENGLISH
from game.rules.spelling import PLAYABLE_LENGTHS
from game.rules.words import LENGTHS
from tools.word_bank.definitions import find_fault
from tools.word_bank.errors import BuildError

LISTS = Path(__file__).parent / "lists"


@dataclass(frozen=True)
class Labels:
    slurs: frozenset[str] = frozenset()
    vulgar: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()
    added: frozenset[str] = frozenset()
    definitions: dict[str, str] = field(default_factory=dict)
    guesses: frozenset[str] = frozenset()


def read_labels(directory: Path = LISTS) -> Labels:
    labels = Labels(
        slurs=_read_words(directory / "slurs.txt", PLAYABLE_LENGTHS),
        vulgar=_read_words(directory / "vulgar.txt"),
        dropped=_read_words(directory / "dropped-targets.txt"),
        added=_read_words(directory / "added-targets.txt"),
        definitions=_read_definitions(sorted(directory.glob("definitions-*.txt"))),
        guesses=_read_words(directory / "added-guesses.txt"),
    )
    if clashes := labels.added & (labels.slurs | labels.vulgar | labels.dropped):
        raise BuildError(f"Both added as targets and ruled out: {', '.join(sorted(clashes))}.")
    return labels


def _read_words(path: Path, lengths: range = LENGTHS) -> frozenset[str]:
    return frozenset(
        _checked(word, place, lengths) for place, line in read_lines(path) for word in line.split()
    )


def _read_definitions(paths: list[Path]) -> dict[str, str]:
    definitions: dict[str, str] = {}
    for path in paths:
        for place, line in read_lines(path):
            word, _, definition = line.partition(" ")
            if _checked(word, place) in definitions:
                raise BuildError(f"{place}: {word} is defined twice.")
            if fault := find_fault(word, definition):
                raise BuildError(f"{place}: the definition of {word} {fault}.")
            definitions[word] = definition
    return definitions


def _checked(word: str, place: str, lengths: range = LENGTHS) -> str:
    if len(word) not in lengths or not ENGLISH.letters.issuperset(word):
        raise BuildError(f"{place}: {word!r} is not {lengths[0]} to {lengths[-1]} letters a to z.")
    return word


def read_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is more than a comment, after its place for an error to name."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if content := line.partition("#")[0].strip():
            yield f"{path.name}, line {number}", content
