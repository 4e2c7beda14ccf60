"""The rules of one puzzle, which an edition's later changes may leave alone."""

from dataclasses import dataclass

from game.rules.languages import ENGLISH, Language
from game.rules.words import MAX_TRIES

FEWEST_TRIES = 3
MOST_TRIES = 12
# That the coach has room for.
LARGEST_ALPHABET = 64


@dataclass(frozen=True, slots=True)
class Rules:
    language: Language
    max_tries: int = MAX_TRIES
    # Whether a guess may be any letters, and need not be in the dictionary.
    any_letters: bool = False
    # A spelling list's word, which the player hears, and types at any length.
    spoken: bool = False

    @property
    def failed_tries(self) -> int:
        """What a lost game counts as, in means and histograms."""
        return self.max_tries + 1

    @property
    def has_coach(self) -> bool:
        """The bot needs a dictionary to choose from, and plans for six tries."""
        fits = len(self.language.letters) <= LARGEST_ALPHABET
        return fits and not self.any_letters and self.max_tries == MAX_TRIES

    @property
    def has_par(self) -> bool:
        """Par was calibrated on English dictionary games of six tries."""
        return self.has_coach and self.language == ENGLISH
