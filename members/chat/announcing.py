"""Posts each closed day at most once, however often and on however many machines this runs."""

import logging
from collections.abc import Iterator, Mapping
from datetime import date, datetime
from typing import NamedTuple

from django.db import Error, transaction
from django.db.models import F, QuerySet

from game import clock
from game.models import Edition
from members.chat import sending, timetable, wording
from members.models import Announcement, Chat
from members.models.chat import NO_FAILURE

logger = logging.getLogger(__name__)


class Message(NamedTuple):
    chat: Chat
    days: list[date]
    text: str


class Delivery(NamedTuple):
    edition: Edition
    days: list[date]
    # Empty if they were posted.
    failure: str


def chats() -> QuerySet[Chat]:
    in_play = Chat.objects.filter(edition__members_only=True, edition__closed=False)
    return in_play.select_related("edition").order_by("pk")


def unconfirmed(edition: Edition) -> QuerySet[Announcement]:
    """Recent days that were sent, or are being sent, with no answer. Only a curator frees them."""
    recent = timetable.closed_days(edition, clock.now())
    sent = Announcement.objects.filter(edition=edition, date__in=recent, claimed__isnull=False)
    return sent.filter(posted=None).order_by("date")


@transaction.atomic
def mark_arrived(rows: QuerySet[Announcement], *, edition: Edition) -> None:
    Chat.objects.filter(edition=edition, failure=sending.UNCONFIRMED).update(**NO_FAILURE)
    rows.update(posted=F("claimed"))


def announce(closed_by: Mapping[Chat, datetime]) -> Iterator[Delivery]:
    """Post each chat's days that had closed by its moment, as far as its first failure.

    Chats go side by side, and no transaction is open while they are sent to.
    """
    remaining = list(closed_by)
    while remaining:
        written = [_next_message(chat, closed_by[chat]) for chat in remaining]
        messages = [message for message in written if message and _claim(message)]
        failures = sending.send_all([sending.Post(m.chat.address, m.text) for m in messages])
        results = list(zip(messages, failures, strict=True))
        for message, failure in results:
            _record_result(message, failure)
        yield from (Delivery(m.chat.edition, m.days, failure) for m, failure in results)
        remaining = [message.chat for message, failure in results if not failure]


def _next_message(chat: Chat, moment: datetime) -> Message | None:
    """Missed days share one message, and the latest has its own, so a chat gets two at most."""
    try:
        closed = timetable.closed_days(chat.edition, moment)
        waiting = timetable.waiting_days(chat, closed)
        if missed := [day for day in waiting if day != closed[-1]]:
            return Message(chat, missed, wording.catch_up_post(chat.edition, missed))
        return Message(chat, waiting, wording.post_for(chat.edition, *waiting)) if waiting else None
    except Error:
        raise
    except Exception:
        # One edition's fault must not silence the others.
        logger.exception("%s: its post could not be written", chat.edition.slug)
        return None


def _unchanged(chat: Chat) -> QuerySet[Chat]:
    return Chat.objects.filter(pk=chat.pk, address=chat.address)


@transaction.atomic
def _claim(message: Message) -> bool:
    """All its days, or none. The failure is written first, so that a crash leaves it on show."""
    chat, now = message.chat, clock.now()
    # This locks the chat's row, so runs take turns from here on.
    if not _unchanged(chat).update(failure=sending.UNCONFIRMED, failed=now):
        return False
    rows = [Announcement(edition=chat.edition, date=day) for day in message.days]
    Announcement.objects.bulk_create(rows, ignore_conflicts=True)
    free = Announcement.objects.filter(edition=chat.edition, date__in=message.days, claimed=None)
    is_mine = free.update(claimed=now) == len(rows)
    transaction.set_rollback(not is_mine)
    return is_mine


@transaction.atomic
def _record_result(message: Message, failure: str) -> None:
    chat, now = _unchanged(message.chat), clock.now()
    claims = Announcement.objects.filter(edition=message.chat.edition, date__in=message.days)
    if not failure:
        chat.update(**NO_FAILURE)
        claims.update(claimed=now, posted=now)
        return
    chat.update(failure=failure, failed=now, failures=F("failures") + 1)
    if failure != sending.UNCONFIRMED:
        claims.filter(posted=None).update(claimed=None)
