"""An edition's teams, and who is in them. Bad input raises ValidationError, and writes nothing."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from game import editions, history
from game.editions.team_clocks import keeping_days
from game.models import Edition
from game.models.editions import validate_time_zone
from game.sentences import Said, counted
from members import names
from members.models import Member, Team

MOST_TEAMS = 100


def listed(edition: Edition) -> list[Team]:
    """In the order of their names."""
    return sorted(Team.objects.of(edition), key=lambda team: names.order(team.name))


def find(typed: str, among: Iterable[Team]) -> Team | None:
    """The team whose name looks like this one."""
    looks = names.looks(names.read_name(typed))
    return next((team for team in among if looks & names.looks(team.name)), None)


def _locked(edition_id: int) -> Edition:
    edition = editions.locked(edition_id)
    if not edition.admits_members_only:
        raise ValidationError(_("Only a game with personal links has teams or houses."), "open")
    return edition


@contextmanager
def _changing(edition_id: int) -> Iterator[Edition]:
    with transaction.atomic(), keeping_days(edition := _locked(edition_id)):
        yield edition


def _gone() -> ValidationError:
    return ValidationError(_("That team or house no longer exists."), "no_team")


def _save(team: Team, typed: str, time_zone: str, others: Collection[Team]) -> Team:
    if twin := find(typed, others):
        message = _("There is a team or house called “%(name)s” already.")
        raise ValidationError(message, "name_taken", {"name": twin.name})
    if len(others) >= MOST_TEAMS:
        message = _("A game has at most %(most)s teams or houses.")
        raise ValidationError(message, "full", {"most": MOST_TEAMS})
    if time_zone:
        validate_time_zone(time_zone)
    team.name, team.time_zone = names.read_name(typed), time_zone
    team.likeness = names.digest(team.name)
    team.save()
    return team


def _make(typed: str, time_zone: str, others: list[Team], user: User, edition: Edition) -> Team:
    team = _save(Team(edition=edition), typed, time_zone, others)
    history.record_edition(
        user, edition, Said("Made the team or house “%(name)s”.", name=team.name)
    )
    return team


def make(typed: str, user: User, time_zone: str = "", *, edition: Edition) -> Team:
    """Without a zone, it goes by the edition's."""
    with _changing(edition.pk):
        team = _make(typed, time_zone, listed(edition), user, edition)
    team.refresh_from_db()
    return team


@transaction.atomic
def find_or_make(typed_names: Iterable[str], user: User, *, edition: Edition) -> dict[str, Team]:
    """The team of each name, as typed. Those that are missing are made, with no zone."""
    teams, found = listed(_locked(edition.pk)), {}
    for typed in dict.fromkeys(typed_names):
        if not (team := find(typed, teams)):
            teams.append(team := _make(typed, "", teams, user, edition))
        found[typed] = team
    return found


def change(team: Team, user: User, name: str | None = None, time_zone: str | None = None) -> Team:
    """Set what is given, and return the team afresh. An empty zone means the edition's."""
    with _changing(team.edition_id) as edition:
        others = {each.pk: each for each in Team.objects.of(edition)}
        if not (stored := others.pop(team.pk, None)):
            raise _gone()
        was = stored.name, stored.time_zone
        zone = stored.time_zone if time_zone is None else time_zone
        _save(stored, stored.name if name is None else name, zone, others.values())
        if (stored.name, stored.time_zone) != was:
            told = Said("Changed the team or house “%(name)s”.", name=stored.name)
            history.record_edition(user, edition, told)
    stored.refresh_from_db()
    return stored


def delete(team: Team, user: User) -> None:
    """Its members stay, with their games and points, in no team."""
    with _changing(team.edition_id) as edition:
        if Team.objects.filter(pk=team.pk).delete()[0]:
            told = Said("Deleted the team or house “%(name)s”.", name=team.name)
            history.record_edition(user, edition, told)


def move(moves: Mapping[Team | None, Collection[int]], user: User, *, edition: Edition) -> int:
    """Put the members with these keys into each team, or into none. Returns how many moved."""
    with _changing(edition.pk):
        if not set(moves) <= {None, *Team.objects.of(edition)}:
            raise _gone()
        members = Member.objects.of(edition)
        count = sum(
            members.filter(pk__in=keys).exclude(team=team).update(team=team)
            for team, keys in moves.items()
        )
        if count:
            told = counted(
                "Changed the team or house of %(count)s person.",
                "Changed the team or house of %(count)s people.",
                count,
            )
            history.record_edition(user, edition, told)
    return count
