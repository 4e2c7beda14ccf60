"""The month's table, and who won earlier months."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, FilteredRelation, Max, Q, Sum

from game.models import Edition, Puzzle
from members import names
from members.models import Game, Member, Standing, Team


class Ranking(NamedTuple):
    member_id: int
    name: str
    place: int
    points: int
    played: int
    won: int
    team: str | None


class TeamRanking(NamedTuple):
    name: str
    members: int
    # The mean of its members' points, unrounded.
    points: float
    place: int


class Winners(NamedTuple):
    month: date
    names: list[str]
    points: int


def table(edition: Edition, month: date) -> list[Ranking]:
    """Every member, the best first. Equal points share a place. `month` is its first day."""
    that_month = FilteredRelation("standings", condition=Q(standings__month=month))
    members = Member.objects.of(edition).approved().annotate(total=that_month)
    totals = ["total__points", "total__played", "total__won"]
    return _ranked(members.values_list("pk", "name", "team__name", *totals))


def table_after(edition: Edition, day: date) -> list[Ranking]:
    """The table of that day's month, without the days after it or those who had not yet played."""
    days = Puzzle.objects.of(edition).filter(date__range=(day.replace(day=1), day))
    games = Game.objects.filter(puzzle__in=days, late=False, won__isnull=False)
    totals = {
        "total": Sum("points"),
        "played": Count("pk"),
        "wins": Count("pk", filter=Q(won=True)),
    }
    who = games.values_list("member", "member__name", "member__team__name")
    return _ranked(who.annotate(**totals))


def team_table(edition: Edition, rows: Iterable[Ranking]) -> list[TeamRanking]:
    """Every team, the best first, from a table of people. Whoever it lacks counts as 0 points."""
    totals: Counter[str | None] = Counter()
    for row in rows:
        totals[row.team] += row.points
    size = Count("members", filter=Q(members__approved=True))
    sizes = dict(Team.objects.of(edition).values_list("name").annotate(size=size))
    means = {name: totals[name] / count if count else 0.0 for name, count in sizes.items()}
    places: dict[float, int] = {}
    in_order = sorted(means, key=lambda name: (-means[name], names.order(name)))
    return [
        TeamRanking(name, sizes[name], means[name], places.setdefault(means[name], position))
        for position, name in enumerate(in_order, 1)
    ]


def _ranked(found: Iterable[tuple[Any, ...]]) -> list[Ranking]:
    """From each member's key, name, team, points, games played and games won."""
    places: dict[int, int] = {}
    rows: list[Ranking] = []
    in_order = sorted(found, key=lambda row: (-(row[3] or 0), names.order(row[1])))
    for pk, name, team, *totals in in_order:
        points, played, won = (total or 0 for total in totals)
        place = places.setdefault(points, len(rows) + 1)
        rows.append(Ranking(pk, name, place, points, played, won, team))
    return rows


def winners(edition: Edition) -> list[Winners]:
    """Of each month whose last day has closed and in which someone scored, the latest first."""
    first_open_month = (edition.clocks.last_closed_day() + timedelta(days=1)).replace(day=1)
    past = Standing.objects.filter(member__edition=edition, month__lt=first_open_month)
    best = dict(past.filter(points__gt=0).values_list("month").annotate(Max("points")))
    found = {month: Winners(month, [], best[month]) for month in sorted(best, reverse=True)}
    leaders = past.filter(points__in=set(best.values()))
    rows = leaders.values_list("month", "points", "member__name")
    for month, points, name in sorted(rows, key=lambda row: names.order(row[2])):
        if points == best.get(month):
            found[month].names.append(name)
    return list(found.values())
