"""What a pupil may type as a name, which the whole class then sees on the board."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from game.models import Edition
from game.rules.languages import ENGLISH
from game.rules.names import SHAPING
from game.words.obscenities import is_obscene
from members import names

LONGEST = 24
_PUNCTUATION = " -'’."
# Such as "Ana L.", which only looks rude when it is run together.
_NAME_AND_INITIAL = re.compile(r"[^\W\d]{3,} [^\W\d]\.?")
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")


def _is_plain(char: str) -> bool:
    is_word = unicodedata.category(char)[0] in "LM" or char.isdecimal()
    return is_word or char in _PUNCTUATION or bool(SHAPING.match(char))


def _is_rude(name: str, edition: Edition) -> bool:
    """Word by word and run together, in the class's language and in English."""
    spellings = {name, names.folded(name), names.folded(names.likeness(name))}
    spellings |= {each.translate(_DIGITS_AS_LETTERS) for each in spellings}
    spellings.add(re.sub("(?<=[a-z])(?=[A-Z])", " ", name))
    parts = [re.findall(r"[^\W\d]+", each.lower()) for each in spellings]
    words = {word for each in parts for word in each}
    if not _NAME_AND_INITIAL.fullmatch(name):
        words |= {"".join(each) for each in parts}
    return any(is_obscene(w, code) for w in words for code in {edition.language, ENGLISH.code})


def refusal() -> ValidationError:
    return ValidationError(_("That name cannot be used. Ask your teacher."), "invalid_name")


def check(typed: str, edition: Edition) -> str:
    """The name as it is stored. Raises ValidationError."""
    name = names.read_name(typed)
    if len(name) > LONGEST or not all(map(_is_plain, name)) or not any(map(str.isalpha, name)):
        raise ValidationError(_("Type just your first name, in letters."), "invalid_name")
    if _is_rude(name, edition):
        raise refusal()
    return name
