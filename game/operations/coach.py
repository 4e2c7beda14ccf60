"""The analysis of a game against the bank as it is now. The schedule plays no part."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.models import Role, Word
from game.operations import bank
from game.operations.queueing import one_at_a_time, release_connection
from game.rules.hints import ShownHint
from game.rules.solver.budget import MOST_OTHER_WORDS
from game.rules.solver.report import Analysis
from game.rules.words import LENGTHS

if TYPE_CHECKING:
    from game.rules.solver.bot import Bot
    from game.rules.solver.lexicon import AcceptedWord

# Each length's latest bot. It outlives an edit that leaves its words alone, and so does its opener.
_bots: dict[int, "Bot"] = {}


@one_at_a_time
def analyse(
    answer: str, guesses: Sequence[str], *, hard_mode: bool, hints: Sequence[ShownHint] = ()
) -> Analysis:
    # Imported here to keep numpy off the start-up and guess paths.
    from game.rules.solver import analysis

    bot = _bot(len(answer))
    release_connection()
    return analysis.analyse(bot, answer, guesses, hard_mode=hard_mode, hints=hints)


@bank.remembered(len(LENGTHS))
def _bot(length: int) -> "Bot":
    from game.rules.solver.bot import Bot
    from game.rules.solver.lexicon import build_lexicon

    lexicon = build_lexicon(length, _accepted_words(length))
    if length not in _bots or not _bots[length].lexicon.same_words(lexicon):
        _bots[length] = Bot(lexicon)
    return _bots[length]


def _accepted_words(length: int) -> list["AcceptedWord"]:
    """All that the coach reads from the database."""
    words = Word.objects.filter(length=length).values_list("text", "familiarity")
    targets = words.filter(role=Role.TARGET)
    others = words.filter(role=Role.GUESS).order_by("familiarity", "text")[:MOST_OTHER_WORDS]
    return [(*word, True) for word in targets] + [(*word, False) for word in others]
