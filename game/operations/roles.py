"""Making words targets, keeping them as guesses only, and blocking them."""

from datetime import date
from typing import NamedTuple

from django.contrib.admin.models import DELETION
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from game import clock
from game.models import Puzzle, Role, Word
from game.operations import history

DEEDS = {
    Role.TARGET: "Made a target.",
    Role.GUESS: "Kept as a guess only.",
    Role.BLOCKED: "Blocked.",
}


class RoleChange(NamedTuple):
    changed: int
    cleared_days: list[date]


@transaction.atomic
def set_role(words: QuerySet[Word], role: str, user: User | None = None) -> RoleChange:
    """Give the words a role in a few queries, however many they are. It does not rate them."""
    chosen = Word.objects.filter(pk__in=words.values("pk"))
    # The update comes last, since the caller's queryset may select by role.
    cleared_days = take_off_future_days(chosen, user) if role == Role.BLOCKED else []
    changing = chosen.exclude(role=role)
    history.record_words(user, list(changing.values_list("pk", flat=True)), DEEDS[Role(role)])
    return RoleChange(changing.update(role=role), cleared_days)


def take_off_future_days(words: QuerySet[Word], user: User | None = None) -> list[date]:
    puzzles = Puzzle.objects.ahead(clock.today()).filter(answer__in=words)
    days = list(puzzles.dates("date", "day"))
    puzzles.delete()
    history.record_days(user, days, "Cleared, because its word was blocked.", DELETION)
    return days
