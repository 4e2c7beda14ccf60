"""Who belongs to an edition. Bad input raises ValidationError, and writes nothing.

The history is told of each change but of no name, so that removing a member leaves nothing behind.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from codes import issuing
from game import editions, history
from game.batches import paced_batches
from game.digests import token_digest
from game.i18n import format_number
from game.lists.exporting import as_csv
from game.models import Edition
from game.rules.lists.shielding import shield
from game.sentences import Said, counted
from members import names, teams
from members.models import DayPass, Member, RevokedToken, Team

MOST_MEMBERS = 2000
MOST_FAULTS_NAMED = 20
TOKEN_LENGTH = 24
# What to do when a name that is added has asked to join.
ADMIT, REPLACE = "admit", "replace"


def link_of(member: Member, edition: Edition, address: str = "") -> str:
    """A browser sends no fragment to any server, so the token reaches no log and no referrer."""
    return f"{address or editions.address_of(edition)}#m={member.token}"


def links_csv(members: Iterable[Member], edition: Edition, address: str = "") -> str:
    rows = ((shield(member.name), link_of(member, edition, address)) for member in members)
    return as_csv(("name", "link"), rows)


def new_token() -> str:
    # Letters and digits alone, since chat programs leave a link's final - or _ out of it.
    return get_random_string(TOKEN_LENGTH)


def _revoke(tokens: Iterable[str], reason: RevokedToken.Reason, edition: Edition) -> int:
    rows = [RevokedToken(edition=edition, digest=token_digest(t), reason=reason) for t in tokens]
    return len(RevokedToken.objects.bulk_create(rows, ignore_conflicts=True))


def why_revoked(token: str, edition: Edition) -> str | None:
    """None for a token that was replaced, or never issued."""
    found = RevokedToken.objects.filter(edition=edition, digest=token_digest(token))
    return found.values_list("reason", flat=True).first()


def new_member(edition: Edition, name: str, *, approved: bool = True) -> Member:
    token, likeness = new_token(), names.digest(name)
    return Member(edition=edition, name=name, likeness=likeness, token=token, approved=approved)


def _locked_roster(edition_id: int) -> list[Member]:
    """Nobody else adds or renames a member until this transaction ends."""
    editions.locked(edition_id)
    return list(Member.objects.filter(edition=edition_id))


class TakenNames:
    def __init__(self, members: Iterable[Member]) -> None:
        self._by_look = {look: each.name for each in members for look in names.looks(each.name)}

    def take(self, name: str) -> None:
        looks = names.looks(name)
        if shared := self._by_look.keys() & looks:
            message = _("“%(name)s” looks the same as “%(other)s”. Add an initial or a surname.")
            clash = {"name": name, "other": self._by_look[shared.pop()]}
            raise ValidationError(message, "name_taken", clash)
        self._by_look |= dict.fromkeys(looks, name)


def check_room(size: int) -> None:
    if size > MOST_MEMBERS:
        message = _("A game holds at most %(most)s names, and this makes %(count)s.")
        counts = {"most": format_number(MOST_MEMBERS), "count": format_number(size)}
        raise ValidationError(message % counts, "full")


def _record(user: User, edition: Edition, told: Said) -> None:
    if told.values["count"]:
        history.record_edition(user, edition, told)


@transaction.atomic
def add(
    typed_names: Sequence[str],
    user: User,
    if_waiting: str = "",
    team_names: Mapping[str, str] = {},
    *,
    edition: Edition,
) -> list[Member]:
    """The member of each name, in order. One who has exactly that name already keeps their link.

    A name that has asked to join is refused, unless `if_waiting` is ADMIT or REPLACE.
    `team_names` gives the team of some, by their tidy names. Missing teams are made.
    """
    check_room(len(set(typed_names)))
    roster = _locked_roster(edition.pk)
    by_name = {member.name: member for member in roster}
    taken, listed, faults = TakenNames(roster), [], []
    for typed in typed_names:
        try:
            if (name := names.read_name(typed)) not in by_name:
                taken.take(name)
                by_name[name] = new_member(edition, name)
            listed.append(by_name[name])
        except ValidationError as fault:
            quoted = f"{typed[:70]!r}: " if fault.code == "invalid_name" else ""
            faults.append(quoted + fault.messages[0])
    if faults:
        raise ValidationError(faults[:MOST_FAULTS_NAMED])
    check_room(len(by_name))
    waiting = {member for member in listed if member.pk and not member.approved}
    if if_waiting == REPLACE:
        _revoke((member.token for member in waiting), RevokedToken.Reason.TURNED_AWAY, edition)
        for member in waiting:
            member.team = None  # Whoever was turned away chose it.
    if team_names:
        _put_in_teams(by_name, team_names, user, edition)
    new = Member.objects.bulk_create(each for each in by_name.values() if each.pk is None)
    for member in waiting:
        if if_waiting not in (ADMIT, REPLACE):
            message = _("Someone has asked to join as “%(name)s”.") % {"name": member.name}
            raise ValidationError(message, "waiting")
        member.approved = True
        member.token = member.token if if_waiting == ADMIT else new_token()
    Member.objects.bulk_update(waiting, ["approved", "token", "team"])
    count = len(new) + len(waiting)
    _record(user, edition, counted("Added %(count)s name.", "Added %(count)s names.", count))
    return listed


def _put_in_teams(
    members: Mapping[str, Member], team_names: Mapping[str, str], user: User, edition: Edition
) -> None:
    """Whoever can play already is moved, and so keeps their day. The caller saves the others."""
    found = teams.find_or_make(team_names.values(), user, edition=edition)
    moves: dict[Team | None, list[int]] = defaultdict(list)
    for name, typed in team_names.items():
        member, team = members[name], found[typed]
        if member.pk and member.approved and member.team_id != team.pk:
            moves[team].append(member.pk)
        member.team = team
    if moves:
        teams.move(moves, user, edition=edition)


@transaction.atomic
def rename(member: Member, typed: str, user: User) -> None:
    name = names.read_name(typed)
    TakenNames(each for each in _locked_roster(member.edition_id) if each != member).take(name)
    member.name, member.likeness = name, names.digest(name)
    others = Member.objects.filter(pk=member.pk).exclude(name=name)
    if others.update(name=name, likeness=member.likeness):
        history.record_edition(user, member.edition, Said("Changed someone’s name."))


@transaction.atomic
def replace_link(member: Member, user: User) -> None:
    """The old link and any day's pass stop working at once. The member's games stay."""
    issuing.cancel(member.token)
    DayPass.objects.filter(member=member).update(digest="")
    member.token = new_token()
    if Member.objects.filter(pk=member.pk).update(token=member.token):
        history.record_edition(user, member.edition, Said("Replaced someone’s link."))


@transaction.atomic
def approve(member_ids: Collection[int], user: User, *, edition: Edition) -> int:
    count = Member.objects.of(edition).waiting().filter(pk__in=member_ids).update(approved=True)
    _record(user, edition, counted("Let in %(count)s person.", "Let in %(count)s people.", count))
    return count


@transaction.atomic
def turn_away(member_ids: Collection[int], user: User, *, edition: Edition) -> int:
    """Whoever a colleague has approved meanwhile stays."""
    waiting = Member.objects.of(edition).waiting().filter(pk__in=member_ids)
    tokens = waiting.select_for_update().values_list("token", flat=True)
    count = _revoke(tokens, RevokedToken.Reason.TURNED_AWAY, edition)
    waiting.delete()
    told = counted("Turned away %(count)s person.", "Turned away %(count)s people.", count)
    _record(user, edition, told)
    return count


def remove(member_ids: Collection[int], user: User, *, edition: Edition) -> int:
    """Erase members with all their games, in batches: a school has a million of those."""
    parts = paced_batches(member_ids, editions.MEMBERS_A_TRANSACTION)
    count = sum(_erase(part, edition) for part in parts)
    told = counted(
        "Removed %(count)s person with all their games.",
        "Removed %(count)s people with all their games.",
        count,
    )
    _record(user, edition, told)
    return count


@transaction.atomic
def _erase(member_ids: Collection[int], edition: Edition) -> int:
    members = Member.objects.of(edition).filter(pk__in=member_ids)
    # The lock waits for a guess that is being stored.
    tokens = members.select_for_update().values_list("token", flat=True)
    count = _revoke(tokens, RevokedToken.Reason.REMOVED, edition)
    issuing.cancel(*tokens)
    members.delete()
    return count


def check_newcomer(name: str, roster: Collection[Member]) -> None:
    """For someone who types their own name. Faults are in words for them, and name nobody else."""
    if len(roster) >= MOST_MEMBERS:
        raise ValidationError(_("This game has no room for more members."), "full")
    try:
        TakenNames(roster).take(name)
    except ValidationError:
        taken = _("Someone here has that name already. Add an initial or a surname.")
        raise ValidationError(taken, "name_taken") from None


@transaction.atomic
def enrol(name: str, *, edition: Edition) -> Member:
    """A member who typed a tidy name in front of the teacher, and so need not wait.

    They are in no house, since a pupil does not choose theirs.
    """
    check_newcomer(name, _locked_roster(edition.pk))
    member = new_member(edition, name)
    member.save()
    return member
