"""The words and the schedule as CSV that a spreadsheet keeps as text and the importer reads."""

import csv
import io
from collections.abc import Iterable, Sequence

from game.models import Puzzle, Word
from game.rules.wordlist.cells import tidy
from game.rules.wordlist.shielding import shield


def words_csv(role: str | None = None) -> str:
    words = Word.objects.filter(role=role) if role else Word.objects.all()
    rows = words.order_by("text").values_list("text", "role", "difficulty", "definition")
    return _csv(
        ("word", "role", "difficulty", "definition"),
        (
            (shield(text), its_role, difficulty, _text(definition))
            for text, its_role, difficulty, definition in rows.iterator()
        ),
    )


def schedule_csv() -> str:
    days = Puzzle.objects.dailies().order_by("date")
    rows = days.values_list("date", "answer__text", "clue", "note")
    return _csv(
        ("date", "word", "clue", "note"),
        ((day, shield(word), _text(clue), _text(note)) for day, word, clue, note in rows),
    )


def _text(text: str) -> str:
    return shield(tidy(text))


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(rows)
    return output.getvalue()
