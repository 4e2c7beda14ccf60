"""What the commands that read a list share: its flags, its questions and its remarks."""

import gc
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from game.management.base import EditionCommand
from game.rules.lists.limits import MAX_BYTES
from game.rules.lists.mappings import Answers, Question
from game.rules.lists.separators import SEPARATORS

LINES_A_SECTION = 50


class ListCommand(EditionCommand):
    # What the list is of, and what its columns can hold.
    contents: str
    columns: dict[str, str]

    def run_from_argv(self, argv: list[str]) -> None:
        # A long list is a million objects and no cycles. Searching them takes a sixth of the time.
        gc.disable()
        super().run_from_argv(argv)

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", help="The list, or - for standard input.")
        parser.add_argument(
            "--dry-run", action="store_true", help="Say what would happen, and write nothing."
        )
        parser.add_argument(
            "--skip-bad", action="store_true", help="Take the good rows even if others are refused."
        )
        parser.add_argument(
            "--columns", help=f"What each column holds, from: {', '.join(self.columns)}."
        )
        parser.add_argument(
            "--first-line",
            choices=["heading", self.contents],
            help="Whether the first line is a heading or part of the list.",
        )
        parser.add_argument(
            "--titles",
            choices=["skip", self.contents],
            help="Whether lines that stand out are titles to skip or part of the list.",
        )
        parser.add_argument(
            "--separator",
            choices=SEPARATORS,
            help="What separates the cells. A gap is two or more spaces; none keeps lines whole.",
        )
        parser.add_argument("--sheet", metavar="NAME", help="Which sheet of a workbook to read.")
        # Or argparse would take the value in "--columns -,word" for a flag.
        parser._negative_number_matcher = re.compile("-,")


def read_list(name: str) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None


def answers_in(given: dict[str, Any]) -> Answers:
    return Answers(*(given.get(name) or "" for name in Answers._fields))


def unanswered(questions: Sequence[Question]) -> CommandError:
    lines = ["Nothing was saved."]
    for name, prompt, choices in questions:
        flag = f"--{name.replace('_', '-')}"
        lines.append(f"{prompt} Add one of:" if choices else prompt)
        lines += [f"  {flag} {shlex.quote(value)}  ({text})" for value, text in choices.items()]
    return CommandError("\n".join(lines))


def section(heading: str, lines: Sequence[object], verbosity: int, total: int = 0) -> str:
    """`total` is the number of lines, if only the first are given."""
    shown = [str(line) for line in lines[: most_lines(verbosity)]]
    if rest := (total or len(lines)) - len(shown):
        shown.append(f"and {rest:,} more, which -v 2 lists.")
    return "\n  ".join([f"{heading}:", *shown])


def most_lines(verbosity: int) -> int | None:
    return None if verbosity > 1 else LINES_A_SECTION
