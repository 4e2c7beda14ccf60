from typing import Any

from django.conf import settings
from django.core.management import CommandError

from game import clock
from game.management.base import Utf8Command
from members.chat import announcing, sending, timetable


class Command(Utf8Command):
    help = "Post each edition's closed days to its chat now, once. The server does so by itself."

    def handle(self, *args: str, **options: Any) -> None:
        chats = list(announcing.chats())
        if not chats:
            self.stdout.write("No members' edition has a chat. Set one in its admin, under Chat.")
        due = [
            chat
            for chat in chats
            if not timetable.is_weekday_off(chat.edition, chat.edition.clock.today())
        ]
        advice = set()
        for edition, days, failure in announcing.announce(dict.fromkeys(due, clock.now())):
            for day in days:
                if failure == sending.UNCONFIRMED:
                    self.stderr.write(f"{edition.slug}: {day} may not be posted. {failure}")
                    advice.add("If a post did not arrive, send it again in the admin, under Chat.")
                elif failure:
                    self.stderr.write(f"{edition.slug}: {day} was not posted. {failure}")
                    advice.add("The next run will try again.")
                else:
                    self.stdout.write(f"{edition.slug}: posted {day}.")
            if not failure and not settings.PUBLIC_URL:
                self.stderr.write("It had no link to the game. Set WORDLE_URL to give it one.")
        if advice:
            raise CommandError(" ".join(sorted(advice)))
