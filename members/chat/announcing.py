"""Posts each closed day once, however often and on however many machines this runs."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from game import clock, history
from game.models import Edition
from game.schedule import playing_days
from game.sentences import Said
from members.chat import sending, wording
from members.models import Announcement, Chat

MOST_DAYS_BEHIND = 7
# After this, the run that claimed a day is taken to have died.
CLAIM_LASTS = timedelta(minutes=10)


class Delivery(NamedTuple):
    edition: Edition
    day: date
    # Empty if it was posted.
    failure: str


@transaction.atomic
def set_address(address: str, user: User, *, edition: Edition) -> None:
    fresh = {"address": address, "failure": "", "failed": None}
    Chat.objects.update_or_create(edition=edition, defaults=fresh)
    history.record_edition(user, edition, Said("Set the chat’s address."))


@transaction.atomic
def forget_address(user: User, *, edition: Edition) -> None:
    if Chat.objects.filter(edition=edition).delete()[0]:
        history.record_edition(user, edition, Said("Stopped posting to chat."))


def chats() -> QuerySet[Chat]:
    in_play = Chat.objects.filter(edition__members_only=True, edition__closed=False)
    return in_play.select_related("edition").order_by("pk")


def closed_days(edition: Edition) -> list[date]:
    """The last few playing days that have closed, the oldest first."""
    calendar = playing_days.Calendar(edition)
    first = min(calendar.with_word, default=edition.clock.today())
    return calendar.with_daily(first, edition.clock.last_closed_day())[-MOST_DAYS_BEHIND:]


def _due(edition: Edition, days: list[date]) -> list[date]:
    """Those that failed or were missed. A chat that is new, or long silent, gets the last alone."""
    known = Announcement.objects.filter(edition=edition, date__in=days)
    posted = dict(known.values_list("date", "posted"))
    start = min(posted, default=max(days, default=date.max))
    return [day for day in days if day >= start and not posted.get(day)]


def is_resting(edition: Edition) -> bool:
    """Friday's results wait for Monday, whose link goes with them."""
    today = edition.clock.today()
    return not edition.plays_on_weekday(today) and playing_days.Calendar(edition).is_off(today)


def _claim(edition: Edition, day: date) -> bool:
    now = clock.now()
    row, is_new = Announcement.objects.get_or_create(
        edition=edition, date=day, defaults={"claimed": now}
    )
    free = Announcement.objects.filter(pk=row.pk, posted=None, claimed__lte=now - CLAIM_LASTS)
    return is_new or bool(free.update(claimed=now))


@transaction.atomic
def _record_result(chat: Chat, day: date, failure: str) -> None:
    now = clock.now()
    claim = Announcement.objects.filter(edition=chat.edition, date=day)
    claim.update(**{"claimed": now - CLAIM_LASTS} if failure else {"posted": now})
    unchanged = Chat.objects.filter(pk=chat.pk, address=chat.address)
    unchanged.update(failure=failure, failed=now if failure else None)


def announce(chosen: Iterable[Chat]) -> Iterator[Delivery]:
    """Editions go side by side, and each one's days in order, as far as its first failure."""
    closed = {chat: closed_days(chat.edition) for chat in chosen}
    queues = {chat: _due(chat.edition, days) for chat, days in closed.items()}
    while turn := {
        chat: days[0] for chat, days in queues.items() if days and _claim(chat.edition, days[0])
    }:
        texts = (
            wording.post_for(chat.edition, day, is_latest=day == closed[chat][-1])
            for chat, day in turn.items()
        )
        posts = [sending.Post(chat.address, text) for chat, text in zip(turn, texts, strict=True)]
        failures = dict(zip(turn, sending.send_all(posts), strict=True))
        for chat, failure in failures.items():
            _record_result(chat, turn[chat], failure)
        yield from (Delivery(chat.edition, turn[chat], failures[chat]) for chat in turn)
        queues = {chat: queues[chat][1:] for chat in turn if not failures[chat]}
