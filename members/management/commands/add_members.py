from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from game import history
from game.management.list_command import ListCommand, answers_in, read_list, section, unanswered
from game.rules.lists import people, people_columns
from game.rules.lists.errors import UnreadableList
from game.rules.lists.readings import OpenQuestions
from members import roster
from members.name_lists import WAITING_CHOICES, plan_roster


class Command(ListCommand):
    help = (
        "Add members, and write each one's link as CSV: name, link. All or nothing. "
        "A Team column puts them in teams, and makes those that are missing."
    )
    contents, columns = "names", people_columns.COLUMNS

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--waiting",
            choices=WAITING_CHOICES,
            help="For a name that has asked to join: let them in, or give the name a new link.",
        )

    def handle(self, *args: Any, **given: Any) -> str:
        edition, verbosity = self.edition(given), given["verbosity"]
        content = read_list(str(given["file"]))
        try:
            listing = people.read_people(content, edition.alphabet, answers_in(given))
            plan = plan_roster(listing, edition)
        except OpenQuestions as asked:
            raise unanswered(asked.mapping.questions) from None
        except UnreadableList as fault:
            raise CommandError(fault) from None
        if plan.refused and not given["skip_bad"]:
            advice = "Nobody was added. Mend these rows, or leave them out with --skip-bad."
            raise CommandError(f"{section('Refused', plan.refused, verbosity)}\n{advice}")
        if not plan.additions:
            raise CommandError("The list has no names.")
        if plan.question and not given["waiting"]:
            raise unanswered([plan.question])
        # Standard output is for the links alone.
        reports: list[tuple[str, Sequence[object]]] = [
            ("Refused", plan.refused),
            ("Warnings", plan.warnings),
            ("Notices", listing.notices),
            ("Skipped", listing.skipped),
            ("New teams", [f"{name}: {size:,}" for name, size in plan.new_teams.items()]),
            ("Changing team", [each.remark for each in plan.additions if each.is_moved]),
        ]
        for heading, remarks in reports:
            if remarks and verbosity:
                self.stderr.write(section(heading, remarks, verbosity))
        if given["dry_run"]:
            told = section("Names", [each.remark for each in plan.additions], verbosity)
            return f"{told}\nDry run, nothing written: {len(plan.names('new')):,} new."
        try:
            user, if_waiting = history.command_line_user(), given["waiting"] or ""
            members = roster.add(plan.names(), user, if_waiting, plan.team_names, edition=edition)
        except ValidationError as faults:
            raise CommandError("\n".join([*faults.messages, "Nobody was added."])) from None
        if not edition.members_only:
            self.stderr.write(f"These links work after: wordle edition {edition.slug} --members")
        self.check_site_url()
        return roster.links_csv(members, edition)
