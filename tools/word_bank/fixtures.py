"""Writes banks as Django fixtures: one file a length, one word a line, so diffs stay small."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path

from tools.word_bank.bank import BankWord

FIXTURES = Path(__file__).parents[2] / "fixtures"
# The slurs of the lengths that have no dictionary, where any other letters are a guess.
OTHER_LENGTHS = "words-other.json"


def write_fixture(words: Iterable[BankWord], path: Path) -> Path:
    rows = ({name: value for name, value in asdict(word).items() if value != ""} for word in words)
    return write_rows("game.word", rows, path)


def write_rows(model: str, rows: Iterable[Mapping[str, object]], path: Path) -> Path:
    lines = ",\n".join(
        json.dumps({"model": model, "fields": fields}, separators=(",", ":"), ensure_ascii=False)
        for fields in rows
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")
    return path


def write_childrens_words(bank: Iterable[BankWord], easy: frozenset[str], directory: Path) -> Path:
    """Only targets: the list of easy words has some that are unfit for a classroom."""
    lines = (f"{word.text}\n" for word in bank if word.role == "target" and word.text in easy)
    path = directory / "children.txt"
    path.write_text("".join(lines), encoding="utf-8", newline="\n")
    return path
