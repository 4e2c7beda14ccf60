"""The analysis of a game against the dictionary as it is now, less its secret words."""

from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from game.models import Edition, Role
from game.rules.hints import ShownHint
from game.rules.solver.budget import MOST_OTHER_WORDS
from game.rules.solver.report import Analysis
from game.words import dictionary, secret
from game.words.obscenities import is_obscene
from game.worker import cache
from game.worker.queues import one_at_a_time, release_connection

if TYPE_CHECKING:
    from game.rules.solver.bot import Bot

MOST_BOTS = 8

# The latest bots. Editions with the same words share one, and it outlives an edit that leaves its
# words alone, as does its opener.
_bots: deque["Bot"] = deque(maxlen=MOST_BOTS)


@one_at_a_time
def analyse(
    answer: str,
    guesses: Sequence[str],
    *,
    hard_mode: bool,
    hints: Sequence[ShownHint] = (),
    edition: Edition,
) -> Analysis:
    # Imported here to keep numpy off the start-up and guess paths.
    from game.rules.solver import analysis

    bot = _bot(len(answer), edition)
    release_connection()
    return analysis.analyse(bot, answer, guesses, hard_mode=hard_mode, hints=hints)


@cache.per_edition(1)
def _bots_by_length(edition: Edition) -> WeakValueDictionary[int, "Bot"]:
    """Weak, so that many editions keep no more bots than one does."""
    return WeakValueDictionary()


def _bot(length: int, edition: Edition) -> "Bot":
    from game.rules.solver.bot import Bot
    from game.rules.solver.lexicon import build_lexicon

    own = _bots_by_length(edition)
    if (bot := own.get(length)) is None:
        known = secret.known_in_practice(edition).words().filter(length=length)
        words = dictionary.commonest(known, MOST_OTHER_WORDS)
        if edition.is_for_children:
            # A curator may allow one as a guess, but only a target is the coach's to name.
            code = edition.language
            words = [w for w in words if w.role == Role.TARGET or not is_obscene(w.text, code)]
        accepted = [(word.text, word.familiarity, word.role == Role.TARGET) for word in words]
        lexicon = build_lexicon(length, accepted)
        same = (each for each in _bots if each.lexicon.same_words(lexicon))
        bot = own[length] = next(same, None) or Bot(lexicon)
    if bot in _bots:
        _bots.remove(bot)
    _bots.append(bot)
    return bot
