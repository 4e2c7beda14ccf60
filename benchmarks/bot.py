"""The bot against every answer: python -m benchmarks.bot [FIXTURE.json ...]

A fixture may be in any alphabet. With no files, it plays each length of the English bank. For plain
lists, one word a line: python -m benchmarks.bot ANSWERS.txt [ALLOWED.txt]
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.rules.solver.analysis import bot_tries
from game.rules.solver.bot import Bot
from game.rules.solver.lexicon import AcceptedWord, build_lexicon, decode
from game.rules.solver.position import start
from game.rules.words import FAILED_TRIES, LENGTHS
from tools.word_bank.fixtures import FIXTURES

# Plain lists say nothing of familiarity.
FAMILIARITY = 50


def shipped_words(length: int) -> list[AcceptedWord]:
    return fixture_words(FIXTURES / f"words-{length}.json")


def fixture_words(fixture: Path) -> list[AcceptedWord]:
    rows = json.loads(fixture.read_bytes())
    return [
        (word["text"], word["familiarity"], word["role"] == "target")
        for word in (row["fields"] for row in rows)
        if word["role"] != "blocked"
    ]


def listed_words(answers: Path, allowed: Path) -> list[AcceptedWord]:
    targets, guesses = (set(path.read_text("utf-8").lower().split()) for path in (answers, allowed))
    return [(text, FAMILIARITY, text in targets) for text in targets | guesses]


def report(words: Sequence[AcceptedWord]) -> None:
    length = len(words[0][0])
    bot = Bot(build_lexicon(length, words))
    answers = [text for text, _, is_target in words if is_target]
    print(f"{length} letters, {len(answers):,} answers, {len(words):,} guesses")
    for hard_mode in (False, True):
        tries = Counter(bot_tries(bot, answer, hard_mode=hard_mode) for answer in answers)
        total = sum(tries.elements())
        opener = decode(bot.choose(start(bot.lexicon, hard_mode=hard_mode)), bot.lexicon.alphabet)
        lost = tries.pop(FAILED_TRIES, 0)
        spread = " ".join(f"{count}:{games}" for count, games in sorted(tries.items()))
        print(
            f"  {'hard' if hard_mode else 'normal':6} opener {opener}, "
            f"mean {total / len(answers):.4f} ({total:,} tries), games by tries {spread}, "
            f"lost {lost}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", help="fixtures, or one or two plain lists")
    files = parser.parse_args().files or [FIXTURES / f"words-{length}.json" for length in LENGTHS]
    if all(file.suffix == ".json" for file in files):
        for fixture in files:
            print(f"{fixture}:")
            report(fixture_words(fixture))
    elif len(files) <= 2:
        report(listed_words(files[0], files[-1]))
    else:
        parser.error("give .json fixtures, or a list of answers and a list of accepted guesses")


if __name__ == "__main__":
    main()
