"""Changing who goes by which zone, with no day replayed, skipped or reopened for anyone.

One rule serves every such change. A member whose clock it alters keeps the day that they are on,
and reaches their new zone by `Clock.moved_to`. A team's own clock is for its newcomers.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction

from game import clock
from game.clock import GRACE, Clock, Clocks
from game.editions.zone_change import is_unused
from game.models import Edition, EditionState
from game.worker import cache


@contextmanager
def keeping_days(old: Edition) -> Iterator[None]:
    """Wrap a change to an edition, its teams or their members. `old` is `editions.locked`."""
    were, is_afresh = old.clocks, is_unused(old)
    teams_were = {team.pk: team.clock_in(old) for team in old.teams.all()}
    members_were = {
        member.pk: member.clock_in(old)
        for member in old.members.filter(approved=True).select_related("team")
    }
    yield
    new = Edition.objects.get(pk=old.pk)
    if not new.admits_members_only:
        return
    teams = _time_teams(new, teams_were, None if is_afresh else were)
    members = _time_members(new, teams, {} if is_afresh else members_were)
    others = [*teams.values(), *members]
    if is_afresh:
        # Numbering starts again, since a new zone may be on an earlier date.
        EditionState.objects.filter(pk=new.pk).update(first_date=None, recorded_before=None)
    elif not Clocks([new.clock, *others]).has_begun(were.newest_day()):
        # Nobody is on that day any more, but it stays locked.
        others.append(were.leading().moved_to(new.clock.zone, clock.now(), keep_today=False))
    Edition.objects.filter(pk=new.pk).update(team_clocks=_stored(others))
    transaction.on_commit(cache.check_soon)


def _time_teams(edition: Edition, were: dict[int, Clock], among: Clocks | None) -> dict[int, Clock]:
    """The clock of each team that has a zone."""
    clocks = {}
    for team in edition.teams.exclude(time_zone=""):
        own = Clock.read(team.time_zone, team.day_ends)
        if among is None or own != were.get(team.pk):
            own = among.joined_by(own.zone) if among else Clock(own.zone)
            edition.teams.filter(pk=team.pk).update(day_ends=own.stored_ends)
        clocks[team.pk] = own
    return clocks


def _time_members(edition: Edition, teams: dict[int, Clock], were: dict[int, Clock]) -> list[Clock]:
    """The clocks of those who are still on their way to their team's."""
    now, clocks = clock.now(), []
    changed: dict[tuple[tuple[str, str], ...], list[int]] = defaultdict(list)
    for pk, team_id, ends in edition.members.values_list("pk", "team", "day_ends"):
        shared = teams.get(team_id, edition.clock)
        own = were.get(pk, shared)
        # Without ends of their own, they would take those of a team that is changing zone.
        if own.zone != shared.zone or (_is_changing(shared) and not _is_changing(own)):
            own = own.moved_to(shared.zone, now, keep_today=True)
        is_apart = own != shared and _is_changing(own)
        if is_apart:
            clocks.append(own)
        if (kept := own.stored_ends if is_apart else {}) != ends:
            changed[tuple(kept.items())].append(pk)
    for ends, keys in changed.items():
        edition.members.filter(pk__in=keys).update(day_ends=dict(ends))
    return clocks


def _is_changing(own: Clock) -> bool:
    """Whether its last change of zone bears on any day that is still open."""
    plain, now = Clock(own.zone), clock.now()
    return any(now < max(end, plain.end_of(day)) + GRACE for day, end in own.ends.items())


def _stored(clocks: Iterable[Clock]) -> list[tuple[str, dict[str, str]]]:
    distinct = {(each.zone.key, *sorted(each.ends.items())): each for each in clocks}
    return [(each.zone.key, each.stored_ends) for each in distinct.values()]
