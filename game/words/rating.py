"""Par for curators' words: the model that rated the shipped bank, within a work budget."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from django.db.models import Q

from game.batches import batches
from game.models import Edition, Role, SeenWord, Word
from game.rules.difficulty.rough import rough_difficulty
from game.rules.difficulty.vocabulary import KNOWN_FAMILIARITY, VocabularyWord
from game.rules.languages import ENGLISH
from game.rules.words import fits_english_bank
from game.words import dictionary

# A unit of work is simulating one word alone. Words of one length share most of the players'
# games, so n of them cost about the cube root of n. Counting work, not time, keeps it repeatable.
WORK_BUDGET = 15
# Rough estimates are paid for out of the same budget, but always leave this much of it.
ROUGH_WORDS_A_UNIT = 12_000
LEAST_BUDGET = 5
# The most words of a length read from a dictionary, commonest first. The shipped bank has fewer.
MOST_READ = 15_000


def rate(words: Sequence[SeenWord], *, edition: Edition) -> dict[str, float]:
    """The difficulty of each word that the model knows. Words past the budget get a rough one."""
    if edition.alphabet != ENGLISH:
        return {}
    target = Role.TARGET.value
    ratable = (word for word in words if fits_english_bank(word.text))
    queue = sorted(ratable, key=lambda word: word.role != target)
    cut = affordable([len(word.text) for word in queue])
    rough = {word.text: rough_difficulty(word.text, word.familiarity) for word in queue[cut:]}
    return rough | (_simulate(queue[:cut], edition) if cut else {})


def rate_unrated(which: Q, *, edition: Edition) -> None:
    """Give a difficulty to those of the edition's own rows that match and have none."""
    unrated = Word.objects.seen_by(edition).of(edition).filter(difficulty__isnull=True)
    # Difficulties have one decimal, so one update a value is far quicker than one a word.
    texts_of: dict[float, list[str]] = defaultdict(list)
    for text, difficulty in rate(list(unrated.filter(which).read()), edition=edition).items():
        texts_of[difficulty].append(text)
    # No transaction: a word that is left unrated is rated the next time.
    for difficulty, texts in texts_of.items():
        for batch in batches(texts):
            unrated.filter(text__in=batch).update(difficulty=difficulty)


def affordable(lengths: Sequence[int]) -> int:
    """Return how many words, from the start of a list with these lengths, can be simulated."""
    budget = max(WORK_BUDGET - len(lengths) // ROUGH_WORDS_A_UNIT, LEAST_BUDGET)
    counts: Counter[int] = Counter()
    for taken, length in enumerate(lengths):
        counts[length] += 1
        # Rounded, because a cube root can be a hair out, and differently on each platform.
        if round(sum(map(math.cbrt, counts.values())), 6) > budget:
            return taken
    return len(lengths)


def _simulate(words: Sequence[SeenWord], edition: Edition) -> dict[str, float]:
    # Imported here to keep numpy out of start-up.
    from game.rules.difficulty.model import estimate

    vocabulary = []
    for length in {len(word.text) for word in words}:
        of_length = Word.objects.seen_by(edition).filter(length=length)
        vocabulary += dictionary.commonest(of_length, MOST_READ, KNOWN_FAMILIARITY)[:MOST_READ]
    difficulties = estimate(_for_model(words), _for_model(vocabulary))
    return {word.text: each for word, each in zip(words, difficulties, strict=True)}


def _for_model(words: Sequence[SeenWord]) -> list[VocabularyWord]:
    return [VocabularyWord(word.text, word.familiarity, word.role == Role.TARGET) for word in words]
