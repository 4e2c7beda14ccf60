"""The words and the schedule as CSV that a spreadsheet keeps as text and the importer reads."""

import csv
import io
from collections.abc import Iterable, Sequence

from game.models import Edition, Puzzle
from game.rules.wordlist.cells import tidy
from game.rules.wordlist.shielding import shield
from game.words import dictionary, homographs
from game.worker import cache


def words_csv(role: str | None = None, *, edition: Edition | None = None) -> str:
    """The words as the edition sees them. WERE and WE'RE have a row each."""
    rows = (
        (shield(entry.text), word.role, word.difficulty, _text(word.definition), display)
        for entry in dictionary.entries(cache.or_main(edition))
        for word in homographs.split(entry.text, homographs.state_of(entry))
        if not role or word.role == role
        for display in [shield(word.display or entry.text)]
    )
    return as_csv(("word", "role", "difficulty", "definition", "display"), rows)


def schedule_csv(*, edition: Edition | None = None) -> str:
    days = Puzzle.everywhere.of(edition).dailies().order_by("date")
    rows = (
        (day, shield(word), _text(clue), _text(note), shield(spelling or word))
        for day, word, clue, note, spelling in days.values_list(
            "date", "answer__text", "clue", "note", "spelling"
        )
    )
    return as_csv(("date", "word", "clue", "note", "display"), rows)


def _text(text: str) -> str:
    return shield(tidy(text))


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return csv_lines([header]) + csv_lines(rows)


def csv_lines(rows: Iterable[Sequence[object]]) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(rows)
    return output.getvalue()
