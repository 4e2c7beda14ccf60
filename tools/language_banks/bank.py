"""Gives every word of a language its role, spelling and familiarity."""

from tools.language_banks.labels import Label
from tools.language_banks.lexicon import Lexicon
from tools.word_bank.bank import NEVER_SUGGESTED, WORD_LIST_ONLY
from tools.word_bank.errors import BuildError

# The least Zipf value for each level of the English bank's scale.
BANDS = {4.5: 10, 4.0: 20, 3.0: 35, 2.5: 40, 2.0: 50, 1.5: 60, 1.0: 70}
ROLES = {"targets": "target", "slurs": "blocked", "vulgar": "guess", "guesses": "guess"}

Fields = dict[str, str | int]


def build_bank(code: str, lexicon: Lexicon, labels: dict[str, Label]) -> list[Fields]:
    if faults := [f for tiles, label in labels.items() if (f := _fault(label, lexicon.get(tiles)))]:
        raise BuildError("\n".join(faults))
    if not any(label.kind == "targets" for label in labels.values()):
        raise BuildError(f"{code}/targets.txt lists no targets.")
    # Slurs that no source has are kept too, so that importing one draws a warning.
    return [
        _describe(tiles, lexicon.get(tiles, {}), labels.get(tiles))
        for tiles in sorted(lexicon.keys() | labels.keys())
    ]


def _fault(label: Label, spellings: dict[str, float] | None) -> str:
    if label.kind == "slurs":
        return ""
    if label.kind == "guesses":
        return f"{label.place}: {label.spelling!r} is accepted already." if spellings else ""
    if not spellings:
        return f"{label.place}: {label.spelling!r} is in no source."
    if label.kind == "targets" and label.spelling not in spellings:
        return f"{label.place}: the sources spell {label.spelling!r} as {' or '.join(spellings)}."
    return ""


def _describe(tiles: str, spellings: dict[str, float], label: Label | None) -> Fields:
    is_rude = label is not None and label.kind in {"slurs", "vulgar"}
    display = label.spelling if label and not is_rude else next(iter(spellings), tiles)
    zipf = max(spellings.values(), default=0)
    fields: Fields = {
        "text": tiles,
        "display": "" if display == tiles else display,
        "role": ROLES[label.kind] if label else "guess",
        "familiarity": NEVER_SUGGESTED if is_rude else _band(zipf),
        "definition": label.meaning if label else "",
    }
    return {name: value for name, value in fields.items() if value}


def _band(zipf: float) -> int:
    return next((level for least, level in BANDS.items() if zipf >= least), WORD_LIST_ONLY)
