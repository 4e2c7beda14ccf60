"""Moving an edition to another time zone, with no day replayed, skipped or cut short."""

from game import clock, schedule
from game.models import DayOff, Edition, EditionState, Puzzle


def apply(old: Edition, new: Edition) -> None:
    """Set `new.day_ends`, for the caller to save. Call it in a transaction."""
    now = clock.now()
    today = old.clock.date_at(now)
    # The plain manager, since a word that was dealt for today may go.
    begun = Puzzle._base_manager.filter(edition=old, date__lte=today)
    chosen, state = begun.filter(automatic=False), EditionState.objects.filter(pk=old.pk)
    keep_today = schedule.is_today_begun(old) or chosen.filter(date=today).exists()
    if not (chosen.exists() or state.filter(played=True).exists()):
        # Nothing has happened yet, so the edition starts afresh on the new zone's date.
        begun.delete()
        state.update(first_date=None, recorded_before=None)
        new.day_ends = {}
    else:
        moved = old.clock.moved_to(new.clock.zone, now, keep_today=keep_today)
        new.day_ends = {day.isoformat(): end.isoformat() for day, end in moved.ends.items()}
        if moved.date_at(now) > today:
            # Nobody has played it and now nobody can, so it must break no streak.
            begun.filter(date=today).delete()
            DayOff.objects.get_or_create(edition=old, date=today)
    del new.clock
