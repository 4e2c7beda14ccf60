"""Decides what each column holds: from its name, or failing that from its cells."""

import re
from typing import NamedTuple

from game.rules.wordlist.cells import bare, is_number, is_role, is_word, mostly
from game.rules.wordlist.dates import is_weekday, looks_like_date, readings
from game.rules.wordlist.errors import Question, UnreadableList
from game.rules.wordlist.names import COLUMN_NAMES, LOOSE_NAMES, is_title, plain_name
from game.rules.wordlist.records import Row, WordList, shorten

SAMPLE_ROWS = 200
# Wider than this and without a header, a list is no table.
MAX_COLUMNS = 30
LISTED_COLUMNS = 10

_WORD_SEPARATOR = re.compile(r"[,;\t]")


class Layout(NamedTuple):
    """The column of each field. With no fields, every cell outside `ignored` holds words."""

    fields: dict[str, int]
    width: int = 0
    ignored: frozenset[int] = frozenset()


def split_words(cell: str) -> list[str]:
    if cell.isalpha():
        return [cell]
    return [part.strip() for part in _WORD_SEPARATOR.split(cell) if part.strip()]


def named_layout(header: Row, rows: list[Row], result: WordList) -> Layout:
    names = [plain_name(cell) for cell in header.cells]
    fields = {}
    for field, usual in COLUMN_NAMES.items():
        found = [
            index
            for name in usual
            for index in _columns_named(name, names, header)
            if name not in LOOSE_NAMES or _holds(field, _column(rows, index))
        ]
        if len(found) > 1 and header.cells[found[0]].lower() == header.cells[found[1]].lower():
            raise UnreadableList(
                f"Line {header.line} has two columns called “{shorten(header.cells[found[0]])}”. "
                "Put them into one, or rename the one that is not needed."
            )
        if found:
            fields[field] = found[0]
    unused = [i for i, cell in enumerate(header.cells) if cell and i not in fields.values()]
    if unused:
        listed = ", ".join(f"“{shorten(header.cells[i])}”" for i in unused[:LISTED_COLUMNS])
        result.notice(f"Columns not used: {listed}.")
    return Layout(fields, len(header.cells))


def _columns_named(name: str, names: list[str], header: Row) -> list[int]:
    """Exact matches first, so that "Word" is taken before "Related word"."""
    found = [index for index, other in enumerate(names) if other == name]
    return sorted(found, key=lambda index: header.cells[index].lower() != name)


def _holds(field: str, cells: list[str]) -> bool:
    if field == "role":
        return mostly(cells, is_role)
    return mostly(cells, lambda cell: looks_like_date(cell) or readings(cell))


def inferred_layout(rows: list[Row], answer: str, result: WordList) -> Layout:
    """`answer` is the reply to "what does the second column hold?"."""
    sample = [row for row in rows[:SAMPLE_ROWS] if len(row.filled) > 1 or not is_title(row.text)]
    width = max((len(row.cells) for row in sample), default=0)
    if not 1 < width <= MAX_COLUMNS or not mostly(sample, lambda row: len(row.filled) > 1):
        return Layout({})
    kinds = [_kind(_column(sample, index)) for index in range(width)]
    words = [index for index, kind in enumerate(kinds) if kind == "word"]
    if not words and "date" not in kinds:
        return Layout({})
    is_run = len(sample) == 1 and "date" not in kinds and kinds[:2] != ["word", "text"]
    if is_run or (len(sample) == 1 and len(words) > 1 and "date" not in kinds):
        return Layout({})
    if len(words) == 2 and "date" not in kinds and _are_pairs(sample, words):
        answer = answer or _ask_about_second_column(sample, words[1])
        kinds[words[1]] = {"words": "word", "definitions": "text"}.get(answer, "other")
    elif "date" in kinds or ("text" in kinds and len(words) > 1 and kinds.index("text") == 1):
        kinds = ["text" if i in words[1:] else kind for i, kind in enumerate(kinds)]
    return _layout_of(kinds, result)


def _layout_of(kinds: list[str], result: WordList) -> Layout:
    fields = {kind: kinds.index(kind) for kind in ("word", "date", "role") if kind in kinds}
    if "word" not in fields:
        raise UnreadableList("No column holds words. Put “Word” above the column that should.")
    texts = [i for i, kind in enumerate(kinds) if kind == "text" and i > fields["word"]]
    fields.update(
        zip(("clue", "note") if "date" in fields else ("definition",), texts, strict=False)
    )
    if len(fields) == 1 or kinds.count("word") > 1:
        ignored = [i for i, kind in enumerate(kinds) if kind in ("other", "date")]
        result.notice(
            "There is no header, so every cell was read as a word"
            + "".join(f", except column {index + 1}" for index in ignored)
            + "."
        )
        return Layout({}, ignored=frozenset(ignored))
    meanings = {index: f"the {field}" for field, index in fields.items()}
    reading = ", ".join(meanings.get(index, "not used") for index in range(len(kinds)))
    result.notice(f"There is no header, so the columns were read as: {reading}.")
    return Layout(fields, len(kinds))


def _column(rows: list[Row], index: int) -> list[str]:
    return [cell for row in rows[:SAMPLE_ROWS] for cell in row.cells[index : index + 1] if cell]


def _kind(cells: list[str]) -> str:
    if not cells:
        return "empty"
    if mostly(cells, looks_like_date):
        return "date"
    if len(cells) > 1 and mostly(cells, is_role):
        return "role"
    if len(cells) > 1 and all(map(is_weekday, cells)):
        return "other"
    if mostly(cells, lambda cell: is_number(cell) or _is_label(cell)):
        return "other"
    if mostly(cells, lambda cell: any(" " in bare(part) for part in split_words(cell))):
        return "text"
    return "word"


def _is_label(cell: str) -> bool:
    return is_title(cell) and len(cell.split()) == 2 and cell[-1].isdigit()


def _are_pairs(rows: list[Row], columns: list[int]) -> bool:
    """Whether each row could be a word and its meaning, as "otter, animal" could."""
    firsts, seconds = (_column(rows, index) for index in columns)
    is_one_shape = len({(len(cell), cell.islower()) for cell in firsts + seconds}) == 1
    return not is_one_shape and mostly(firsts, is_word)


def _ask_about_second_column(rows: list[Row], column: int) -> str:
    row = next(row for row in rows if any(row.cells[column : column + 1]))
    raise Question(
        "second_column",
        f"Line {row.line} reads “{shorten(row.text)}”. What does the second column hold?",
        {"words": "More words", "definitions": "Definitions", "ignore": "Nothing to import"},
    )
