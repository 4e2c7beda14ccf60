"""Adding and removing an edition's holidays."""

from collections.abc import Collection
from datetime import date

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from game import history, schedule
from game.editions.changes import locked
from game.models import DayOff, Edition
from game.schedule import days_off, playing_days
from game.schedule.days_off import Displaced
from game.sentences import Said
from game.worker import cache

PAST_IS_FIXED = _("Past days cannot change. Choose today or later.")


@transaction.atomic
def add_holidays(
    days: Collection[date], user: User, displaced: str = Displaced.MOVE_ON, *, edition: Edition
) -> list[date]:
    """Make these days off, and return them, less today if it has been played."""
    edition = locked(edition.pk)
    if min(days, default=date.max) < edition.clocks.newest_day():
        raise ValidationError(schedule.team_ahead(edition) or PAST_IS_FIXED)
    first = schedule.first_open_day(edition)
    off = {day for day in days if day >= first}
    playing_days.record_past(edition)
    DayOff.objects.bulk_create(
        [DayOff(edition=edition, date=day) for day in off], ignore_conflicts=True
    )
    history.record_days(user, off, Said("Marked as a holiday."), edition=edition)
    days_off.vacate(off.__contains__, displaced, user, edition=edition)
    return sorted(off)


@transaction.atomic
def remove_holidays(first: date, last: date, user: User, *, edition: Edition) -> None:
    """Past ones stay."""
    span = (max(first, edition.clocks.newest_day()), last)
    holidays = DayOff.objects.of(edition).filter(date__range=span)
    days = list(holidays.dates("date", "day"))
    holidays.delete()
    history.record_days(user, days, Said("No longer a holiday."), edition=edition)
    transaction.on_commit(cache.check_soon)
