import re
from datetime import date
from typing import Any

from django.core.management.base import CommandError, CommandParser

from game import editions, history
from game.lists.applying import OutOfDate, apply_plan
from game.lists.plan import Options, Plan, Section
from game.lists.planning import make_plan
from game.management.base import EditionCommand, read_list
from game.models import Role
from game.rules.wordlist.errors import Question, UnreadableList
from game.rules.wordlist.parsing import parse
from game.rules.wordlist.records import ANSWER_CHOICES, COLUMNS, Answers

LINES_A_SECTION = 50
ANSWER_HELP = {
    "date_order": "Whether 04/03/2040 has the day or the month first.",
    "first_line": "Whether a first line such as 'target' is a heading or part of the list.",
    "second_column": "What the second column holds, in a list with no header.",
    "columns": f"What each column holds, such as word,clue,-. From: {', '.join(COLUMNS)}.",
    "separator": "What parts the cells. A gap is two or more spaces; none keeps each line whole.",
    "titles": "Whether lines such as 'Boxing Day' are titles to skip, or phrases to play.",
}
SWITCHES = {
    "--dry-run": "Say what would happen, and write nothing.",
    "--skip-bad": "Import the good rows even if others are refused.",
    "--replace-targets": "Keep every target that is not in the list as a guess only.",
    "--keep-roles": "Give --role to new words only.",
    "--weekdays-only": "With --schedule-from, pass over Saturdays and Sundays.",
    "--start-today": "Schedule from today, replacing its word, if nobody has guessed at it yet.",
    "--skip-past": "Add the words of rows dated today or earlier, and pass over those days.",
}
PAST_DAYS = "To add the words of past days and pass over those days, use --skip-past."


class Command(EditionCommand):
    help = "Import words, and any dates, from a text, CSV, JSON or .xlsx file. All or nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", help="The list, or - for standard input.")
        parser.add_argument(
            "--role",
            choices=Role.values,
            default=Role.TARGET.value,
            help="For rows that name no role. Default: target.",
        )
        parser.add_argument(
            "--schedule-from",
            type=date.fromisoformat,
            metavar="YYYY-MM-DD",
            help="Schedule the words in the list's order, one a playing day, from this date.",
        )
        parser.add_argument(
            "--as-set", metavar="TITLE", help="Put the words behind one link, and print it last."
        )
        for flag, text in SWITCHES.items():
            parser.add_argument(flag, action="store_true", help=text)
        for name, text in ANSWER_HELP.items():
            parser.add_argument(
                _flag(name), choices=ANSWER_CHOICES.get(name), default="", help=text
            )
        # Or argparse would take the value in "--columns -,word" for a flag.
        parser._negative_number_matcher = re.compile("-,")

    def handle(self, *args: str, **given: Any) -> None:
        options = Options(*(given[name] for name in Options._fields))
        answers = Answers(*(given[name] for name in Answers._fields))
        edition, word_set = self.edition(given), None
        content = read_list(str(given["file"]))
        try:
            listing = parse(
                content, answers, scheduling=options.makes_puzzles, language=edition.alphabet
            )
            plan = make_plan(listing, options, edition=edition)
            if plan.refused and not given["skip_bad"]:
                raise CommandError(
                    f"{_show(plan.sections[0], given['verbosity'])}\n"
                    "Nothing was imported. Mend these rows, or leave them out with --skip-bad."
                    + f"\n{PAST_DAYS}"
                    * plan.has_past_days
                )
            if not given["dry_run"] and not plan.is_empty:
                word_set = apply_plan(plan, listing, options, history.command_line_user())
        except Question as question:
            flag = _flag(question.name)
            ways = "".join(f"\n  {flag} {key}  ({text})" for key, text in question.choices.items())
            ways = ways and f" Add one of:{ways}"
            raise CommandError(f"{question} Nothing was imported.{ways}") from None
        except (UnreadableList, OutOfDate) as error:
            raise CommandError(error) from None
        if given["verbosity"]:
            self.report(plan, listing.doubtful_title, given["dry_run"], given["verbosity"])
        if word_set:
            self.stdout.write(editions.address_of(edition, f"set/{word_set.public_id}"))

    def report(self, plan: Plan, title: str, is_dry_run: bool, verbosity: int) -> None:
        for section in plan.sections:
            if section.name != "unchanged" or verbosity > 1:
                self.stdout.write(_show(section, verbosity))
        if title:
            self.stdout.write(f"If “{title}” is a phrase to play, use --titles words.")
        if plan.has_past_days:
            self.stdout.write(PAST_DAYS)
        outcome = "Nothing to change" if plan.is_empty else "Imported"
        self.stdout.write(
            f"{'Dry run, nothing written' if is_dry_run else outcome}: {plan.summary}"
        )


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _show(section: Section, verbosity: int) -> str:
    shown = section.remarks[: None if verbosity > 1 else LINES_A_SECTION]
    lines = [f"{section.name.capitalize()}:", *map(str, shown)]
    if rest := len(section.remarks) - len(shown):
        lines.append(f"and {rest:,} more, which -v 2 lists.")
    return "\n  ".join(lines)
