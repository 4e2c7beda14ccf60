"""A word as it is written: its letters are tiles, and the marks between them are only drawn."""

import re
import unicodedata
from typing import NamedTuple

from game.rules.languages import ENGLISH, FINAL_FORMS, UNPLAYABLE_SCRIPTS, Language, is_vowel_sign
from game.rules.wording import gettext as _

FEWEST_LETTERS = 3
MOST_LETTERS = 15
PLAYABLE_LENGTHS = range(FEWEST_LETTERS, MOST_LETTERS + 1)
# A spelling list's words are heard, and need not fit a board.
MOST_SPOKEN_LETTERS = 20
SPOKEN_LENGTHS = range(1, MOST_SPOKEN_LETTERS + 1)
MARKS = " -'"
# Room for two marks after every letter, as in "rock 'n' roll".
LONGEST_SPELLING = 3 * MOST_LETTERS

PLAIN_MARKS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4`\u05f3", "'") | dict.fromkeys("\u2010\u2011\u05be", "-")
)
_COMMAS_BELOW = str.maketrans("şţŞŢ", "șțȘȚ")
NO_FINAL_FORMS = str.maketrans(FINAL_FORMS)
_NO_MARKS = str.maketrans("", "", MARKS)
# An apostrophe may open or close a word, as in "'twas" and "dogs'".
_WELL_MARKED = re.compile(r"'?[^ '-]+(?:(?:'?[ -]'?|')[^ '-]+)*'?")
_GREEK = re.compile("[\u0370-\u03ff]")


class BadSpelling(ValueError):
    """Its text is a sentence for the curator."""


class Spelling(NamedTuple):
    tiles: str
    display: str


def read_spelling(typed: str, language: Language, lengths: range = PLAYABLE_LENGTHS) -> Spelling:
    """The word that a curator means. Her case is kept, unless it is all capitals."""
    display = " ".join(unicodedata.normalize("NFC", typed).translate(PLAIN_MARKS).split())
    if not display:
        raise BadSpelling(_("The word is missing."))
    # ß has no usual capital, so it stays small among capitals.
    if len(display) > 1 and display.replace("ß", "").isupper():
        display = language.lower(display)
    if "ș" in language.letters and "ş" not in language.letters:
        display = display.translate(_COMMAS_BELOW)
    tiles = tiles_of(display, language)
    if odd := next((tile for tile in tiles if tile not in language.letters), None):
        if odd.isalpha():
            raise BadSpelling(
                _("“%(letter)s” is not a letter of this game's keyboard.") % {"letter": odd}
            )
        if is_vowel_sign(odd):
            raise BadSpelling(_(UNPLAYABLE_SCRIPTS))
        raise BadSpelling(
            _("A word has only letters, and spaces, hyphens or apostrophes in between.")
        )
    if len(tiles) not in lengths or len(display) > LONGEST_SPELLING:
        short = _("Too short. Words have %(fewest)s to %(most)s letters.")
        long = _("Too long. Words have %(fewest)s to %(most)s letters.")
        fault = short if len(tiles) < lengths[0] else long
        raise BadSpelling(fault % {"fewest": lengths[0], "most": lengths[-1]})
    if display != tiles and not _WELL_MARKED.fullmatch(display):
        raise BadSpelling(_("A hyphen or an apostrophe must stand between letters."))
    return Spelling(tiles, display)


def display_of(spelling: str, tiles: str) -> str:
    """A spelling as words and puzzles store it: empty where the tiles say it all."""
    return "" if spelling == tiles else spelling


def tiles_of(display: str, language: Language) -> str:
    return language.fold(display.translate(PLAIN_MARKS)).translate(_NO_MARKS)


def pattern_of(display: str, language: Language) -> str:
    """An underscore a tile, and the marks: "ice age" gives "___ ___"."""
    return "".join(each if each in MARKS else "_" for each in language.fold(display))


def has_marks(text: str) -> bool:
    return any(mark in MARKS for mark in text.translate(PLAIN_MARKS))


def has_accents(text: str) -> bool:
    return any(map(unicodedata.combining, unicodedata.normalize("NFD", text)))


def is_same_word(one: str, other: str, language: Language) -> bool:
    """Marks tell words apart (were, we're), and so do accents (papa, papá) except in English."""
    one, other = (each.translate(PLAIN_MARKS).translate(NO_FINAL_FORMS) for each in (one, other))
    if language == ENGLISH:
        return language.fold(one) == language.fold(other)
    first, second = language.lower(one), language.lower(other)
    # Greek capitals drop their accents, so ΔΡΟΜΟΣ is δρόμος.
    if _GREEK.match(first) and not (has_accents(first) and has_accents(second)):
        return language.fold(one) == language.fold(other)
    # Capitals hide ß, so the bare tiles "strasse" are Straße. But Masse is not Maße.
    is_bare = one == language.fold(one) or other == language.fold(other)
    return first == second or (is_bare and first.casefold() == second.casefold())
