"""The link with which anyone can ask to join. `roster` lets them in, or turns them away."""

from contextlib import suppress

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from game import editions, history
from game.models import Edition
from game.sentences import Said
from members import names, roster, teams
from members.models import Joining, Member, Team

# So that whoever has the joining link cannot fill the edition.
MOST_WAITING = 500


def joining_link(edition: Edition, address: str = "") -> str | None:
    joining = Joining.objects.filter(edition=edition).first()
    return f"{address or editions.address_of(edition)}#join={joining.code}" if joining else None


@transaction.atomic
def open_joining(user: User, *, edition: Edition) -> None:
    """Each opening has a new code, so that an old link stays dead."""
    if Joining.objects.get_or_create(edition=edition, defaults={"code": roster.new_token()})[1]:
        history.record_edition(user, edition, Said("Opened joining."))


@transaction.atomic
def close_joining(user: User, *, edition: Edition) -> None:
    """Those who wait can still be approved."""
    if Joining.objects.filter(edition=edition).delete()[0]:
        history.record_edition(user, edition, Said("Closed joining."))


def check_joining(code: str, *, edition: Edition) -> None:
    joining = Joining.objects.filter(edition=edition).first()
    if not (joining and code.isascii() and constant_time_compare(code, joining.code)):
        raise ValidationError(_("This link for joining does not work any more."), "joining_closed")


def join(
    code: str, typed: str, request_id: str | None = None, team_name: str = "", *, edition: Edition
) -> Member:
    """A member who waits for approval. Faults are in words for them, and name nobody else.

    Asking again with the same `request_id` gives the same member or, with another name or team,
    takes the place of the one who waits.
    """
    token = _token_for(request_id, edition) if request_id else roster.new_token()
    earlier = Member.objects.of(edition).filter(token=token)
    # Joining may have closed since the reply was lost.
    same = earlier.first()
    if same and same.name == names.read_name(typed) and (same.approved or _is_in(same, team_name)):
        return same
    check_joining(code, edition=edition)
    member = roster.new_member(edition, names.read_name(typed), approved=False)
    with transaction.atomic():
        editions.locked(edition.pk)
        earlier.waiting().delete()
        present = list(Member.objects.of(edition))
        if sum(not each.approved for each in present) >= MOST_WAITING:
            raise ValidationError(_("Too many people are waiting to join. Try later."), "full")
        roster.check_newcomer(member.name, present)
        member.team = _chosen_team(team_name, edition)
        if not earlier.exists():
            member.token = token
        member.save()
    return member


def _is_in(member: Member, team_name: str) -> bool:
    return not member.team or names.likeness(member.team.name) == names.likeness(team_name)


def _chosen_team(typed: str, edition: Edition) -> Team | None:
    """Where there are teams, a joiner must pick one: it decides when their day begins."""
    if not (offered := teams.listed(edition)):
        return None
    with suppress(ValidationError):
        if team := teams.find(typed, offered):
            return team
    raise ValidationError(_("Choose one of this game’s teams or houses."), "no_team")


def _token_for(request_id: str, edition: Edition) -> str:
    return salted_hmac("join", f"{edition.pk} {request_id}", algorithm="sha256").hexdigest()[:32]


def withdraw(token: str, *, edition: Edition) -> None:
    """Take back a request to join. A member who has been let in stays."""
    Member.objects.of(edition).waiting().filter(token=token).delete()
