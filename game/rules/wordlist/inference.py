"""Decides what each column holds, from its cells, in a list that has no header."""

from game.rules.wordlist.cells import GRADES, bare, is_number, is_role, is_word, mostly
from game.rules.wordlist.columns import SAMPLE_ROWS, Layout, sample_column, split_words
from game.rules.wordlist.dates import is_weekday, looks_like_date
from game.rules.wordlist.errors import Question, UnreadableList
from game.rules.wordlist.names import is_title
from game.rules.wordlist.records import Row, WordList, shorten

# Wider than this, a list with no header is no table.
MAX_COLUMNS = 30
ALL_WORDS = Layout({})
KIND_BY_ANSWER = {"words": "word", "definitions": "text", "ignore": "other"}


def inferred_layout(rows: list[Row], answer: str, result: WordList) -> Layout:
    """`answer` is the reply to "what does the second column hold?"."""
    sample = [row for row in rows[:SAMPLE_ROWS] if len(row.filled) > 1 or not is_title(row.text)]
    width = max((len(row.cells) for row in sample), default=0)
    if not 1 < width <= MAX_COLUMNS or not mostly(sample, lambda row: len(row.filled) > 1):
        return ALL_WORDS
    columns = [sample_column(sample, index) for index in range(width)]
    kinds = [_kind(cells) for cells in columns]
    if "word" not in kinds:
        if "date" in kinds:
            raise UnreadableList("No column holds words. Put “Word” above the one that should.")
        return ALL_WORDS
    first = kinds.index("word")
    others = [index for index in range(first + 1, width) if kinds[index] in ("word", "text")]
    if "date" in kinds:
        answer = "definitions"
    elif len(sample) == 1 and not (kinds == ["word", "text"] and not columns[1][0].islower()):
        return ALL_WORDS
    elif not answer and others:
        answer = _plain_answer(columns, kinds, [first, *others]) or _ask(sample, others[0])
    for index in others:
        kinds[index] = KIND_BY_ANSWER[answer]
    return _layout_of(kinds, result)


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
    return "text" if mostly(cells, _is_phrase) else "word"


def _is_label(cell: str) -> bool:
    return is_title(cell) and len(cell.split()) == 2 and cell[-1].isdigit()


def _is_phrase(cell: str) -> bool:
    return any(" " in bare(part) for part in split_words(cell[:100]))


def _plain_answer(columns: list[list[str]], kinds: list[str], lettered: list[int]) -> str:
    """What stands beside the first words, or "" if it could be either words or their meanings."""
    if kinds[lettered[1]] == "text":
        return "definitions"
    cells = [cell for index in lettered for cell in columns[index]]
    if len({(len(cell), cell.islower()) for cell in cells}) == 1:
        return "words"
    if not mostly(columns[lettered[0]], is_word):
        return "words"
    describes = any(_is_descriptive(columns[index]) for index in lettered[1:])
    return "" if describes or len(lettered) == 2 else "words"


def _is_descriptive(cells: list[str]) -> bool:
    """Whether a column holds phrases, grades or a few categories over and over."""
    repeats = 3 * len(set(cells)) <= 2 * len(cells)
    return repeats or mostly(cells, lambda cell: cell.lower() in GRADES or _is_phrase(cell))


def _ask(rows: list[Row], column: int) -> str:
    row = next(row for row in rows if any(row.cells[column : column + 1]))
    raise Question(
        "second_column",
        f"Line {row.line} reads “{shorten(row.text)}”. What does the second column hold?",
        {"words": "More words", "definitions": "Definitions", "ignore": "Nothing to import"},
    )


def _layout_of(kinds: list[str], result: WordList) -> Layout:
    own_kinds = ["word", "date", "role"]
    fields = {kind: kinds.index(kind) for kind in own_kinds if kind in kinds}
    texts = [i for i, kind in enumerate(kinds) if kind == "text" and i > fields["word"]]
    names = ("clue", "note") if "date" in fields else ("definition",)
    fields.update(zip(names, texts, strict=False))
    if len(fields) == 1 or kinds.count("word") > 1:
        ignored = [index for index, kind in enumerate(kinds) if kind == "other"]
        exceptions = "".join(f", except column {index + 1}" for index in ignored)
        result.notice(f"There is no header, so every cell was read as a word{exceptions}.")
        return Layout({}, ignored=frozenset(ignored))
    meanings = {index: f"the {field}" for field, index in fields.items()}
    reading = ", ".join(meanings.get(index, "not used") for index in range(len(kinds)))
    result.notice(f"There is no header, so the columns were read as: {reading}.")
    # Past the last column in use may lie the rest of a definition, cut at a comma.
    used = [index for index, kind in enumerate(kinds) if kind != "text" or index in meanings]
    return Layout(fields, used[-1] + 1)
