"""Writes the bank as Django fixtures: one file a length, one word a line, so diffs stay small."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from tools.word_bank.bank import BankWord


def write_fixture(words: Iterable[BankWord], length: int, directory: Path) -> Path:
    lines = ",\n".join(_line(word) for word in words)
    directory.mkdir(parents=True, exist_ok=True)
    path = directory / f"words-{length}.json"
    path.write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")
    return path


def _line(word: BankWord) -> str:
    fields = asdict(word)
    if not word.definition:
        del fields["definition"]
    return json.dumps({"model": "game.word", "fields": fields}, separators=(",", ":"))
