"""What one cell looks like, in any alphabet, and what it says as a word, a role or a text."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

from game.rules.languages import ENGLISH, Language
from game.rules.lists.errors import BadRow
from game.rules.lists.shielding import unshield
from game.rules.lists.tables import shorten
from game.rules.spelling import MOST_LETTERS, PLAYABLE_LENGTHS, BadSpelling, Spelling, read_spelling
from game.rules.wording import gettext as _
from game.rules.words import FAILED_TRIES

T = TypeVar("T")

ROLES = {
    **dict.fromkeys(["target", "targets", "answer", "answers", "solution"], "target"),
    **dict.fromkeys(["guess", "guesses", "guess only", "allowed", "accepted"], "guess"),
    **dict.fromkeys(["blocked", "block", "banned"], "blocked"),
}
GRADES = {"very easy", "easy", "medium", "moderate", "normal", "hard", "very hard", "difficult"}
# What spreadsheets and databases write for "no value".
PLACEHOLDERS = {"-", "\N{EN DASH}", "\N{EM DASH}", "na", "n/a", "#n/a", "nan", "null", "none"}
# Stands for a formula that was saved without its result.
UNSAVED = "#UNSAVED!"
# Dashes, Word's own bullet, and Unicode's arrows, shapes and ticks.
BULLET = "[-*+>\u2013\u2014\u2022\u2023\u00b7\uf0b7\u2190-\u27bf]"
LIST_NUMBER = r"\(?(?:\d{1,6}|[a-z]|[ivx]{2,4})[.)]"
TRAILING_COMMENT = re.compile(r"\s(?:#|//).*")
EMAIL_ADDRESS = re.compile(r"[^\s@]@[^\s@]+\.\w")

_LONGEST_WORD_CELL = 200
_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR|UNSAVED)!)")
_MARKER = re.compile(
    rf"{BULLET}\s*(?:\[[ x]\]\s*)?|\(?#?\d{{1,6}}(?:[.):]+\s*|\s+(?:[-\u2013]\s+)?)"
    rf"|{LIST_NUMBER}\s+|=(?=\")",
    re.IGNORECASE,
)
_QUOTES = '"`\u201c\u201d\u201e\u00ab\u00bb'
# Without its twin, such a mark is an apostrophe: 'twas, dogs'.
_SINGLY_QUOTED = re.compile(r"['\u2018\u2019]\s*(.*?)[.,;]?\s*['\u2018\u2019]")
_NOT_IN_A_PHRASE = re.compile(r"[\d\t!-&(-,./:-@\[-`{-~\u2013\u2014\u2022]| -|- ")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff]")


def mostly(items: Sequence[T], test: Callable[[T], object]) -> bool:
    """Whether over half of these pass: a few bad rows must not change how a list is read."""
    return 2 * sum(1 for item in items if test(item)) > len(items)


def has_marker(cell: str) -> bool:
    """Whether it begins with a list's number or bullet."""
    return _MARKER.match(cell) is not None


def bare(cell: str) -> str:
    """A word as typed, without its list number, bullet, quotation marks or comment."""
    if cell.isalpha() or len(cell) > _LONGEST_WORD_CELL:
        return cell
    text = "".join(char for char in unshield(cell) if unicodedata.category(char) != "Cf").strip()
    if marker := _MARKER.match(text):
        text = text[marker.end() :]
    text = TRAILING_COMMENT.sub("", text).strip().rstrip(".,;").strip(_QUOTES + "* ")
    return (quoted[1] if (quoted := _SINGLY_QUOTED.fullmatch(text)) else text) or cell


def is_word(cell: str) -> bool:
    """Whether this is one word, of any length and alphabet."""
    return cell.isalpha() or (is_lettered(cell) and len(bare(cell).split(maxsplit=1)) == 1)


def is_lettered(cell: str) -> bool:
    """Whether this is a word or a few, with no figures or punctuation."""
    text = bare(cell[:_LONGEST_WORD_CELL])
    return any(map(str.isalpha, text)) and not _NOT_IN_A_PHRASE.search(text)


def could_be_played(cell: str) -> bool:
    """Whether this is a word, or a phrase that fits on the board."""
    return is_word(cell) or (is_lettered(cell) and sum(map(str.isalpha, cell)) <= MOST_LETTERS)


def is_running_text(cell: str) -> bool:
    """Whether this is more than a short phrase, or than words with commas between them."""
    parts = re.split("[,;]", bare(cell[:_LONGEST_WORD_CELL]))
    count = max(len(part.split()) for part in parts)
    return count > 2 or (count == 2 and not could_be_played(cell))


def is_number(cell: str) -> bool:
    return re.fullmatch(r"[#(+-]?\d+(?:[.,]\d+)*[%.)]?", cell) is not None


def is_blank(cell: str) -> bool:
    return not cell or cell.lower() in PLACEHOLDERS


def is_role(cell: str) -> bool:
    return _role_name(cell) in ROLES


def _role_name(cell: str) -> str:
    return ENGLISH.fold(cell[:_LONGEST_WORD_CELL]).replace("-", " ").replace("_", " ").rstrip(".")


def check_value(cell: str) -> None:
    if cell == UNSAVED:
        raise BadRow(_("A formula has no saved value. Open the workbook, and save it again."))
    if cell.startswith("#") and _ERROR.fullmatch(cell):
        raise BadRow(_("A cell holds the error %(error)s in place of a value.") % {"error": cell})


def read_word(cell: str, language: Language, lengths: range = PLAYABLE_LENGTHS) -> Spelling:
    if len(cell) in lengths and language.letters.issuperset(cell):
        return Spelling(cell, cell)
    check_value(cell)
    text = bare(cell[:_LONGEST_WORD_CELL])
    if sign := re.search(r"(?<=\w) ?([/(]) ?\w", text):
        fault = _("With “%(sign)s” this stands for more than one word. Give the one to play.")
        raise BadRow(fault % {"sign": sign[1]})
    if cell.endswith(".") and is_running_text(cell):
        raise BadRow(_("This reads like a sentence. If it is a phrase, take off the full stop."))
    try:
        return read_spelling(text, language, lengths)
    except BadSpelling as error:
        raise BadRow(str(error)) from None


def read_role(cell: str) -> str:
    if is_blank(cell):
        return ""
    if not is_role(cell):
        # Translators: Leave answer, guess and blocked in English: a file must use those words.
        fault = _("“%(text)s” is not a role. Use answer, guess or blocked.")
        raise BadRow(fault % {"text": shorten(cell)})
    return ROLES[_role_name(cell)]


def read_difficulty(cell: str) -> float | None:
    if is_blank(cell):
        return None
    try:
        difficulty = float(unicodedata.normalize("NFKC", unshield(cell)).replace(",", "."))
    except ValueError:
        difficulty = 0
    if not 1 <= difficulty <= FAILED_TRIES:
        raise BadRow(
            _(
                "“%(text)s” is not a difficulty. "
                "Give the number of guesses, from 1 to %(most)s, or leave it empty."
            )
            % {"text": shorten(cell), "most": FAILED_TRIES}
        )
    return difficulty


def read_text(cell: str) -> str:
    return clean_text(unshield(cell))


def clean_text(text: str) -> str:
    """Free text as it is compared and stored: trimmed, with plain line ends and no controls."""
    if text.isprintable():
        return text.strip()
    return _CONTROLS.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n")).strip()
