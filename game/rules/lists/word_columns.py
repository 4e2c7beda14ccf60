"""What each column of a word list holds.

Only four shapes are mapped unasked: one column or one line; a known header; one column of words
beside dates, roles, numbers or one column of running text; and words with a meaning after a dash.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence

from game.rules.languages import Language
from game.rules.lists import cells, dates, limits
from game.rules.lists.cells import could_be_played, is_word, mostly
from game.rules.lists.headings import (
    STORY_HEADINGS,
    WORD_HEADINGS,
    heading_name,
    is_label,
    words_in,
)
from game.rules.lists.mappings import UNUSED, Answers, Mapping, given_columns
from game.rules.lists.tables import Row, Table, shorten
from game.rules.lists.vocabulary import EVERYDAY_WORDS, LANGUAGES, words_of
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

# What a column can hold, as the command and the page name it.
COLUMNS = {
    "word": gettext_noop("Word"),
    "words": gettext_noop("More words"),
    "clue": gettext_noop("Clue"),
    "note": gettext_noop("Note"),
    "headline": gettext_noop("Headline"),
    "link": gettext_noop("Story link"),
    "meaning": gettext_noop("Meaning"),
    "date": gettext_noop("Date"),
    "role": gettext_noop("Role"),
    "difficulty": gettext_noop("Difficulty"),
    "display": gettext_noop("Spelling"),
    UNUSED: gettext_noop("Not used"),
}
TEXT_COLUMNS = ("clue", "note", "headline", "meaning")
_WITH_TEXT = {
    "meaning": gettext_noop("Words such as “%(word)s”, with meanings such as “%(text)s”"),
    "clue": gettext_noop("Words such as “%(word)s”, with clues such as “%(text)s”"),
}
SECOND_COLUMNS = {"words": "words", "definitions": "meaning", "clues": "clue", "ignore": UNUSED}
_SPACED_DASH = re.compile(r"\s[-\u2013\u2014]\s")
_AND = words_of("and")
_DISPLAY = words_of("display")
_SENTENCE = words_of("sentence")

# The first filled cells of each column.
Samples = Sequence[Sequence[str]]


def heading_kind(cell: str) -> str | None:
    return WORD_HEADINGS.get(heading_name(cell))


def is_header(row: list[str]) -> bool:
    """Whether these cells name a column of words, beyond doubt."""
    row = row[: limits.SAMPLE_COLUMNS]
    kinds = [heading_kind(cell) for cell in row]
    if len(set(kinds) - {None}) > 1 or _story_columns(row):
        return "word" in kinds or kinds.count("maybe word") == 1
    # "word" may be an entry, beside its meaning or its date.
    return "word" in kinds and not any(
        cell in EVERYDAY_WORDS or cells.is_running_text(cell) or cell[:1].isdigit() for cell in row
    )


def column_kind(sample: Sequence[str]) -> str:
    """What the filled cells of a column mostly are."""
    tests = {
        "date": dates.looks_like_date,
        "figures": lambda cell: cells.is_number(cell) or is_label(cell) or not cells.bare(cell),
        "role": cells.is_role,
        "words": is_word,
    }
    return next((kind for kind, test in tests.items() if mostly(sample, test)), "text")


def map_columns(
    mapping: Mapping, table: Table, answers: Answers, text_column: str, language: Language
) -> None:
    """`text_column` is what unnamed text beside the words is: "meaning" or "clue"."""
    if answers.columns:
        _take_given_columns(mapping, answers.columns, table)
        return
    samples = [[] if at in table.unused_columns else s for at, s in enumerate(mapping.samples())]
    header = mapping.header.cells if mapping.header and mapping.header.cells[1:] else []
    columns = mapping.columns = _named_columns(header, samples)
    is_named = "word" in columns
    if is_named:
        is_sure = _check_header(header, columns, samples)
        if _ends_at_header(mapping, table):
            del columns[len(header) :], samples[len(header) :]
    elif len(mapping.body) == 1 and not header and _is_run(mapping.body[0], table.separator):
        columns[:], is_sure = ["word", *["words"] * (len(samples) - 1)], True
    else:
        is_sure = _name_by_contents(columns, samples, text_column)
        is_sure |= table.separator == "dash" and _has_meanings_after_dashes(mapping.body, language)
    word = columns.index("word")
    others = [at for at in _lettered_columns(samples) if at != word]
    if answers.second_column and others and not (is_sure and is_named):
        second = SECOND_COLUMNS[answers.second_column]
        for at in others:
            columns[at] = second if at == others[0] or second == "words" else UNUSED
    elif not is_sure:
        prompt = _("Which column holds the words, and what do the others hold?")
        choices = _likely_answers(columns, samples, [word, *others], text_column)
        if table.separator == "comma" and others[1:] and others[0] == word + 1 and not header:
            rest = ",".join([*columns[: word + 1], text_column])
            clue = _("A word, and then its clue, which may have commas")
            meaning = _("A word, and then its meaning, which may have commas")
            choices[rest] = clue if text_column == "clue" else meaning
        mapping.ask("columns", prompt, choices)


def name_sentences(mapping: Mapping) -> None:
    """A spelling list keeps its sentences as clues. A guessing list's would give its words away."""
    columns, header = mapping.columns, mapping.header.cells if mapping.header else []
    for at, cell in enumerate(header[: len(columns)]):
        if columns[at] == UNUSED and heading_name(cell) in _SENTENCE:
            columns[:] = [UNUSED if name == "clue" else name for name in columns]
            columns[at] = "clue"
            return


def _ends_at_header(mapping: Mapping, table: Table) -> bool:
    """Whether any further cells come of commas in a text. A spreadsheet pads its header."""
    is_padded = mapping.header is not None and mapping.header.source.rstrip().endswith((",", ";"))
    return table.separator in ("comma", "semicolon") and not is_padded


def _take_given_columns(mapping: Mapping, answer: str, table: Table) -> None:
    columns = mapping.columns = given_columns(mapping, answer, COLUMNS)
    # After a text, further commas are its own, unless the header names more columns.
    is_open = columns[-1] in TEXT_COLUMNS and _ends_at_header(mapping, table)
    width = len(mapping.header.cells if mapping.header else ()) if is_open else mapping.width
    columns += ["words" if columns[-1] == "words" else UNUSED] * (width - len(columns))
    mapping.has_runs = "words" in columns
    words = [at for at, name in enumerate(columns) if name in ("word", "words")]
    if not words:
        mapping.ask("columns", _("One column must hold the word."), {})
        return
    first = columns.index("word") if "word" in columns else words[0]
    for at in words:
        columns[at] = "word" if at == first else "words"
    if twice := [n for n in columns if n not in ("words", UNUSED) and columns.count(n) > 1]:
        prompt = _("Only one column can be “%(kind)s”.") % {"kind": _(COLUMNS[twice[0]])}
        mapping.ask("columns", prompt, {})


def _named_columns(header: list[str], samples: Samples) -> list[str]:
    """What the headings say. Names such as "Day" and "Type" count only if the cells agree."""
    kinds = [heading_kind(cell) for cell in header[: len(samples)]]
    word = "word" if "word" in kinds else "maybe word"
    words = set(map(_letters, samples[kinds.index(word)])) if word in kinds else set()
    loose = {
        "day": ("date", dates.looks_like_date),
        "kind": ("role", cells.is_role),
        "display": ("display", lambda cell: _letters(cell) in words),
    }
    columns = [UNUSED] * len(samples)
    for at, kind in enumerate(kinds):
        if kind != word and heading_name(header[at]) in _DISPLAY:
            kind = "display"  # "Spelling" heads the words, unless another heading does.
        if kind == word:
            columns[at] = "word"
        elif kind in loose:
            name, test = loose[kind]
            if mostly(samples[at], test) and (name == kind or name not in kinds):
                columns[at] = name
        elif kind in COLUMNS:
            columns[at] = kind
    for at, name in _story_columns(header[: len(samples)]).items():
        columns[at] = name
    return columns


def _story_columns(header: list[str]) -> dict[int, str]:
    """Only as a pair: alone, "Link" or "Title" may head anything."""
    names = [heading_name(cell) for cell in header]
    found = {
        next((names.index(name) for name in known if name in names), -1): kind
        for kind, known in STORY_HEADINGS.items()
    }
    return {} if -1 in found else found


def _letters(cell: str) -> str:
    """Without case, accents or marks, in any alphabet."""
    parts = unicodedata.normalize("NFKD", "".join(words_in(cell)).casefold())
    return "".join(filter(str.isalpha, parts))


def _check_header(header: list[str], columns: list[str], samples: Samples) -> bool:
    """Whether the header says enough. A name that comes twice loses its second column."""
    word = columns.index("word")
    is_sure = bool(samples[word]) or not any(samples)
    for at, name in enumerate(columns):
        if name != UNUSED and name in columns[:at]:
            columns[at], is_sure = "words" if name == "word" else UNUSED, False
    # "Words" heads a whole list, so a column of words beside it may be another.
    is_plural = heading_name(header[word]).endswith("s")
    has_more_words = any(
        columns[at] == UNUSED and column_kind(samples[at]) == "words"
        for at, cell in enumerate(header[: len(samples)])
        if heading_kind(cell) in (None, "maybe word")
    )
    is_known = len({heading_kind(cell) for cell in header} - {None, "maybe word"}) > 1
    return is_sure and not (has_more_words and (is_plural or not is_known))


def _is_run(row: Row, separator: str) -> bool:
    """Whether a list of one line is words, rather than one word and what is said of it."""
    *run, last = row.filled[-limits.SAMPLE_ROWS :]
    run += split_last(last, _AND)
    return (
        separator != "dash"
        and mostly(run, is_word)
        and not any(dates.looks_like_date(cell) or cells.is_running_text(cell) for cell in run)
        and not (1 < len(run) <= 3 and any(map(cells.is_role, run)))
    )


def split_last(cell: str, joiners: Collection[str]) -> list[str]:
    """Parts "birch and maple" at the end of a run. Alone, "salt and pepper" is a phrase."""
    words = cell.split(maxsplit=3)
    return [*words[:-2], words[-1]] if len(words) in (2, 3) and words[-2] in joiners else [cell]


def _lettered_columns(samples: Samples) -> list[int]:
    """Those that may hold words or text. Weekdays only label the rows, if there are other words."""
    kinds = {at: column_kind(sample) for at, sample in enumerate(samples) if sample}
    days = {at for at in kinds if mostly(samples[at], dates.is_weekday)}
    if any(kind == "words" and at not in days for at, kind in kinds.items()):
        kinds = {at: kind for at, kind in kinds.items() if at not in days}
    return [at for at, kind in kinds.items() if kind in ("words", "text")]


def _name_by_contents(columns: list[str], samples: Samples, text_column: str) -> bool:
    """Fills in the columns that have no name. Tells whether that is the only reading."""
    kinds = {at: column_kind(s) for at, s in enumerate(samples) if s and columns[at] == UNUSED}
    lettered = [at for at in _lettered_columns(samples) if at in kinds]
    word = [*(at for at in lettered if kinds[at] == "words"), *lettered, *kinds, 0][0]
    columns[word] = "word"
    if sum(map(bool, samples)) <= 1:
        return True
    words = samples[word]
    is_sure = word in lettered and mostly(words, could_be_played)
    if "date" in (*kinds.values(), *columns):
        text_column = "clue"
    for at in sorted(kinds.keys() - {word}):
        if kinds[at] in ("date", "role"):
            # "answer" and "target" may be words too, if there is only one or others are with them.
            is_roles = len(samples[at]) > 1 and all(map(cells.is_role, samples[at]))
            is_sure &= kinds[at] not in columns and (kinds[at] == "date" or is_roles)
            columns[at] = UNUSED if kinds[at] in columns else kinds[at]
        elif at in lettered:
            is_sure &= at > word and text_column not in columns and _explains(samples[at], words)
            columns[at] = UNUSED if text_column in columns else text_column
        elif mostly(samples[at], dates.is_weekday):
            is_sure &= at < word  # In "lundi,Monday" they are a translation.
    return is_sure


def _explains(texts: Sequence[str], words: Sequence[str]) -> bool:
    """Whether a column is running text, and so no translation of the words or more of them."""
    is_text = 2 * sum(map(cells.is_running_text, texts)) >= len(texts)
    return is_text and not mostly(words, cells.is_running_text)


def is_word_and_dash(row: Row) -> bool:
    """Such as "otter - swims", which is how the forms ask for a clue or a meaning."""
    return len(row.filled) == 2 and is_word(row.cells[0]) and bool(_SPACED_DASH.search(row.source))


def _has_meanings_after_dashes(body: Sequence[Row], language: Language) -> bool:
    """Such as "because - a reason". In "dog - el perro", either side may be the one to play."""
    starts = tuple(f"{word} " for word in LANGUAGES[language.code]["meaning starts"].split(", "))
    rows = [row for row in body[: limits.SAMPLE_ROWS] if row.filled[1:]]
    if not all(map(is_word_and_dash, rows)):
        return False
    texts = [row.filled[1].lower() for row in rows]
    return any(text.startswith(starts) or cells.is_running_text(text) for text in texts)


def _likely_answers(
    columns: list[str], samples: Samples, candidates: list[int], text_column: str
) -> dict[str, str]:
    """Some answers to the question about columns. `candidates` may hold words, likeliest first."""

    def answer(names: dict[int, str]) -> str:
        rest = [UNUSED if at in candidates else name for at, name in enumerate(columns)]
        return ",".join(names.get(at, name) for at, name in enumerate(rest))

    choices = {}
    if "role" in columns:
        choices[answer({candidates[0]: "word"})] = _("Words, with their roles")
        choices["words"] = _("All are words to play")
    for at in candidates[:3]:
        word = shorten(samples[at][0]) if samples[at] else "…"
        others = [other for other in candidates if other != at and samples[other]]
        if others:
            longest = max(others, key=lambda other: sum(map(len, samples[other])))
            example = shorten(samples[longest][0])
            for name in ("meaning", "clue") if at == candidates[0] else (text_column,):
                if name not in answer({}):
                    told = _(_WITH_TEXT[name]) % {"word": word, "text": example}
                    choices[answer({at: "word", longest: name})] = told
        has_runs = any("," in cell for cell in samples[at])
        alone = _("Words such as “%(word)s”, alone") % {"word": word}
        choices.setdefault(answer({at: "words" if has_runs else "word"}), alone)
    if candidates[1:] and "role" not in columns:
        choices[answer(dict.fromkeys(candidates, "words"))] = _("All are words to play")
    return choices
