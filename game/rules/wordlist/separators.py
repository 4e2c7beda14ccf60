"""Guesses what parts the cells of a typed list, and cuts its lines there."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, product

from game.rules.wordlist import cells, limits
from game.rules.wordlist.cells import is_short_phrase, is_term, mostly
from game.rules.wordlist.dates import is_figure, is_weekday, looks_like_date
from game.rules.wordlist.errors import Question, UnreadableList
from game.rules.wordlist.names import field_named, is_column_name, is_label, is_title
from game.rules.wordlist.records import DELIMITERS, Row, shorten

# An export must import again, however long a text the site holds.
csv.field_size_limit(limits.MAX_BYTES)

SAMPLE_WIDTH = 500
# Enough for a date in words and a phrase.
MOST_WORDS_A_LINE = 10

_DELIMITER = re.compile(r"[\t|;,]")
_QUOTED = re.compile(r'"[^"]*"')
# Between a word and its meaning: a colon, a dash, a run of signs, or a part of speech.
_DASH = re.compile(
    r":\s|\s[-\u2013\u2014=~@\u2192]\s|(?<=[^\s\d])[\u2013\u2014]|(?<=[^\W\d])(?:[:=]|- | -)(?=\w)"
    r"|(?<=\w) ?(?:[-/:=<>~*#@+^%._\\]{2,9}|[§¦…]) ?(?=\w)|(?<=\w) (?=\([a-z]{1,9}\.?\) \w)"
)
_SPACED_DASH = re.compile(r"(?<=\D) [-\u2013\u2014] ")
_GAP = re.compile(r"(?<=[^\s.)])\s{2,}")
_CODE = re.compile(
    r"(?:const|let|var|def|function|export|INSERT INTO) [\w ]+[=({].*|[\w .]+= *[\[({]|[\])}]+;"
)
_COMMENT = re.compile(r"\s*(?:#(?!\s*[\t|;,]|\d+\s+\w+$|[A-Z/0]+[!?]|N/A)|//)")


def is_comment(text: str) -> bool:
    return _COMMENT.match(text) is not None


def guess_separator(lines: Sequence[str]) -> tuple[str, Question | None]:
    texts = (line for line in lines if line.strip() and not is_comment(line))
    sample = [line[:SAMPLE_WIDTH].strip() for line in islice(texts, limits.SAMPLE)]
    if code := next(filter(_CODE.fullmatch, sample), None):
        raise UnreadableList(
            f"“{shorten(code)}” is program code, of which only a plain array of words is read. "
            "Paste the array alone, or save the list as JSON or CSV."
        )
    for line, (name, mark) in product(sample[: limits.HEAD_ROWS], DELIMITERS.items()):
        known = list(filter(is_column_name, line.split(mark)))
        if len(known) > 1 and "word" in map(field_named, known):
            return name, None
    body = [line for line in sample if not is_title(line)] or sample
    if mostly(body, _at_gaps):
        return "gap", None
    # "Mon heron" over "Tue birch" is a table, but "sun hat" over "sun cream" is not.
    is_one_day = len({line.split()[0].lower() for line in body}) == 1
    if mostly(body, _at_dash) and not (is_one_day and mostly(body, cells.is_phrase)):
        return "dash", None
    # Only some of the words have a clue.
    entries = [_SPACED_DASH.split(line, maxsplit=1)[0] for line in body]
    if entries != body and all(map(_is_entry, entries)):
        return "dash", None
    if mostly(body, _is_spaced_run):
        return "space", _doubt_of_spaces(body)
    unquoted = [_QUOTED.sub('"x"', line) for line in sample]

    def fit(name: str) -> tuple[int, int]:
        firsts = [line.split(DELIMITERS[name])[0] for line in unquoted if DELIMITERS[name] in line]
        return len(firsts), sum(is_term(cell) or is_figure(cell) for cell in firsts)

    # The first of equals is the least likely to be mere punctuation.
    best = max(DELIMITERS, key=fit)
    return (best, None) if fit(best)[0] else ("comma", _doubt_of_pairs(body))


def cut(lines: Sequence[str], separator: str) -> list[Row]:
    if separator in DELIMITERS:
        return limits.gather(_delimited(lines, DELIMITERS[separator]))
    split = _CUTS[separator]
    return limits.gather(
        (number, [line] if is_comment(line) else split(line.strip()) or [line], "")
        for number, line in enumerate(lines, 1)
    )


def _is_spaced_run(line: str) -> bool:
    words = line.split()
    is_whole = "|" not in line and cells.split_words(line) == [line] and not is_term(line)
    return is_whole and len(words) > 2 and is_term(words[0]) and mostly(words, is_term)


def _is_sentence(line: str) -> bool:
    words = line.split()
    is_capitalised = line[0].isupper() and words[-1].islower()
    known = cells.SENTENCE_WORDS if is_capitalised else cells.SMALL_WORDS
    return line.endswith((".", "!", "?")) or not known.isdisjoint(map(str.lower, words))


def _may_be_one_entry(line: str) -> bool:
    """Short words, as in "New York City", are more often a phrase's than a list's."""
    words = line.split()
    return is_short_phrase(line) and 4 * sum(len(word) < 4 for word in words) > len(words)


def _doubt_of_spaces(lines: list[str]) -> Question | None:
    runs = list(filter(_is_spaced_run, lines))
    doubtful = [line for line in runs if _is_sentence(line) or _may_be_one_entry(line)]
    if 2 * (len(runs) - len(doubtful)) > len(lines):
        return None
    return Question(
        "separator",
        f"“{shorten(doubtful[0])}” may be a phrase or a sentence. "
        "Is each word in it a word to play?",
        {"space": "Yes, spaces part the words", "none": "No, each line is one entry"},
    )


def _doubt_of_pairs(lines: list[str]) -> Question | None:
    words, beneath = lines[::2], lines[1::2]
    if len(beneath) < 2 or not all(map(is_term, words)) or not all(map(cells.is_prose, beneath)):
        return None
    return Question(
        "separator",
        f"Every second line reads like a meaning, as “{shorten(beneath[0])}” does. "
        "Put each beside its word, after a dash, or say that they are phrases to play.",
        {"none": "Each line is one entry"},
    )


def _at_dash(line: str) -> list[str]:
    """Cuts "otter - swims, dives", "Week 1: otter, maple", "2040-03-04 otter" and "otter 120"."""
    label, *rest = _DASH.split(line, maxsplit=1)
    if rest and (looks_like_date(label) or not (is_figure(label) or _DELIMITER.search(label))):
        return [label, *rest]
    words = [] if "\t" in line else line.split(maxsplit=MOST_WORDS_A_LINE)
    for count in range(1, len(words)):
        start, end = " ".join(words[:count]), " ".join(words[count:])
        is_day = is_weekday(start) or looks_like_date(start)
        if is_day and _is_entry(end) and cells.bare(end) == end:
            return [] if _DELIMITER.match(start[-1]) else [start, end]
        if (is_figure(end) or cells.is_role(end)) and _is_entry(start) and not is_label(line):
            return [] if count > 1 and (is_title(line) or cells.is_role(end)) else [start, end]
    return []


def _is_entry(text: str) -> bool:
    return not _DELIMITER.search(text) and (is_term(text) or is_short_phrase(text))


def _at_gaps(line: str) -> list[str]:
    """Cuts columns that are lined up with spaces, and with no other separator."""
    first, *rest = _GAP.split(line)
    is_cut = not rest or _DELIMITER.search(first) or _DASH.search(f"{first} ")
    return [] if is_cut or rest[0][:1] in "|;,#/:=-\u2013\u2014" else [first, *rest]


def _at_spaces(line: str) -> list[str]:
    is_caption = is_title(line) and (_is_sentence(line) or not all(map(is_term, line.split())))
    return [] if is_caption else line.split()


_CUTS: dict[str, Callable[[str], list[str]]] = {
    "dash": _at_dash,
    "gap": _at_gaps,
    "space": _at_spaces,
    "none": lambda line: [],
}


def _delimited(lines: Sequence[str], mark: str) -> Iterator[tuple[int, list[str], str]]:
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if not line[:1].isalpha() and is_comment(line):
            yield number, [line.rstrip(mark + " ")], ""
        elif '"' in line:
            yield number, _quoted(number, line, (rest for _, rest in numbered), mark), line
        else:
            yield number, line.split(mark), line


def _quoted(number: int, line: str, following: Iterator[str], mark: str) -> list[str]:
    """One CSV record, which takes more lines from `following` if a quoted cell runs on."""
    record = (f"{each}\n" for each in chain([line], following))
    reader = csv.reader(record, delimiter=mark, skipinitialspace=True, strict=True)
    try:
        return next(reader)
    except csv.Error as error:
        # Read leniently, such a cell would swallow the words below it.
        if reader.line_num > 1:
            raise UnreadableList(
                f"Line {number} opens a quotation that is not closed. Add or remove the mark."
            ) from error
    # Not strict CSV: either spaces follow a closing mark, or the marks are part of the text.
    closed = re.sub(rf'"[ \xa0]+(?=[{mark}]|$)', '"', line)
    try:
        return next(csv.reader([closed], delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(mark)
