"""Sets and forgets a chat's address and hour. The history never quotes the address."""

from datetime import time

from django.contrib.auth.models import User
from django.db import transaction

from game import clock, history
from game.models import Edition
from game.sentences import Said
from members.chat import timetable
from members.models import Chat
from members.models.chat import NO_FAILURE


def set_address(address: str, user: User, *, edition: Edition) -> None:
    """A new chat begins with the last day that has closed."""
    closed = timetable.closed_days(edition, clock.now())
    first_day = max(closed, default=edition.clocks.last_closed_day())
    new = {"address": address, "first_day": first_day}
    with transaction.atomic():
        Chat.objects.update_or_create({"address": address, **NO_FAILURE}, new, edition=edition)
        history.record_edition(user, edition, Said("Set the chat’s address."))


@transaction.atomic
def save(address: str, hour: int | None, user: User, *, edition: Edition) -> None:
    """What is empty stays. Both change at once, or the server could post at the former hour."""
    if address:
        set_address(address, user, edition=edition)
    chat = Chat.objects.filter(edition=edition)
    if hour is not None and chat.exclude(hour=hour).update(hour=hour):
        told = Said("Set the time of posts to %(time)s.", time=time(hour).isoformat("minutes"))
        history.record_edition(user, edition, told)


@transaction.atomic
def forget_address(user: User, *, edition: Edition) -> None:
    if Chat.objects.filter(edition=edition).delete()[0]:
        history.record_edition(user, edition, Said("Stopped posting to chat."))
