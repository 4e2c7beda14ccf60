"""What one cell looks like, in any alphabet, and what it says as a word, a role or a text."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

from game.rules.languages import ENGLISH, Language
from game.rules.spelling import MOST_LETTERS, PLAYABLE_LENGTHS, BadSpelling, Spelling, read_spelling
from game.rules.wordlist.errors import BadCell
from game.rules.wordlist.records import shorten
from game.rules.wordlist.shielding import unshield
from game.rules.wordlist.vocabulary import LANGUAGES, words_of
from game.rules.words import FAILED_TRIES

T = TypeVar("T")

ROLES = {
    **dict.fromkeys(["target", "targets", "answer", "answers", "solution"], "target"),
    **dict.fromkeys(["guess", "guesses", "guess only", "allowed", "accepted"], "guess"),
    **dict.fromkeys(["blocked", "block", "banned"], "blocked"),
}
GRADES = {"very easy", "easy", "medium", "moderate", "normal", "hard", "very hard", "difficult"}
# Beside other words, these make a sentence. The common ones may also be a list of their own.
SMALL_WORDS = set(words_of("small"))
SENTENCE_WORDS = set(words_of("small", "common"))
# What spreadsheets and databases write for "no value".
PLACEHOLDERS = {"-", "\N{EN DASH}", "\N{EM DASH}", "na", "n/a", "#n/a", "nan", "null", "none"}
# Stands for a formula that was saved without its result.
UNSAVED = "#UNSAVED!"
ERROR = re.compile(r"#(?:N/A|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR|UNSAVED)!)")

# Dashes, Word's own bullet, and Unicode's arrows, shapes and ticks.
_BULLETS = "-*+>\u2013\u2014\u2022\u2023\u00b7\uf0b7\u2190-\u27bf"
_QUOTES = '"`\u201c\u201d\u201e\u00ab\u00bb'
# Without its twin, such a mark is an apostrophe: 'twas, dogs'.
_SINGLY_QUOTED = re.compile(r"['\u2018\u2019]\s*(.*?)[.,;]?\s*['\u2018\u2019]")
_MARKER = re.compile(
    rf"[{_BULLETS}]\s*(?:\[[ x]\]\s*)?|\(?#?\d{{1,6}}(?:[.):]+\s*|\s+(?:[-\u2013]\s+)?)"
    r"|\(?(?:[a-z]|[ivx]{2,4})[.)]\s+|(?:and|&)\s+(?=\S+$)|=(?=\")",
    re.IGNORECASE,
)
COMMENT = re.compile(r"\s(?:#|//).*")
_ASIDE = re.compile(rf"{COMMENT.pattern}|\s\(.*\)$")
_LONGEST_WORD_CELL = 200
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff]")
_BETWEEN_WORDS = re.compile(r"[,;\t]| [/\u2022\u00b7] |(?<=[^\W\d]) (?=\d{1,3}[.)] )")
_SIGN = r"!-&(-,/:-@\[-`{-~"
_NOT_IN_A_TERM = re.compile(rf"[\s\d.{_SIGN}]")
_SIGN_WITHIN = re.compile(rf"\w\s*[{_SIGN}]+\s*\w|\s[-\u2013\u2014]\s")


def mostly(cells: Sequence[T], test: Callable[[T], object]) -> bool:
    """Whether over half of these pass: a few bad rows must not change how a list is read."""
    return 2 * sum(1 for cell in cells if test(cell)) > len(cells)


def bare(cell: str) -> str:
    """A word as typed, without its list number, bullet, quotation marks or aside."""
    if cell.isalpha() or len(cell) > _LONGEST_WORD_CELL:
        return cell
    text = "".join(char for char in unshield(cell) if unicodedata.category(char) != "Cf").strip()
    if marker := _MARKER.match(text):
        text = text[marker.end() :]
    text = _ASIDE.sub("", text).strip().rstrip(".,;").strip(_QUOTES + "* ")
    return (quoted[1] if (quoted := _SINGLY_QUOTED.fullmatch(text)) else text) or cell


def is_term(cell: str) -> bool:
    """Whether this is one word, playable or not."""
    text = bare(cell)
    return text.lstrip("'\u2018\u2019")[:1].isalpha() and not _NOT_IN_A_TERM.search(text)


def is_phrase(cell: str) -> bool:
    """Whether this is a few words and nothing else, playable or not."""
    words = bare(cell).split() if len(cell) <= _LONGEST_WORD_CELL else []
    return len(words) > 1 and all(is_term(word) and bare(word) == word for word in words)


def is_short_phrase(cell: str) -> bool:
    return is_phrase(cell) and sum(map(str.isalpha, cell)) <= MOST_LETTERS


def is_prose(cell: str) -> bool:
    """Whether this is part of a sentence, rather than a word or a phrase such as "ice age"."""
    text = bare(cell[:_LONGEST_WORD_CELL])
    count, words = len(text.split()), set(re.split(r"[\s-]", text.lower()))
    return bool(count > 3 or (count > 1 and words & SENTENCE_WORDS) or _SIGN_WITHIN.search(text))


def is_number(cell: str) -> bool:
    return re.fullmatch(r"[+-]?\d+(?:[.,]\d+)*%?", cell.rstrip(".)")) is not None


def split_words(cell: str) -> list[str]:
    if cell.isalpha():
        return [cell]
    return [part.strip() for part in _BETWEEN_WORDS.split(cell) if part.strip()]


def split_last(part: str, language: Language = ENGLISH) -> list[str]:
    """Parts "birch and maple", at the end of a run. Alone, "salt and pepper" is a phrase."""
    words = part.split(maxsplit=3)
    joiners = ["and", "&", *LANGUAGES.get(language.code, {}).get("and", "").split(", ")]
    return words[::2] if len(words) == 3 and words[1] in joiners else [part]


def fold(text: str) -> str:
    """Lower case, without accents."""
    return ENGLISH.fold(text)


def read_word(cell: str) -> str:
    return spelling_in(cell, ENGLISH).tiles


def spelling_in(cell: str, language: Language) -> Spelling:
    """The only place in the reader that knows which words can be played."""
    if len(cell) in PLAYABLE_LENGTHS and language.letters.issuperset(cell):
        return Spelling(cell, cell)
    check_value(cell)
    try:
        return read_spelling(bare(cell[:_LONGEST_WORD_CELL]), language)
    except BadSpelling as fault:
        raise BadCell(str(fault)) from None


def check_value(cell: str) -> None:
    if cell == UNSAVED:
        raise BadCell("A formula has no saved value. Open the workbook, and save it again.")
    if cell.startswith("#") and ERROR.fullmatch(cell):
        raise BadCell(f"A cell holds the error {cell} in place of a value.")


def is_blank(cell: str) -> bool:
    return not cell or cell.lower() in PLACEHOLDERS


def is_role(cell: str) -> bool:
    return _role_name(cell) in ROLES


def read_role(cell: str) -> str:
    if is_blank(cell):
        return ""
    if not is_role(cell):
        raise BadCell(f"“{shorten(cell)}” is not a role. Use target, guess or blocked.")
    return ROLES[_role_name(cell)]


def _role_name(cell: str) -> str:
    return fold(cell).replace("-", " ").replace("_", " ").rstrip(".")


def read_difficulty(cell: str) -> float | None:
    if is_blank(cell):
        return None
    try:
        difficulty = float(unicodedata.normalize("NFKC", unshield(cell)).replace(",", "."))
    except ValueError:
        difficulty = 0
    if not 1 <= difficulty <= FAILED_TRIES:
        raise BadCell(
            f"“{shorten(cell)}” is not a difficulty. "
            f"Give the number of guesses, from 1 to {FAILED_TRIES}, or leave it empty."
        )
    return difficulty


def tidy(text: str) -> str:
    """Free text as it is compared and stored: trimmed, with plain line ends and no controls."""
    if text.isprintable():
        return text.strip()
    return _CONTROLS.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def read_text(cell: str) -> str:
    return tidy(unshield(cell)) if cell else ""
