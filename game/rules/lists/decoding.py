"""Turns a text file's bytes into text, or refuses an encoding that would garble it."""

import math
import re

from game.rules.languages import Language
from game.rules.lists.errors import UnreadableList, wrong_format
from game.rules.wording import gettext as _

# What Cyrillic, Greek or Hebrew becomes when it is read as Western European.
_GARBLED = re.compile(r"[\xc0-\xff]{4,}|\b[\xc0-\xff]{3}\b")


def decode(data: bytes, language: Language) -> tuple[str, list[str]]:
    """The text, and any notice of how it was read."""
    from charset_normalizer import from_bytes  # Slow to load, and only an import needs it.

    code_page = _code_page(language)
    # Without a zero byte, a short list such as "=1+1" would pass for UTF-16.
    unmarked = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"] if b"\0" in data else []
    encodings = ["utf_8", "utf_16", "utf_32", *unmarked, code_page]
    # No threshold, since "été, élève, bébé" has more accents than it allows for prose.
    matches = from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    match = min(matches, key=lambda match: match.encoding == code_page, default=None)
    if b"\0" in data and (match is None or "\0" in str(match)):
        raise wrong_format(_("This is not a text file."))
    if match is not None and match.encoding != code_page:
        return str(match), []
    name = code_page.replace("cp", "Windows-")
    if match is None or _GARBLED.search(str(match)):
        raise UnreadableList(
            _(
                "The file's encoding is neither Unicode nor %(name)s, so its letters would be "
                "garbled. Save it as UTF-8, or copy the list and paste it."
            )
            % {"name": name}
        )
    return str(match), [_("The file is not Unicode, so it was read as %(name)s.") % {"name": name}]


def _code_page(language: Language) -> str:
    """The language's own, or for a keyboard of an edition's own, the one that has its letters."""
    pages = [language.code_page, *(f"cp{number}" for number in range(1250, 1258))]
    return max(pages, key=lambda page: len("".join(language.rows).encode(page, "ignore")))
