from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser
from django.db import transaction

from game import editions, history
from game.management.base import EditionCommand, read_zone
from game.models import Edition
from members import teams
from members.models import Team


class Command(EditionCommand):
    help = "Make or change a team of a members' edition. With no NAME, list its teams."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("name", metavar="NAME", nargs="?")
        zones = 'Such as Australia/Sydney. A new team has the edition\'s, and "" goes back to that.'
        parser.add_argument("--time-zone", metavar="ZONE", type=read_zone, help=zones)

    def handle(self, *args: Any, name: str | None, time_zone: str | None, **options: Any) -> None:
        edition = self.edition(options)
        if not edition.admits_members_only:
            raise CommandError(
                f"“{edition.slug}” is open to anyone, so it has no teams. "
                f"Run `wordle edition {edition.slug} --members` first."
            )
        if name is None and time_zone is not None:
            raise CommandError("Name the team, as in: team Sydney --time-zone Australia/Sydney")
        shown = teams.listed(edition) if name is None else [self.save(name, time_zone, edition)]
        for team in shown:
            self.stdout.write(f"{team.name}\t{team.time_zone or edition.clock.zone.key}")

    def save(self, name: str, time_zone: str | None, edition: Edition) -> Team:
        try:
            with transaction.atomic():
                editions.locked(edition.pk)
                user = history.command_line_user()
                if team := teams.find(name, teams.listed(edition)):
                    return teams.change(team, user, time_zone=time_zone)
                return teams.make(name, user, time_zone or "", edition=edition)
        except ValidationError as error:
            raise CommandError(" ".join([*error.messages, "Nothing was changed."])) from None
