from collections import Counter
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from game import history
from game.management.base import EditionCommand, read_list
from game.rules.wordlist.errors import UnreadableList
from members import name_lists, roster


class Command(EditionCommand):
    help = "Add members, and write each one's link as CSV: name, link. All or nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="A name a line, or - for standard input.")
        super().add_arguments(parser)

    def handle(self, *args: Any, file: str, **options: Any) -> str:
        edition = self.edition(options)
        try:
            names = name_lists.read_file(read_list(str(file)), edition.alphabet)
            if not names:
                raise CommandError("The list has no names.")
            members = roster.add(names, history.command_line_user(), edition=edition)
        except UnreadableList as fault:
            raise CommandError(str(fault)) from None
        except ValidationError as faults:
            lines = [*faults.messages, "Nobody was added."]
            raise CommandError("\n".join(lines)) from None
        listed = Counter(members)
        for member in (member for member, times in listed.items() if times > 1):
            self.stderr.write(f"{member} is listed more than once, and has one link.")
        if not edition.members_only:
            self.stderr.write(f"These links work after: wordle edition {edition.slug} --members")
        return roster.links_csv(listed, edition)
