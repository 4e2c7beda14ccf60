from typing import Any

from django.conf import settings
from django.core.management import CommandError

from game.management.base import Utf8Command
from members.chat import announcing, sending


class Command(Utf8Command):
    help = "Post each members' edition's finished day to its chat, once. Run it every hour."

    def handle(self, *args: str, **options: Any) -> None:
        if not sending.is_installed():
            raise CommandError(sending.NOT_INSTALLED)
        chats = list(announcing.chats())
        if not chats:
            self.stdout.write("No members' edition has a chat. Set one at its desk, under Chat.")
        failed = False
        awake = (chat for chat in chats if not announcing.is_resting(chat.edition))
        for edition, day, failure in announcing.announce(awake):
            if failure:
                failed = True
                self.stderr.write(f"{edition.slug}: {day} was not posted. {failure}")
                continue
            self.stdout.write(f"{edition.slug}: posted {day}.")
            if not settings.PUBLIC_URL:
                self.stderr.write("It had no link to the game. Set WORDLE_URL to give it one.")
        if failed:
            raise CommandError("The next run will try again.")
