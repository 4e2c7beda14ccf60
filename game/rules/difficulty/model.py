"""The full model: simulated players' mean tries, calibrated against real players'."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import mul

import numpy as np

from game.rules.difficulty.calibration import par
from game.rules.difficulty.openers import OPENERS
from game.rules.difficulty.simulation import mean_tries
from game.rules.difficulty.traits import Traits, looks_inflected, traits_of
from game.rules.difficulty.vocabulary import VocabularyWord

FULL_LINE = "full"
PLAYERS = 400
# A player knows at most this many words of a length, so a larger dictionary costs no more.
MOST_KNOWN = 5_000
# What each trait adds to the log of a word's weight: how readily it comes to mind.
HABITS = Traits(letters=3.75, pairs=1.5, repeats=-2.1, rarity=-0.75, inflected=-1.2, ends_in_y=0)

Terms = dict[str, float]


def estimate(
    words: Sequence[VocabularyWord],
    vocabulary: Sequence[VocabularyWord],
    *,
    players: int = PLAYERS,
    seed: int = 0,
) -> list[float]:
    """Return each word's par, which does not depend on the other words rated with it.

    The words may be of mixed lengths and outside the vocabulary, which is every unblocked word.
    """
    return [par(FULL_LINE, terms) for terms in measure(words, vocabulary, players, seed)]


def measure(
    words: Sequence[VocabularyWord],
    vocabulary: Sequence[VocabularyWord],
    players: int = PLAYERS,
    seed: int = 0,
    habits: Traits = HABITS,
) -> list[Terms]:
    """Return each word's terms, from which a fitted line gives its par."""
    measured: dict[VocabularyWord, Terms] = {}
    for length in {len(word.text) for word in words}:
        asked = {word for word in words if len(word.text) == length}
        known = [word for word in vocabulary if len(word.text) == length and word.is_known]
        measured |= _measure_one_length(list(asked), known, players, seed, habits)
    return [measured[word] for word in words]


def _measure_one_length(
    asked: list[VocabularyWord],
    candidates: list[VocabularyWord],
    players: int,
    seed: int,
    habits: Traits,
) -> dict[VocabularyWord, Terms]:
    traits = {word: traits_of(word.text, word.familiarity) for word in {*asked, *candidates}}
    weights = {word: weight(traits[word], habits) for word in traits}
    readiest = sorted(candidates, key=lambda word: (-weights[word], word))[:MOST_KNOWN]
    known = {word.text: word for word in readiest}
    # A known word is played as the vocabulary has it, or it would compete with its own copy.
    played = {word: known.get(word.text, word) for word in asked}
    wanted = dict.fromkeys(played.values())
    words = list(wanted | dict.fromkeys(known.values()))
    tries = mean_tries(
        [word.text for word in words],
        np.array([weights[word] for word in words]),
        known=np.array([word.text in known for word in words]),
        asked=np.array([word in wanted for word in words]),
        openers=OPENERS[len(asked[0].text)],
        players=players,
        seed=seed,
    )
    simulated = dict(zip(wanted, tries.tolist(), strict=True))
    families = family_sizes([word.text for word in asked], known)
    return {
        word: {"simulated": simulated[played[word]], "family": math.log(family)}
        | traits[word]._asdict()
        for word, family in zip(asked, families, strict=True)
    }


def weight(traits: Traits, habits: Traits) -> float:
    return math.exp(sum(map(mul, traits, habits)))


def family_sizes(texts: Sequence[str], known: Iterable[str]) -> list[int]:
    """Return the size of each word's largest family, such as _ATCH, counting the word itself."""
    plain = {text for text in known if not looks_inflected(text)}
    sizes = Counter(family for text in plain for family in _families(text))
    return [
        max(sizes[family] for family in _families(text)) + (text not in plain) for text in texts
    ]


def _families(text: str) -> list[str]:
    return [f"{text[:place]}_{text[place + 1 :]}" for place in range(len(text))]
