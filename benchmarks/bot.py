"""The bot against every answer: python -m benchmarks.bot [ANSWERS.txt ALLOWED.txt]

With no lists, it plays each length of the shipped bank.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.rules.solver.analysis import bot_tries
from game.rules.solver.bot import Bot
from game.rules.solver.lexicon import build_lexicon, decode
from game.rules.solver.position import start
from game.rules.words import FAILED_TRIES, LENGTHS

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
# Plain lists say nothing of familiarity.
FAMILIARITY = 50

Entry = tuple[str, int, bool]


def shipped_words(length: int) -> list[Entry]:
    rows = json.loads((FIXTURES / f"words-{length}.json").read_text(encoding="utf-8"))
    return [
        (word["text"], word["familiarity"], word["role"] == "target")
        for word in (row["fields"] for row in rows)
        if word["role"] != "blocked"
    ]


def listed_words(answers: Path, allowed: Path) -> list[Entry]:
    targets, guesses = (set(path.read_text().lower().split()) for path in (answers, allowed))
    return [(text, FAMILIARITY, text in targets) for text in targets | guesses]


def report(words: Sequence[Entry]) -> None:
    length = len(words[0][0])
    bot = Bot(build_lexicon(length, words))
    answers = [text for text, _, is_target in words if is_target]
    print(f"{length} letters, {len(answers):,} answers, {len(words):,} guesses")
    for hard_mode in (False, True):
        tries = Counter(bot_tries(bot, answer, hard_mode=hard_mode) for answer in answers)
        total = sum(tries.elements())
        opener = decode(bot.choose(start(bot.lexicon, hard_mode=hard_mode)))
        lost = tries.pop(FAILED_TRIES, 0)
        spread = " ".join(f"{count}:{games}" for count, games in sorted(tries.items()))
        print(
            f"  {'hard' if hard_mode else 'normal':6} opener {opener}, "
            f"mean {total / len(answers):.4f} ({total:,} tries), games by tries {spread}, "
            f"lost {lost}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, nargs="?", help="the answers, one a line")
    parser.add_argument("allowed", type=Path, nargs="?", help="the accepted guesses, one a line")
    arguments = parser.parse_args()
    if arguments.answers:
        report(listed_words(arguments.answers, arguments.allowed or arguments.answers))
    else:
        for length in LENGTHS:
            report(shipped_words(length))


if __name__ == "__main__":
    main()
