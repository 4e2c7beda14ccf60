"""Moving an edition to another time zone, with no day replayed, skipped or cut short."""

from game import clock, schedule
from game.models import DayOff, Edition, EditionState, Puzzle


def is_unused(edition: Edition) -> bool:
    """Whether nothing has happened yet, so that a new zone's date can apply at once."""
    chosen = Puzzle.objects.of(edition).begun(edition.clocks.newest_day()).filter(automatic=False)
    return not (chosen.exists() or EditionState.objects.filter(pk=edition.pk, played=True).exists())


def apply(old: Edition, new: Edition) -> None:
    """Set `new.day_ends`, for the caller to save. Call it in a transaction."""
    now = clock.now()
    today = old.clock.date_at(now)
    # The plain manager, since a word that was dealt for today may go.
    begun = Puzzle._base_manager.filter(edition=old, date__lte=today)
    is_chosen = begun.filter(automatic=False, date=today).exists()
    # A team in another zone may have today still to come.
    keep_today = schedule.is_today_begun(old) or is_chosen or old.has_team_clocks
    if is_unused(old):
        begun.delete()
        EditionState.objects.filter(pk=old.pk).update(first_date=None, recorded_before=None)
        new.day_ends = {}
    else:
        moved = old.clock.moved_to(new.clock.zone, now, keep_today=keep_today)
        new.day_ends = moved.stored_ends
        if moved.date_at(now) > today:
            # Nobody has played it and now nobody can, so it must break no streak.
            begun.filter(date=today).delete()
            DayOff.objects.get_or_create(edition=old, date=today)
    del new.clock
