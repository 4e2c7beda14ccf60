"""What a teacher does with a class's code."""

from collections.abc import Collection
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import Signal

from codes import issuing
from codes.models import Code, CodeKind
from game import clock, editions, history
from game.models import Edition
from game.sentences import Said
from members import roster
from members.models import DayPass, Lesson, Member

CODE_LIFE = timedelta(minutes=15)
# Longer than any day, even one that a change of time zone has stretched.
KEPT_FOR = timedelta(days=3)
# Sent with `edition` and `member_ids`.
names_undone = Signal()


def latest(edition: Edition, place: str = "") -> Lesson | None:
    lessons = Lesson.objects.filter(edition=edition, place=place).select_related("code")
    return lessons.order_by("pk").last()


def live_code(lesson: Lesson | None) -> Code | None:
    code = lesson.code if lesson else None
    return code if code and code.expires > clock.now() else None


def suggests_typing(edition: Edition, last: Lesson | None) -> bool:
    """With no roster, and for the latecomers of a class that is typing its names."""
    if last and last.takes_names and edition.clock.date_at(last.started) == edition.clock.today():
        return True
    return not Member.objects.of(edition).approved().exists()


@transaction.atomic
def open_lesson(
    edition: Edition, user: User, place: str = "", *, takes_names: bool | None = None
) -> Lesson:
    """The lesson whose code leads to `place`, a path in the edition. A live one is used again."""
    editions.locked(edition.pk)
    last = latest(edition, place)
    if last and live_code(last):
        return last
    if takes_names is None:
        takes_names = suggests_typing(edition, last)
    Lesson.objects.filter(started__lt=clock.now() - KEPT_FOR).delete()
    code = issuing.issue(edition, CodeKind.CLASS, CODE_LIFE, place=place)
    history.record_edition(user, edition, Said("Showed a code to let the class in."))
    return Lesson.objects.create(edition=edition, place=place, code=code, takes_names=takes_names)


def end_code(edition: Edition, place: str = "") -> None:
    Code.objects.filter(edition=edition, kind=CodeKind.CLASS, place=place).delete()


def set_typing(edition: Edition, place: str, *, takes_names: bool) -> None:
    if lesson := latest(edition, place):
        Lesson.objects.filter(pk=lesson.pk).update(takes_names=takes_names)


def passes(edition: Edition) -> list[DayPass]:
    """The newest of each member who is in, in order of arrival."""
    live = DayPass.objects.filter(lesson__edition=edition, expires__gt=clock.now())
    newest = {each.member_id: each for each in live.select_related("member").order_by("pk")}
    return sorted(newest.values(), key=lambda each: each.pk)


def undo(edition: Edition, pass_ids: Collection[int]) -> None:
    """Frees the names, and ends their earlier passes too. A second click finds nothing to undo."""
    undone = DayPass.objects.filter(lesson__edition=edition, pk__in=pass_ids)
    member_ids = list(undone.values_list("member", flat=True))
    DayPass.objects.filter(member__in=member_ids).delete()
    names_undone.send(DayPass, edition=edition, member_ids=member_ids)


@transaction.atomic
def remove_typed(edition: Edition, user: User, pass_ids: Collection[int]) -> None:
    """Erase members who typed their names, which that lesson then refuses."""
    editions.locked(edition.pk)
    typed = DayPass.objects.filter(lesson__edition=edition, pk__in=pass_ids, typed=True)
    for lesson in Lesson.objects.filter(pk__in=typed.values("lesson")):
        lesson.removed_names += typed.filter(lesson=lesson).values_list(
            "member__likeness", flat=True
        )
        lesson.save(update_fields=["removed_names"])
    roster.remove(list(typed.values_list("member", flat=True)), user, edition=edition)
