"""What a pupil does with a class's code. Faults are ValidationErrors, in words for a child."""

from typing import TypedDict

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from codes import redeeming
from game import editions
from game.digests import token_digest
from game.models import Edition
from members import names, roster, tokens
from members.classroom import first_names
from members.models import DayPass, Lesson, Member

# For each code, so that a flood stays small enough to see and to remove.
MOST_TYPED = 60


class Name(TypedDict):
    id: int
    name: str
    taken: bool
    you: bool


def find_lesson(code_in_full: str, edition: Edition) -> Lesson:
    """Raises WrongCode. Digits alone are for /go, which counts the wrong ones."""
    code = redeeming.in_full(code_in_full)
    if lesson := Lesson.objects.filter(edition=edition, code=code).first():
        return lesson
    raise redeeming.WrongCode


def _holder(held: str | None, edition: Edition) -> Member | None:
    return Member.objects.with_token(held, edition).approved().first() if held else None


def names_of(lesson: Lesson, edition: Edition, held: str | None) -> list[Name]:
    """`held` is the token that the device has already, here and below."""
    taken, holder = set(lesson.passes.values_list("member", flat=True)), _holder(held, edition)
    listed = Member.objects.of(edition).approved().values_list("pk", "name")
    return [
        {"id": pk, "name": name, "taken": pk in taken, "you": bool(holder and holder.pk == pk)}
        for pk, name in sorted(listed, key=lambda row: names.order(row[1]))
    ]


@transaction.atomic
def enter(
    lesson: Lesson, edition: Edition, who: int | str, request_id: str, held: str | None
) -> str:
    """The device's token, for a member's id or a typed name. Asking again gives the same one."""
    editions.locked(edition.pk)
    if not (current := Lesson.objects.filter(pk=lesson.pk, code__isnull=False).first()):
        raise redeeming.WrongCode
    lesson, token = current, tokens.day_pass(f"{lesson.pk} {who} {request_id}")
    if lesson.passes.filter(digest=token_digest(token)).exists():
        return token
    member = _enrol(lesson, edition, who, held) if isinstance(who, str) else _listed(edition, who)
    is_signed_in = member == _holder(held, edition)
    if lesson.passes.filter(member=member).exists():
        if held and is_signed_in:
            return held
        raise ValidationError(_("Someone has taken that name. Tell your teacher."), "name_taken")
    # A device that has the member's own link keeps it, or it would be locked out tomorrow.
    own_link = held if is_signed_in and held == member.token else None
    if held:
        DayPass.objects.filter(digest=token_digest(held)).update(digest="")
    own_clock = member.clock_in(edition)
    lesson.passes.create(
        member=member,
        digest="" if own_link else token_digest(token),
        expires=own_clock.closing_time(own_clock.today()),
        typed=isinstance(who, str),
    )
    return own_link or token


def _listed(edition: Edition, member_id: int) -> Member:
    # The lock waits for a teacher who is removing that member.
    listed = Member.objects.of(edition).approved().filter(pk=member_id).select_for_update()
    if member := listed.first():
        return member
    raise first_names.refusal()


def _enrol(lesson: Lesson, edition: Edition, typed: str, held: str | None) -> Member:
    added = lesson.passes.filter(typed=True)
    has_added_one = held and added.filter(digest=token_digest(held)).exists()
    if not lesson.takes_names or has_added_one or added.count() >= MOST_TYPED:
        raise ValidationError(_("No more names can be added. Ask your teacher."), "full")
    member = roster.enrol(first_names.check(typed, edition), edition=edition)
    if member.likeness in lesson.removed_names:
        raise first_names.refusal()
    return member
