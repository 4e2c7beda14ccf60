"""The analysis of a game against the bank as it is now. The schedule plays no part."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from django.db import connection

from game.models import Role, Word
from game.operations import bank
from game.rules.solver.budget import MOST_OTHER_WORDS
from game.rules.solver.report import Analysis
from game.rules.words import LENGTHS

if TYPE_CHECKING:
    from game.rules.solver.bot import Bot

# A worker has hundreds of threads. Taking turns keeps its memory to one analysis's worth.
_turn = threading.Lock()
# Each length's latest bot. It outlives an edit that leaves its words alone, and so does its opener.
_bots: dict[int, "Bot"] = {}


def analyse(answer: str, guesses: Sequence[str], *, hard_mode: bool) -> Analysis:
    _release_connection()
    with _turn:
        # Imported here to keep numpy off the start-up and guess paths.
        from game.rules.solver import analysis

        bot = _bot(len(answer))
        _release_connection()
        return analysis.analyse(bot, answer, guesses, hard_mode=hard_mode)


@bank.remembered(len(LENGTHS))
def _bot(length: int) -> "Bot":
    from game.rules.solver.bot import Bot
    from game.rules.solver.lexicon import build_lexicon

    words = Word.objects.filter(length=length).values_list("text", "familiarity")
    targets = words.filter(role=Role.TARGET)
    others = words.filter(role=Role.GUESS).order_by("familiarity", "text")[:MOST_OTHER_WORDS]
    lexicon = build_lexicon(
        length, [(*word, True) for word in targets] + [(*word, False) for word in others]
    )
    if length not in _bots or not _bots[length].lexicon.same_words(lexicon):
        _bots[length] = Bot(lexicon)
    return _bots[length]


def _release_connection() -> None:
    """Hand the connection back to the pool, where guesses may be waiting for it."""
    if not connection.in_atomic_block:
        connection.close()
