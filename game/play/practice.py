"""Practice games. They ignore the future schedule: leaving a word out would give it away."""

from collections.abc import Sequence
from random import Random, SystemRandom

from game import clock
from game.models import Edition, Pool, Puzzle
from game.models.puzzles import PUBLIC_IDS
from game.play import puzzles
from game.play.puzzles import LivePuzzle, NoWords, UnknownWord
from game.rules.dealing import deal_practice
from game.rules.spelling import PLAYABLE_LENGTHS
from game.rules.words import DEFAULT_LENGTH
from game.words import known_words
from game.worker import cache

_random = SystemRandom()


def lengths(*, edition: Edition | None = None) -> list[int]:
    """The lengths that have a target to deal."""
    return [length for length in PLAYABLE_LENGTHS if known_words.targets(length, edition)]


def mixes_lengths(edition: Edition) -> bool:
    """A teacher's own list is practised whole, unless the player asks for one length."""
    return edition.pool == Pool.OWN or not edition.alphabet.lengths


def _words_to_avoid(seen: Sequence[int], edition: Edition) -> list[str]:
    today, own = clock.today(), Puzzle.everywhere.of(edition)
    if edition.admits_members_only:
        # Leaving out a word that can still score would give it away.
        own = own.filter(shared=True)
    todays = own.filter(date=today).values_list("answer__text", flat=True)
    # A number too large for the database would fail the query.
    ids = [public_id for public_id in seen if public_id in PUBLIC_IDS]
    played = own.filter(public_id__in=ids).exclude(date__gt=today)
    words = dict(played.values_list("public_id", "answer__text"))
    return [*todays, *(words[public_id] for public_id in seen if public_id in words)]


def _targets(length: int | None, edition: Edition) -> dict[str, float]:
    found: dict[str, float] = {}
    for wanted in [length] if length else [DEFAULT_LENGTH, *PLAYABLE_LENGTHS]:
        found |= known_words.targets(wanted, edition)
        if found and not mixes_lengths(edition):
            break
    return found


def deal(
    seen: Sequence[int] = (),
    skill: float = 0,
    length: int | None = None,
    random: Random = _random,
    *,
    edition: Edition | None = None,
) -> LivePuzzle:
    """Deal a target. `seen` holds the ids of recent games, the newest first."""
    edition = cache.or_main(edition)
    avoid = _words_to_avoid(seen, edition)
    targets = _targets(length, edition)
    while targets:
        text = deal_practice(targets, avoid, skill, random)
        try:
            word = puzzles.accepted_word(text, edition)
        except UnknownWord:
            # It was blocked within the last second, or a script stored what cannot be typed.
            del targets[text]
        else:
            return puzzles.shared_for(word, random.choice(word.dealt_spellings), edition)
    raise NoWords
