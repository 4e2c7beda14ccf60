"""Practice games. A shipped target is dealt though it is scheduled: see `game.words.secret`."""

from collections.abc import Sequence
from random import Random, SystemRandom

from game.models import Edition, Kind, Pool, Puzzle
from game.models.puzzles import PUBLIC_IDS
from game.play import challenges
from game.play.puzzles import LivePuzzle, NoWords
from game.rules.dealing import deal_practice
from game.rules.spelling import PLAYABLE_LENGTHS
from game.rules.words import DEFAULT_LENGTH
from game.words import playable, secret

_random = SystemRandom()


def lengths(*, edition: Edition) -> list[int]:
    """The lengths that have a target to deal."""
    return [length for length in PLAYABLE_LENGTHS if playable.targets(length, edition)]


def mixes_lengths(edition: Edition) -> bool:
    """A teacher's own list is practised whole, unless the player asks for one length."""
    return edition.pool == Pool.OWN or not edition.alphabet.lengths


def _words_to_avoid(seen: Sequence[int], edition: Edition) -> list[str]:
    today, own = edition.clock.today(), Puzzle.objects.of(edition)
    if edition.admits_members_only:
        # Leaving out a word that can still score would give it away.
        own = own.filter(kind=Kind.SHARED)
    todays = own.filter(date=today).values_list("answer", flat=True)
    # A number too large for the database would fail the query.
    ids = [public_id for public_id in seen if public_id in PUBLIC_IDS]
    played = own.filter(public_id__in=ids).exclude(date__gt=today)
    words = dict(played.values_list("public_id", "answer"))
    return [*todays, *(words[public_id] for public_id in seen if public_id in words)]


def _targets(length: int | None, edition: Edition) -> dict[str, float]:
    found: dict[str, float] = {}
    for wanted in [length] if length else [DEFAULT_LENGTH, *PLAYABLE_LENGTHS]:
        found |= playable.targets(wanted, edition)
        if found and not mixes_lengths(edition):
            break
    return found


def deal(
    seen: Sequence[int] = (),
    skill: float = 0,
    length: int | None = None,
    random: Random = _random,
    *,
    edition: Edition,
) -> LivePuzzle:
    """Deal a target. `seen` holds the ids of recent games, the newest first."""
    avoid = _words_to_avoid(seen, edition)
    targets = _targets(length, edition)
    known = secret.known_in_practice(edition)
    while targets:
        text = deal_practice(targets, avoid, skill, random)
        # It may have been blocked or scheduled within the last second.
        word = known.words().targets().find([text]).get(text)
        is_playable = edition.alphabet.letters.issuperset(text)
        if word and is_playable and (spellings := known.spellings(text, word.dealt_spellings)):
            return challenges.shared_puzzle(text, random.choice(spellings), edition)
        del targets[text]
    raise NoWords
