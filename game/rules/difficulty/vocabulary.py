"""A word as the difficulty model sees it."""

from typing import NamedTuple

# The simulated player knows every target, and other words up to this SCOWL level.
KNOWN_FAMILIARITY = 50


class VocabularyWord(NamedTuple):
    text: str
    familiarity: int
    is_target: bool

    @property
    def is_known(self) -> bool:
        return self.is_target or self.familiarity <= KNOWN_FAMILIARITY
