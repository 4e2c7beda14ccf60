"""From a file's bytes to entries, with an account of every line that did not become one."""

from game.rules.languages import ENGLISH, Language
from game.rules.wordlist.entries import read_entries
from game.rules.wordlist.grids import read_grids
from game.rules.wordlist.records import Answers, WordList
from game.rules.wordlist.shapes import propose

NO_ANSWERS = Answers()


def parse(
    data: bytes,
    answers: Answers = NO_ANSWERS,
    *,
    scheduling: bool = False,
    language: Language = ENGLISH,
) -> WordList:
    """Raises UnreadableList, or Question where the list reads in two ways.

    If the words are for `scheduling`, unnamed text beside them is their clues, not their meanings.
    """
    grid, preview = propose(read_grids(data, language), answers, scheduling=scheduling)
    listing = read_entries(grid, preview.shape, language)
    listing.preview = preview
    return listing
