"""Chooses the words that may be answers."""

from game.rules.words import DEFAULT_LENGTH, fits_english_bank
from tools.word_bank.inflections import is_ing_form, is_past_form, is_plural
from tools.word_bank.labels import Labels
from tools.word_bank.sources import Sources

EVERYDAY_LEVEL = 20
# The daily length needs years of words. The others stay few enough to be read in full.
DAILY_LEVEL = 40


def choose_targets(sources: Sources, labels: Labels) -> set[str]:
    ruled_out = labels.dropped | labels.vulgar | labels.slurs
    return (candidates(sources) - ruled_out) | labels.added


def candidates(sources: Sources) -> set[str]:
    """The words that pass every automatic filter."""
    return {
        word
        for word, level in sources.scowl.american_levels.items()
        if fits_english_bank(word)
        and level <= (DAILY_LEVEL if len(word) == DEFAULT_LENGTH else EVERYDAY_LEVEL)
        and not _is_inflected(word, sources)
        and _is_headword(word, level, sources)
        and _seems_polite(word, sources)
    }


def _is_inflected(word: str, sources: Sources) -> bool:
    stems = sources.scowl.levels
    return (
        is_plural(word, stems)
        or is_past_form(word, stems)
        or (len(word) > DEFAULT_LENGTH and is_ing_form(word, stems))
    )


def _is_headword(word: str, level: int, sources: Sources) -> bool:
    wordnet = sources.wordnet
    return word in wordnet.senses or word in wordnet.verb_stems or level <= EVERYDAY_LEVEL


def _seems_polite(word: str, sources: Sources) -> bool:
    senses = sources.wordnet.senses.get(word, [])
    # word-list leaves out many rude words, so absence from it is a warning.
    return (
        word in sources.word_list
        and word not in sources.naughty_words
        and not any(sense.offensive for sense in senses)
    )
