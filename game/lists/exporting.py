"""The words and the schedule as CSV that a spreadsheet keeps as text and the importer reads."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from django.db.models import QuerySet

from game.batches import batches
from game.models import Edition, Puzzle, Word, WordSet
from game.play import sets
from game.rules.lists.cells import clean_text
from game.rules.lists.shielding import shield
from game.words import homographs


def words_csv(role: str | None = None, *, edition: Edition) -> str:
    """The words as the edition sees them. WERE and WE'RE have a row each."""
    # Sorted here, since PostgreSQL's order depends on its locale.
    seen = sorted(Word.objects.seen_by(edition).read(), key=lambda word: word.text)
    rows = (
        (
            shield(word.text),
            word.role,
            word.difficulty,
            _text(word.definition),
            shield(word.spelling),
        )
        for row in seen
        for word in homographs.split(row)
        if not role or word.role == role
    )
    return as_csv(("word", "role", "difficulty", "definition", "display"), rows)


def schedule_csv(*, edition: Edition) -> str:
    """A story's columns are there only if a day has one."""
    days = Puzzle.objects.of(edition).dailies().order_by("date")
    header = ["date", "word", "clue", "note", "display"]
    if days.exclude(story_url="").exists():
        header += ["headline", "link"]
    rows = (
        (day, shield(word), _text(clue), _text(note), shield(display or word), *map(_text, story))
        for day, word, clue, note, display, *story in days.values_list(
            "date", "answer", "clue", "note", "display", "headline", "story_url"
        )
    )
    return as_csv(header, (row[: len(header)] for row in rows))


def set_csv(word_set: WordSet) -> str:
    """A spelling list's sentences name their words, so they would be no clues."""
    return puzzles_csv(list(sets.words_of(word_set)), with_texts=not word_set.spelling)


def puzzles_csv(words: Sequence[Puzzle], *, with_texts: bool = True) -> str:
    """Plain lines, unless a word has a clue or a note."""
    if not with_texts or not any(word.clue or word.note for word in words):
        return csv_lines([word.spelling] for word in words)
    rows = ((word.spelling, _text(word.clue), _text(word.note)) for word in words)
    return as_csv(("word", "clue", "note"), rows)


def table_csv(rows: QuerySet[Any], columns: Mapping[str, str]) -> Iterator[str]:
    """In pieces. `columns` has the lookup for each heading."""
    yield csv_lines([list(columns)])
    for batch in batches(rows.values_list(*columns.values()).iterator()):
        yield csv_lines([cell(value) for value in row] for row in batch)


def cell(value: object) -> object:
    if isinstance(value, bool | list):
        return json.dumps(value, ensure_ascii=False)
    return shield(value) if isinstance(value, str) else value


def _text(text: str) -> str:
    return shield(clean_text(text))


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return csv_lines([header]) + csv_lines(rows)


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(rows)
    return output.getvalue()
