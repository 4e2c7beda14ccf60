"""Reads one cell as a word, a role, a difficulty or free text. It guesses nothing."""

import re
import unicodedata

from game.rules.languages import ENGLISH, Language
from game.rules.spelling import PLAYABLE_LENGTHS, BadSpelling, Spelling, read_spelling
from game.rules.wordlist import foreign
from game.rules.wordlist.errors import BadCell
from game.rules.wordlist.names import ROLES
from game.rules.wordlist.records import shorten
from game.rules.wordlist.shielding import unshield
from game.rules.words import FAILED_TRIES

# What spreadsheets and databases write for "no value".
PLACEHOLDERS = {"-", "\N{EN DASH}", "\N{EM DASH}", "na", "n/a", "#n/a", "nan", "null", "none"}
# Stands for a formula that was saved without its result.
UNSAVED = "#UNSAVED!"
ERROR = re.compile(r"#(?:N/A|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR|UNSAVED)!)")

_BULLETS = "-*+>\u2013\u2014\u2022\u00b7\u25e6\u25aa\u25cf\u25cb\u2023\u2610\uf0b7"
_QUOTES = '"`\u201c\u201d\u201e\u00ab\u00bb'
# Without its twin, such a mark is an apostrophe: 'twas, dogs'.
_SINGLY_QUOTED = re.compile(r"['\u2018\u2019]\s*(.*?)[.,;]?\s*['\u2018\u2019]")
_MARKER = re.compile(
    rf"[{_BULLETS}]\s*(?:\[[ x]\]\s*)?|\(?#?\d{{1,6}}(?:[.):]+\s*|\s+(?:[-\u2013]\s+)?)"
    r"|\(?[a-z][.)]\s+|(?:and|&)\s+(?=\S+$)|=(?=\")",
    re.IGNORECASE,
)
COMMENT = re.compile(r"\s(?:#|//).*")
_ASIDE = re.compile(rf"{COMMENT.pattern}|\s\(.*\)$")
_LONGEST_WORD_CELL = 200
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff]")
_BETWEEN_WORDS = re.compile(r"[,;\t]| [/\u2022\u00b7] |(?<=[^\W\d]) (?=\d{1,3}[.)] )")


def bare(cell: str) -> str:
    """A word as typed, without its list number, bullet, quotation marks or aside."""
    if cell.isalpha() or len(cell) > _LONGEST_WORD_CELL:
        return cell
    text = "".join(char for char in unshield(cell) if unicodedata.category(char) != "Cf").strip()
    if marker := _MARKER.match(text):
        text = text[marker.end() :]
    text = _ASIDE.sub("", text).strip().rstrip(".,;").strip(_QUOTES + "* ")
    return (quoted[1] if (quoted := _SINGLY_QUOTED.fullmatch(text)) else text) or cell


def split_words(cell: str) -> list[str]:
    if cell.isalpha():
        return [cell]
    return [part.strip() for part in _BETWEEN_WORDS.split(cell) if part.strip()]


def split_last(part: str, language: Language = ENGLISH) -> list[str]:
    """Parts "birch and maple", at the end of a run. Alone, "salt and pepper" is a phrase."""
    words = part.split(maxsplit=3)
    joiners = ["and", "&", *foreign.LANGUAGES.get(language.code, {}).get("and", "").split(", ")]
    return words[::2] if len(words) == 3 and words[1] in joiners else [part]


def fold(text: str) -> str:
    """Lower case, without accents."""
    return ENGLISH.fold(text)


def read_word(cell: str, language: Language = ENGLISH) -> Spelling:
    """The only place in the reader that knows which words can be played."""
    if len(cell) in PLAYABLE_LENGTHS and language.letters.issuperset(cell):
        return Spelling(cell, cell)
    try:
        return read_spelling(bare(cell[:_LONGEST_WORD_CELL]), language)
    except BadSpelling as fault:
        raise BadCell(str(fault)) from None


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
