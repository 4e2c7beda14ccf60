"""Refit the difficulty model: python -m tools.fit_difficulty HUMAN_GUESSES.csv

Rebuild the fixtures afterwards, so that they hold the new model's ratings.
"""

import argparse
import csv
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.rules.difficulty.calibration import COEFFICIENTS
from game.rules.difficulty.model import FULL_LINE, measure
from game.rules.difficulty.rough import rough_line
from game.rules.difficulty.traits import LETTER_COUNTS, RAREST, Traits, looks_inflected, pairs_of
from game.rules.difficulty.vocabulary import KNOWN_FAMILIARITY, VocabularyWord
from game.rules.words import LENGTHS
from tools.word_bank.fixtures import FIXTURES

FULL_TERMS = ("simulated", "family", "pairs", "repeats", "rarity", "ends_in_y")
# Fitting the rough line on every target and a few of the rest favours the words that are played.
OTHERS_STEP = 10

Floats = NDArray[np.float64]
Rows = Sequence[Mapping[str, float]]


def read_bank(folder: Path) -> dict[VocabularyWord, float | None]:
    """Return the fixtures' unblocked words, each with its stored difficulty."""
    return {
        VocabularyWord(word["text"], word["familiarity"], word["role"] == "target"): word.get(
            "difficulty"
        )
        for path in sorted(folder.glob("words-*.json"))
        for word in (row["fields"] for row in json.loads(path.read_text()))
        if word["role"] != "blocked"
    }


def read_humans(path: Path, bank: Sequence[VocabularyWord]) -> tuple[list[VocabularyWord], Floats]:
    """Return the words of a file with word, date and mean_guesses columns, oldest first."""
    with path.open(newline="") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: row["date"])
    entries = {word.text: word for word in bank}
    words = [entries.get(row["word"], VocabularyWord(row["word"], RAREST, False)) for row in rows]
    return words, np.array([float(row["mean_guesses"]) for row in rows])


def count_letters(bank: Sequence[VocabularyWord], length: int) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for text, familiarity, _ in bank:
        if len(text) == length and familiarity <= KNOWN_FAMILIARITY and not looks_inflected(text):
            counts.update([*text, *pairs_of(text)])
    return dict(sorted(counts.items()))


def design(rows: Rows, names: Sequence[str]) -> Floats:
    """Return a column of ones, then a column for each named term."""
    return np.array([[1.0, *(row[name] for name in names)] for row in rows])


def solve(columns: Floats, tries: Floats) -> Floats:
    return np.asarray(np.linalg.lstsq(columns, tries)[0], dtype=np.float64)


def fit_line(rows: Rows, names: Sequence[str], tries: Floats) -> dict[str, float]:
    fitted = solve(design(rows, names), tries).round(4).tolist()
    return dict(zip(("intercept", *names), fitted, strict=True))


def fit_lines(
    bank: Sequence[VocabularyWord], words: Sequence[VocabularyWord], tries: Floats
) -> dict[str, dict[str, float]]:
    lines = {FULL_LINE: fit_line(measure(words, bank), FULL_TERMS, tries)}
    for length in LENGTHS:
        pool = [word for word in bank if len(word.text) == length]
        sample = [word for n, word in enumerate(pool) if word.is_target or n % OTHERS_STEP == 0]
        rows = measure(sample, pool)
        full = design(rows, FULL_TERMS) @ np.array(list(lines[FULL_LINE].values()))
        lines[rough_line(length)] = fit_line(rows, Traits._fields, full)
    return lines


def write_table(path: Path, table: Mapping[str, object]) -> None:
    lines = (f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in table.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def data_arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("humans", type=Path, help="CSV with columns word, date and mean_guesses")
    parser.add_argument("--fixtures", type=Path, default=FIXTURES, help="folder of the word bank")
    return parser


def main() -> None:
    options = data_arguments(__doc__).parse_args()
    bank = list(read_bank(options.fixtures))
    words, tries = read_humans(options.humans, bank)
    # Written first, because measuring a word reads these counts.
    write_table(LETTER_COUNTS, {str(length): count_letters(bank, length) for length in LENGTHS})
    write_table(COEFFICIENTS, fit_lines(bank, words, tries))
    print(COEFFICIENTS.read_text(), end="")


if __name__ == "__main__":
    main()
