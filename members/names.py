"""Members' names: tidying one, putting them in order, and telling when two look the same."""

import functools
import hashlib
import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from game.rules.languages import ENGLISH
from game.rules.names import SHAPING, clean_name
from members.models.roster import LONGEST_NAME

_DIGITS = re.compile("[0-9]+")
_STROKES_AND_RINGS = str.maketrans("I1|0", "lllO")


def read_name(typed: str) -> str:
    """A name as it is stored. Raises ValidationError."""
    name = clean_name(typed)
    if len(name) > LONGEST_NAME:
        message = _("A name has at most %(most)s characters.") % {"most": LONGEST_NAME}
        raise ValidationError(message, "invalid_name")
    if not any(unicodedata.category(char)[0] in "LNS" for char in name):
        raise ValidationError(_("A name needs at least one letter."), "invalid_name")
    return name


def folded(name: str) -> str:
    """Without case or accents, in any script. The databases know only those of a to z."""
    parts = unicodedata.normalize("NFKD", ENGLISH.fold(name).casefold())
    return "".join(char for char in parts if not unicodedata.combining(char))


@functools.lru_cache(4096)
def order(name: str) -> tuple[str, str]:
    """A key to sort by: Émile stands by Emily, and Pupil 2 before Pupil 10."""
    return _DIGITS.sub(lambda number: number[0].zfill(9), folded(name)), name


@functools.lru_cache(4096)
def _twin(char: str) -> str:
    """What stands for all the characters that Unicode lists as confusable with this one."""
    # Imported here, since it reads its tables as it loads.
    from confusable_homoglyphs.confusables import confusables_data

    if char.isascii():
        return char
    # Right-to-left characters are listed between direction marks.
    listed = confusables_data.get(char) or confusables_data.get(f"\u200e{char}\u200e", [])
    twins = [twin["c"].strip("\u200e") for twin in listed]
    # A prototype lists its whole family, and the rest list only the prototype.
    if len(twins) != 1:
        return char
    is_pair = len(confusables_data.get(listed[0]["c"], [])) == 1
    return str(min(char, twins[0]) if is_pair else twins[0])


def _plain(text: str) -> str:
    return "".join(map(_twin, unicodedata.normalize("NFKD", text)))


def _bare(name: str) -> str:
    return " ".join(SHAPING.sub("", name).split())


def likeness(name: str) -> str:
    return _plain(_plain(_bare(name).casefold()).casefold())


def digest(name: str) -> str:
    """Its likeness, as a table stores it."""
    return hashlib.sha256(likeness(name).encode()).hexdigest()


# Each new name is compared with a whole roster, which is locked meanwhile.
@functools.lru_cache(4096)
def looks(name: str) -> frozenset[str]:
    """Two names look the same if they share one of these.

    One key would not do: Ian is like both IAN and lan, but Mei is not like Mel.
    """
    plain = _plain(_bare(name))
    cased = f"cased {plain.translate(_STROKES_AND_RINGS)}"
    return frozenset([likeness(name), plain.casefold(), cased])
