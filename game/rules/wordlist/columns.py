"""Guesses what each column holds, from its heading and from its cells."""

import re
from collections.abc import Sequence

from game.rules.wordlist import names
from game.rules.wordlist.cells import GRADES, is_prose, is_role, is_term, mostly, split_last
from game.rules.wordlist.contents import cells_of, holds, kind_of
from game.rules.wordlist.errors import Question, UnreadableList
from game.rules.wordlist.records import COLUMNS, DELIMITERS, Grid, Row, shorten

# Wider than this, a list with no heading is no table.
MAX_COLUMNS = 30
SECOND_COLUMN = {"words": "words", "definitions": "meaning", "clues": "clue", "ignore": "-"}
NO_WORDS = "No column holds words. Put “Word” above the one that should."

Guess = tuple[list[str], Question | None]


def named_columns(heading: Row, rows: Sequence[Row], answer: str) -> Guess:
    """For a heading that names a column that we know."""
    plain = [names.plain_name(cell) for cell in heading.cells]
    # A spreadsheet ends a heading with a delimiter if a further column has no name.
    columns = ["-"] * (len(plain) + heading.source.rstrip().endswith((",", ";")))
    for field, usual in names.COLUMN_NAMES.items():
        found = [
            index
            for name in dict.fromkeys(usual)
            for index in sorted(range(len(plain)), key=lambda i: heading.cells[i].lower() != name)
            if plain[index] == name and (name not in names.LOOSE_NAMES or holds(field, rows, index))
        ]
        if field != "word" and len({heading.cells[i].lower() for i in found[:2]}) < len(found[:2]):
            raise UnreadableList(
                f"Line {heading.line} has two columns called “{shorten(heading.cells[found[0]])}”. "
                "Put them into one, or rename the one that is not needed."
            )
        if found:
            columns[found[0]] = field
    if columns[-1] in ("word", "-"):
        columns += ["-"] * (min(_width(rows), MAX_COLUMNS) - len(columns))
    plain += [""] * (len(columns) - len(plain))
    spare = [i for i, held in enumerate(columns) if held == "-" and kind_of(rows, i) == "word"]
    if "word" not in columns:
        if not spare:
            raise UnreadableList(NO_WORDS)
        columns[spare.pop(0)] = "word"
    first = columns.index("word")
    doubtful = []
    for index in spare:
        # "Easy words, Hard words" and "Word, Word 2" are twins; "Word, Related word" are not.
        is_minor = heading.cell(first).lower() == plain[first] != heading.cell(index).lower()
        if plain[index] == plain[first] and (not is_minor or heading.cell(index)[-1].isdigit()):
            columns[index] = "words"
        elif not plain[index] or names.LIST_NAMES & {plain[first], plain[index]}:
            doubtful += [index] * (plain[index] not in names.OTHER_NAMES | names.LOOSE_NAMES)
    return _settle(columns, doubtful, rows, answer)


def inferred_columns(
    rows: Sequence[Row], grid: Grid, separator: str, answer: str, prose: str
) -> Guess:
    """For a list with no such heading. A column of text beside the words holds `prose`."""
    rows = [row for row in rows if len(row.filled) > 1 or not names.is_title(row.text)]
    width = _width(rows)
    all_words = ["word"] + ["words"] * (min(width, MAX_COLUMNS) - 1)
    if not 1 < width <= MAX_COLUMNS or separator == "space":
        return all_words, None
    kinds = [
        "-" if index in grid.unused_columns else kind_of(rows, index) for index in range(width)
    ]
    if separator in ("comma", "semicolon"):
        kinds = _without_overflow(kinds, rows)
    roles = [index for index, kind in enumerate(kinds) if kind == "role"]
    if len(roles) > 1 and "word" not in kinds:
        # ANSWER and GUESS are words too, so the column that is least like roles holds the words.
        kinds[min(roles, key=lambda index: sum(map(is_role, cells_of(rows, index))))] = "word"
    lettered = [index for index, kind in enumerate(kinds) if kind in ("word", "text")]
    if "date" in kinds and not lettered:
        raise UnreadableList(NO_WORDS)
    is_paired = grid.is_keyed or separator == "dash"
    if not lettered or not (is_paired or {"date", "role"} & set(kinds) or _is_table(rows, kinds)):
        return all_words, None
    first = kinds.index("word") if "word" in kinds else lettered[0]
    others = [index for index in lettered if index != first]
    columns = [
        k if k in ("date", "role") and kinds.index(k) == i else "-" for i, k in enumerate(kinds)
    ]
    columns[first] = "word"
    prose = "clue" if "date" in kinds else prose
    # A program puts no space after a comma, so this may be a sentence or a run of phrases.
    is_typed = separator == "comma" and mostly(rows, lambda row: f"{row.cells[0]}, " in row.source)
    if lettered[0] < first and (is_typed or not mostly(cells_of(rows, lettered[0]), is_prose)):
        swapped = _with(_with(columns, first, prose), lettered[0], "word")
        ways = {first: _with(columns, lettered[0], prose), lettered[0]: swapped}
        return ways[first], _which("word", ways, rows)
    if not others or answer:
        return _settle(columns, others, rows, answer)
    if "date" in kinds:
        for index, field in zip(others, ("clue", "note"), strict=False):
            columns[index] = field
        return columns, None
    beside = cells_of(rows, others[0])
    # "ice age, sea lion" may be two entries, and so may a lone "Otter; Sea Lion".
    is_lone = len(rows) == 1 and f" {beside[0]}" in rows[0].source
    may_be_entries = kinds[first] == "text" or (is_lone and beside[0] != beside[0].capitalize())
    if may_be_entries and separator in DELIMITERS and not mostly(beside, is_prose):
        return _settle(columns, others, rows, "")
    if any(kinds[index] == "text" for index in others) or (
        grid.is_keyed and mostly(beside, is_term)
    ):
        ways = {index: _with(columns, index, prose) for index in others}
        return ways[others[0]], _which(prose, ways, rows) if len(ways) > 1 else None
    is_one_list = not grid.is_keyed and _is_one_list(rows, lettered)
    return _settle(columns, others, rows, "words" if is_one_list else "")


def _is_table(rows: Sequence[Row], kinds: list[str]) -> bool:
    """A lone row is a run of words, unless it ends in what may be a meaning or a role."""
    if len(rows) > 1:
        return mostly(rows, lambda row: len(row.filled) > 1)
    last, is_typed = rows[0].cells[-1], ", " in rows[0].source
    is_item = len(split_last(last)) > 1 or (is_typed and last.islower() and not is_prose(last))
    if len(kinds) == 2:
        return is_role(last) or not (is_item or kinds == ["word", "word"])
    return not is_item and not is_typed and is_prose(last)


def _is_one_list(rows: Sequence[Row], indices: list[int]) -> bool:
    """Whether columns of single words are sure to be all for playing."""
    columns = [cells_of(rows, index) for index in indices]
    cells = [cell for column in columns for cell in column]
    is_even = len({(len(cell), cell.islower()) for cell in cells}) == 1
    is_numbered = all(cell[0].isdigit() for cell in cells)
    is_wrapped = all(", " in row.source and row.source.rstrip()[-1] == "," for row in rows[:-1])
    if len(rows) > 1 and (is_even or is_numbered or is_wrapped):
        return True
    # Grades, or a few categories over and over, describe the words.
    describes = any(
        3 * len(set(column)) <= 2 * len(column) or mostly(column, lambda c: c.lower() in GRADES)
        for column in columns[1:]
    )
    is_grid = len(indices) > 2 or mostly(rows, lambda row: names.is_label(row.cells[0]))
    return is_grid and not describes


def _without_overflow(kinds: list[str], rows: Sequence[Row]) -> list[str]:
    """Drops the columns that are only the rest of a text, cut at its own commas."""
    if kinds[:2] == ["word", "text"] and mostly(rows, lambda row: len(row.cells) <= 2):
        return kinds[:2]
    # A program puts no space after a delimiter, and a writer does.
    tight = max(len(re.findall(r"[,;](?! )", row.source)) for row in rows) + 1
    return kinds[:tight] if 1 < tight < len(kinds) and kinds[tight - 1] == "text" else kinds


def _settle(columns: list[str], doubtful: list[int], rows: Sequence[Row], answer: str) -> Guess:
    """Gives the columns that may hold more words to the answer, or asks."""
    field = SECOND_COLUMN[answer or "words"]
    for index in doubtful if field == "words" else doubtful[: field not in columns]:
        columns[index] = field
    if answer or not doubtful:
        return columns, None
    row = next(row for row in rows if row.cell(doubtful[0]))
    place = "the second column" if doubtful[0] == 1 else f"column {doubtful[0] + 1}"
    return columns, Question(
        "second_column",
        f"Line {row.line} reads “{shorten(row.text)}”. What does {place} hold?",
        {
            "words": "More words",
            "definitions": "Meanings",
            "clues": "Clues",
            "ignore": "Nothing to import",
        },
    )


def _which(field: str, ways: dict[int, list[str]], rows: Sequence[Row]) -> Question:
    choices = {
        ",".join(columns): f"Column {index + 1}: “{shorten(cells_of(rows, index)[0])}”"
        for index, columns in ways.items()
    }
    if not any(mostly(cells_of(rows, index), is_prose) for index in ways):
        held = next(iter(ways.values()))
        every = ("words" if i in ways or name == "word" else name for i, name in enumerate(held))
        choices[",".join(every)] = "They all hold words to play"
    return Question("columns", f"Which column holds the {COLUMNS[field].lower()}?", choices)


def _with(columns: list[str], index: int, field: str) -> list[str]:
    return [*columns[:index], field, *columns[index + 1 :]]


def _width(rows: Sequence[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)
