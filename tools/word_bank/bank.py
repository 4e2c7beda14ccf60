"""Gives every word its role, familiarity and definition."""

from dataclasses import dataclass
from typing import Literal

from game.rules.words import fits_english_bank
from tools.word_bank.definitions import define
from tools.word_bank.errors import BuildError
from tools.word_bank.labels import Labels
from tools.word_bank.sources import Sources
from tools.word_bank.targets import choose_targets

# Two levels beyond the SCOWL lists that we read.
WORD_LIST_ONLY = 80
NEVER_SUGGESTED = 95


@dataclass(frozen=True)
class BankWord:
    text: str
    role: Literal["target", "guess", "blocked"]
    familiarity: int
    difficulty: float | None = None
    definition: str = ""


def build_bank(sources: Sources, labels: Labels) -> list[BankWord]:
    """Every word of every length, in alphabetical order and not yet rated."""
    known = set(filter(fits_english_bank, sources.scowl.levels.keys() | sources.word_list))
    if needless := labels.guesses & (known | labels.slurs):
        raise BuildError(f"Added as guesses but known or blocked: {', '.join(sorted(needless))}.")
    targets = choose_targets(sources, labels)
    unknown = (labels.added | labels.dropped | (labels.vulgar - labels.guesses)) - known
    if unknown:
        raise BuildError(f"Listed but in no source: {', '.join(sorted(unknown))}.")
    if unused := labels.definitions.keys() - targets:
        raise BuildError(f"Defined but not targets: {', '.join(sorted(unused))}.")
    # Slurs that no source has are kept too, so that importing one draws a warning.
    texts = sorted(known | labels.guesses | labels.slurs)
    return [_describe(text, text in targets, sources, labels) for text in texts]


def _describe(text: str, is_target: bool, sources: Sources, labels: Labels) -> BankWord:
    if text in labels.slurs:
        return BankWord(text, "blocked", NEVER_SUGGESTED)
    if text in labels.vulgar:
        return BankWord(text, "guess", NEVER_SUGGESTED)
    familiarity = sources.scowl.levels.get(text, WORD_LIST_ONLY)
    if not is_target:
        return BankWord(text, "guess", familiarity)
    definition = labels.definitions.get(text) or define(text, sources.wordnet.senses.get(text, []))
    return BankWord(text, "target", familiarity, definition=definition)
