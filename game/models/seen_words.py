"""A word as one edition sees it, in a tuple, which is far quicker to make than a model."""

from typing import NamedTuple, TypedDict

from game.rules.difficulty.rough import rough_difficulty
from game.rules.languages import Language
from game.rules.spelling import is_same_word
from game.rules.words import fits_english_bank

# Stands in where difficulty cannot be estimated, so that no such word is favoured.
MIDDLING = 4.0
USUAL_FAMILIARITY = 50


class Homograph(TypedDict):
    meaning: str
    target: bool


class SeenWord(NamedTuple):
    """The fields are those of `Word`, but a shipped target outside the pool is a guess only."""

    text: str
    role: str
    display: str = ""
    definition: str = ""
    difficulty: float | None = None
    familiarity: int = USUAL_FAMILIARITY
    chosen: bool = False
    homographs: dict[str, Homograph] | None = None
    incidental: bool = False
    # Whether it is such a target, which a wider pool would deal again.
    is_outside_pool: bool = False

    @property
    def spelling(self) -> str:
        return self.display or self.text

    @property
    def spellings(self) -> list[str]:
        """Its own, then those of other words with the same tiles."""
        return list(dict.fromkeys([self.spelling, *(self.homographs or [])]))

    @property
    def dealt_spellings(self) -> list[str]:
        """What practice and empty days choose from."""
        spellings = (self.homographs or {}).items()
        return [spelling for spelling, its in spellings if its["target"]] or [self.spelling]

    @property
    def par(self) -> float:
        """Its difficulty, or a rough one. Show it only where the puzzle's rules have par."""
        if self.difficulty is not None:
            return round(self.difficulty, 1)
        is_ratable = fits_english_bank(self.text)
        return rough_difficulty(self.text, self.familiarity) if is_ratable else MIDDLING

    def meaning_of(self, spelling: str, language: Language) -> str:
        """The definition belongs to the word's own spelling: WE'RE does not get that of WERE."""
        if is_same_word(spelling, self.spelling, language):
            return self.definition
        others = (self.homographs or {}).items()
        same = (its for other, its in others if is_same_word(other, spelling, language))
        return next((its["meaning"] for its in same), "")
