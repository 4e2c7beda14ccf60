import re
from argparse import ArgumentParser, BooleanOptionalAction
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import transaction

from game import editions, history
from game.management.base import Utf8Command, read_zone
from game.models import Edition, EditionKind, Guesses, Pool
from game.models.editions import WEEKDAYS
from game.rules.languages import LANGUAGES
from game.schedule import days_off
from game.schedule.days_off import Displaced

FIELDS = [
    "name",
    "kind",
    "language",
    "keyboard",
    "tries",
    "guesses",
    "pool",
    "days",
    "time_zone",
    "closed",
    "members_only",
    "hide_table",
    "challenges",
]
_DAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday".split()


def read_days(typed: str) -> str:
    """Such as "Mon, tues" or "mon-fri", as stored. What is no weekday is left for validation."""
    chosen: set[str] = set()
    for part in re.findall(r"[^\s,;]+", typed.lower()):
        ends = [_weekday(end) for end in part.split("-")]
        if None in ends or len(ends) > 2:
            return typed
        first, last = ends[0] or 0, ends[-1] or 0
        chosen.update(WEEKDAYS[(first + offset) % 7] for offset in range((last - first) % 7 + 1))
    return ",".join(day for day in WEEKDAYS if day in chosen)


def _weekday(typed: str) -> int | None:
    named = (at for at, name in enumerate(_DAY_NAMES) if len(typed) > 2 and name.startswith(typed))
    return next(named, None)


class Command(Utf8Command):
    help = "Make or change an edition, and print its address. With no SLUG, list the editions."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("slug", metavar="SLUG", nargs="?", help="Its address under /e/, or main.")
        presets = "Sets kind, days, pool, guesses, table and challenges. Other flags override it."
        add("--preset", choices=list(editions.PRESETS), help=presets)
        add("--name", metavar="TEXT")
        add("--kind", choices=EditionKind.values, help="A class refuses obscenities.")
        add("--language", metavar="CODE", type=str.lower, help=f"{', '.join(LANGUAGES)}.")
        add("--keyboard", metavar='"ROW ROW ROW"', help="An alphabet of its own: no dictionary.")
        add("--tries", metavar="N", type=int, help="From 3 to 12.")
        add("--guesses", choices=Guesses.values)
        add("--pool", choices=Pool.values, help="What empty days and practice draw on.")
        add("--days", metavar="mon,tue,...", type=read_days, help="The playing days.")
        displacing = "For the words on a weekday that --days takes out. Default: move-on."
        add("--displaced", choices=Displaced.values, default=Displaced.MOVE_ON, help=displacing)
        add("--time-zone", metavar="ZONE", type=read_zone, help="Default: WORDLE_TIME_ZONE.")
        framing = "The sites that may frame it; * is any site. With no ORIGIN, none."
        add("--embed-from", metavar="ORIGIN", nargs="*", help=framing)
        who = parser.add_mutually_exclusive_group().add_argument
        switch: dict[str, Any] = {"dest": "members_only", "action": "store_const"}
        who("--members", const=True, help="Only members play, and their games are kept.", **switch)
        who("--open", const=False, help="Anyone plays, once today has closed.", **switch)
        table = parser.add_mutually_exclusive_group().add_argument
        hiding: dict[str, Any] = {"dest": "hide_table", "action": "store_const"}
        table("--hide-table", const=True, help="Members see only their own results.", **hiding)
        table("--show-table", const=False, **hiding)
        add("--challenges", action=BooleanOptionalAction, help="Players may set each other words.")
        closing = parser.add_mutually_exclusive_group().add_argument
        closing("--close", dest="closed", action="store_const", const=True, help="Stop play.")
        closing("--reopen", dest="closed", action="store_const", const=False)

    def handle(self, *args: Any, slug: str | None, **options: Any) -> None:
        fields = dict(editions.PRESETS[options["preset"]]) if options["preset"] else {}
        fields |= {name: options[name] for name in FIELDS if options[name] is not None}
        if options["embed_from"] is not None:
            fields["embed_from"] = " ".join(options["embed_from"])
        if slug is not None:
            edition = self.save(slug, fields, options["displaced"])
            if "tries" in fields and (caution := editions.tries_caution(edition)):
                self.stderr.write(caution)
            if "members_only" in fields and (caution := editions.switch_caution(edition)):
                self.stderr.write(caution)
            if "time_zone" in fields and edition.day_ends:
                self.stderr.write(editions.zone_caution(edition))
            self.check_site_url()
            self.stdout.write(editions.address_of(edition))
        elif fields:
            raise CommandError(
                "Name the edition to make or change, as in: edition year-3 --tries 8"
            )
        else:
            self.check_site_url()
            for edition in Edition.objects.order_by("pk"):
                name = f"{edition} (closed)" if edition.closed else edition
                self.stdout.write(f"{edition.slug}\t{name}\t{editions.address_of(edition)}")

    def save(self, slug: str, fields: dict[str, Any], displaced: str) -> Edition:
        is_new = not Edition.objects.filter(slug=slug).exists()
        editions.load_language({"language": Edition().language} | fields if is_new else fields)
        try:
            with transaction.atomic():
                user = history.command_line_user()
                if edition := Edition.objects.filter(slug=slug).first():
                    return self.change(edition, user, fields, displaced)
                return editions.create(slug, user, **fields)
        except ValidationError as error:
            faults = error.message_dict.items()
            lines = (f"{_flag(name)}: {' '.join(messages)}" for name, messages in faults)
            raise CommandError("\n".join([*lines, "Nothing was changed."])) from None

    def change(
        self, edition: Edition, user: User, fields: dict[str, Any], displaced: str
    ) -> Edition:
        lost = editions.loses_day(edition, Edition(days=fields.get("days", edition.days)))
        words = days_off.words_on(lost, edition)
        edition = editions.change(edition, user, displaced, **fields)
        if words:
            self.stderr.write(days_off.describe_displaced(len(words), displaced))
        return edition


def _flag(field: str) -> str:
    return {"slug": "SLUG", "closed": "--close"}.get(field, f"--{field.replace('_', '-')}")
