"""Each language as data, and the one function that turns typed text into its tiles."""

import functools
import unicodedata
from dataclasses import dataclass, replace
from itertools import islice

from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop
from game.rules.words import DEFAULT_LENGTH, LENGTHS

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
AZERTY = ("azertyuiop", "qsdfghjklm", "wxcvbn")
_A_TO_Z_LAYOUTS: dict[str, tuple[str, ...]] = {
    "qwerty": QWERTY,
    "azerty": AZERTY,
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "alphabetical": ("abcdefghij", "klmnopqrs", "tuvwxyz"),
}
MOST_ROWS = 4
MOST_KEYS_A_ROW = 13
FEWEST_KEYS = 10
UNPLAYABLE_SCRIPTS = gettext_noop(
    "A tile holds one letter, so scripts that write vowels as signs on other letters cannot be "
    "played: Devanagari, Bengali, Tamil, Thai and their like."
)
DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
# How Greek and Hebrew write a letter at the end of a word. These are never tiles of their own.
FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
# What a letter with no key is typed as, where dropping its accent would not tell.
_STAND_INS = {
    **{"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", DOTLESS_I: "i"},
    # Romanian is written with a comma below, and often typed with a cedilla.
    **dict(zip("şţșț", "șțşţ", strict=True)),
    **FINAL_FORMS,
}
_DOTTED_I = str.maketrans({"İ": "i"})
_TURKISH_I = str.maketrans({"İ": "i", "I": DOTLESS_I})


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    rows: tuple[str, ...] = QWERTY
    # What Windows saves text as, where it does not use Unicode.
    code_page: str = "cp1252"
    # The lengths that ship with a dictionary.
    lengths: tuple[int, ...] = (DEFAULT_LENGTH,)
    # Whose spelling and dates, where the code alone would mean another country's.
    region: str = ""
    # For the rules screen: four plain words, of which only the last repeats a letter.
    examples: tuple[str, ...] = ()

    @property
    def tag(self) -> str:
        return f"{self.code}-{self.region}" if self.region else self.code

    @functools.cached_property
    def letters(self) -> frozenset[str]:
        return frozenset("".join(self.rows))

    @functools.cached_property
    def direction(self) -> str:
        """In which its words run, as HTML names it."""
        kinds = set(map(unicodedata.bidirectional, self.letters))
        return "ltr" if "L" in kinds else "rtl"

    @functools.cached_property
    def layouts(self) -> dict[str, tuple[str, ...]]:
        """The keyboards that a player may choose from, the usual one first."""
        usual = {self.rows[0][:6]: self.rows}
        if not self.lengths:
            return usual
        if self.letters == ENGLISH.letters:
            return usual | _A_TO_Z_LAYOUTS
        letters = iter(sorted(self.letters, key=functools.partial(unicodedata.normalize, "NFD")))
        rows = tuple("".join(islice(letters, len(row))) for row in self.rows)
        return usual | {"alphabetical": rows}

    def lower(self, text: str) -> str:
        """Lower case, in which the capital I belongs to a dotless letter if there is one."""
        capitals = _TURKISH_I if DOTLESS_I in self.letters else _DOTTED_I
        return unicodedata.normalize("NFC", text).translate(capitals).lower()

    def capital(self, letter: str) -> str:
        """The letter itself where its capital would be two letters."""
        if letter == "i" and DOTLESS_I in self.letters:
            return "İ"
        return letter if len(letter.upper()) > 1 else letter.upper()

    def fold(self, text: str) -> str:
        """Lower case, without the accents that are no letters here. Anything else stays."""
        if text.isascii() and DOTLESS_I not in self.letters:
            return text.lower()
        return "".join(map(self._fold_character, self.lower(text)))

    def _fold_character(self, character: str) -> str:
        if character in self.letters:
            return character
        if _STAND_INS.get(character) in self.letters:
            return _STAND_INS[character]
        parts = unicodedata.normalize("NFKD", character)
        bare = (part for part in parts if not unicodedata.combining(part))
        folded = "".join(
            part if part in self.letters else _STAND_INS.get(part, part) for part in bare
        )
        return folded if self.letters.issuperset(folded) else character


ENGLISH = Language(
    "en",
    gettext_noop("English"),
    lengths=tuple(LENGTHS),
    examples=("brick", "flute", "mango", "sheep"),
)
LANGUAGES = {
    language.code: language
    for language in [
        ENGLISH,
        Language(
            "es",
            gettext_noop("Spanish"),
            ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
            examples=("libro", "fruta", "mango", "perro"),
        ),
        Language(
            "fr", gettext_noop("French"), AZERTY, examples=("livre", "fruit", "monde", "pomme")
        ),
        Language(
            "de",
            gettext_noop("German"),
            ("qwertzuiopü", "asdfghjklöä", "yxcvbnm"),
            examples=("blume", "traum", "wolke", "sonne"),
        ),
        Language(
            "pt",
            gettext_noop("Portuguese (Brazil)"),
            region="BR",
            examples=("livro", "fruta", "mundo", "terra"),
        ),
        Language("it", gettext_noop("Italian"), examples=("libro", "fiume", "campo", "torre")),
        Language("nl", gettext_noop("Dutch"), examples=("bloem", "fruit", "wagen", "groot")),
        Language(
            "ru",
            gettext_noop("Russian"),
            ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
            "cp1251",
            examples=("книга", "школа", "ручка", "лампа"),
        ),
    ]
}


@functools.lru_cache(256)
def language_of(code: str, keyboard: str = "") -> Language:
    """A shipped language, or an alphabet of its own whose pages are in that language."""
    language = LANGUAGES[code]
    if not keyboard:
        return language
    return replace(language, rows=_rows_of(keyboard), lengths=(), examples=())


def _rows_of(keyboard: str) -> tuple[str, ...]:
    """A final form has no key, unless it stands in for a letter that has none."""
    keys = {final: "" if letter in keyboard else letter for final, letter in FINAL_FORMS.items()}
    return tuple(keyboard.translate(str.maketrans(keys)).split())


def is_vowel_sign(character: str) -> bool:
    """A mark that is part of a syllable. An accent has a combining class, and can be dropped."""
    return unicodedata.category(character)[0] == "M" and not unicodedata.combining(character)


def read_keyboard(typed: str) -> str:
    """Rows of letters as they are stored, or a ValueError that says what is wrong with them."""
    typed = unicodedata.normalize("NFC", typed)
    # Rows typed in capitals are Turkish if they have both kinds of I.
    capitals = _TURKISH_I if "İ" in typed else _DOTTED_I
    # One at a time, or a Σ that ends a row would become ς.
    rows = "".join(map(str.lower, typed.translate(capitals))).split()
    keys = "".join(rows)
    if odd := next((key for key in keys if not key.isalpha()), None):
        if is_vowel_sign(odd):
            raise ValueError(_(UNPLAYABLE_SCRIPTS))
        fault = _("“%(sign)s” is not a letter. Type only letters, and a space between rows.")
        raise ValueError(fault % {"sign": odd})
    # The script counts a word's tiles in UTF-16 units.
    if rare := next((key for key in keys if key > "\uffff"), None):
        raise ValueError(
            _("“%(letter)s” is from a script that the game cannot use.") % {"letter": rare}
        )
    if len(rows) > MOST_ROWS or any(len(row) > MOST_KEYS_A_ROW for row in rows):
        raise ValueError(
            _(
                "A keyboard has up to %(rows)s rows of up to %(keys)s letters, "
                "with a space between rows and none between letters."
            )
            % {"rows": MOST_ROWS, "keys": MOST_KEYS_A_ROW}
        )
    if twice := next((key for key in keys if keys.count(key) > 1), None):
        raise ValueError(_("“%(letter)s” is on the keyboard twice.") % {"letter": twice})
    if len(keys) < FEWEST_KEYS:
        raise ValueError(_("A keyboard has at least %(fewest)s letters.") % {"fewest": FEWEST_KEYS})
    return " ".join(rows)
