from argparse import BooleanOptionalAction
from datetime import date
from typing import Any

from django.core.management.base import CommandError, CommandParser

from game import editions, history
from game.lists.applying import OutOfDate, apply_plan, prepare
from game.lists.descriptions import describe_change, summary
from game.lists.plan import Change, Options, Plan
from game.lists.planning import make_plan
from game.management.list_command import (
    ListCommand,
    answers_in,
    most_lines,
    read_list,
    section,
    unanswered,
)
from game.models import Role
from game.rules.lists import dates, word_columns
from game.rules.lists.errors import UnreadableList
from game.rules.lists.readings import OpenQuestions
from game.rules.lists.words import read_words

SWITCHES = {
    "--spelling": "With --as-set, make a spelling list: each word is heard, and then spelt.",
    "--replace-targets": "Keep every target that is not in the list as a guess only.",
    "--keep-roles": "Give --role to new words only.",
    "--weekdays-only": "With --schedule-from, pass over Saturdays and Sundays.",
    "--empty-days-only": "With --schedule-from, pass over the days that have a word.",
    "--start-today": "Schedule from today, replacing its word, if nobody has guessed at it yet.",
    "--skip-past": "Add the words of rows dated today or earlier, and pass over those days.",
}
PAST_DAYS = "To add the words of past days and pass over those days, use --skip-past."


class Command(ListCommand):
    help = "Import words, and any dates, from a text, CSV, JSON or .xlsx file. All or nothing."
    contents, columns = "words", word_columns.COLUMNS

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--second-column",
            choices=word_columns.SECOND_COLUMNS,
            help="What the second column holds, in a list with no header.",
        )
        parser.add_argument(
            "--date-order",
            choices=dates.ORDERS,
            help="Whether 04/03/2040 has the day or the month first.",
        )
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
        parser.add_argument(
            "--due",
            type=date.fromisoformat,
            metavar="YYYY-MM-DD",
            help="With --as-set, its due date.",
        )
        parser.add_argument(
            "--on-home",
            action=BooleanOptionalAction,
            help="Whether the home page offers the set. Default: if it has --spelling or --due.",
        )
        for flag, text in SWITCHES.items():
            parser.add_argument(flag, action="store_true", help=text)

    def handle(self, *args: str, **given: Any) -> None:
        options = Options(*(given[name] for name in Options._fields))
        if options.as_set is None and any(options.for_set.values()):
            raise CommandError("--spelling, --due and --on-home need --as-set TITLE.")
        edition, word_set = self.edition(given), None
        content = read_list(str(given["file"]))
        try:
            listing = read_words(
                content,
                edition.alphabet,
                answers_in(given),
                text_column=options.text_column,
                spoken=options.spelling,
            )
            plan = make_plan(listing, options, edition=edition)
            if plan.refused and not given["skip_bad"]:
                raise _refusal(plan, given["verbosity"])
            if not given["dry_run"] and not plan.is_empty:
                word_set = apply_plan(prepare(plan, listing), history.command_line_user())
        except OpenQuestions as asked:
            raise unanswered(asked.mapping.questions) from None
        except (UnreadableList, OutOfDate) as error:
            raise CommandError(_with_flags(str(error))) from None
        if given["verbosity"]:
            self.report(plan, given["verbosity"], is_dry_run=given["dry_run"])
        if word_set:
            self.check_site_url()
            self.stdout.write(editions.address_of(edition, f"set/{word_set.public_id}"))

    def report(self, plan: Plan, verbosity: int, *, is_dry_run: bool) -> None:
        for name in ("refused", "warnings", "notices", "skipped"):
            if remarks := getattr(plan, name):
                self.stdout.write(_with_flags(section(name.capitalize(), remarks, verbosity)))
        changes: dict[str, list[Change]] = {"added": [], "changed": [], "unchanged": []}
        for change in plan.changes:
            changes[change.status].append(change)
        for name in ["changed", "added", "unchanged"] if verbosity > 1 else ["changed", "added"]:
            shown = changes[name][: most_lines(verbosity)]
            if lines := [each.listed.remark(describe_change(plan, each)) for each in shown]:
                self.stdout.write(section(name.capitalize(), lines, verbosity, len(changes[name])))
        if plan.has_past_days:
            self.stdout.write(PAST_DAYS)
        result = "Nothing to change" if plan.is_empty else "Imported"
        result = "Dry run, nothing written" if is_dry_run else result
        self.stdout.write(f"{result}: {summary(plan)}")


def _with_flags(text: str) -> str:
    return text.replace("“Start today instead”", "“Start today” (--start-today)")


def _refusal(plan: Plan, verbosity: int) -> CommandError:
    lines = [
        _with_flags(section("Refused", plan.refused, verbosity)),
        "Nothing was imported. Mend these rows, or leave them out with --skip-bad.",
    ]
    return CommandError("\n".join([*lines, PAST_DAYS] if plan.has_past_days else lines))
