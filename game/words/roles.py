"""Making words targets, keeping them as guesses only, and blocking them."""

from datetime import date
from typing import NamedTuple

from django.contrib.admin.models import DELETION
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from game import clock, history
from game.models import Edition, Pool, Puzzle, Role, Word
from game.schedule import playing_days
from game.worker import cache

DEEDS = {
    Role.TARGET: "Made a target.",
    Role.GUESS: "Kept as a guess only.",
    Role.BLOCKED: "Blocked.",
}
NAMES: dict[str, str] = {
    Role.TARGET: "a target",
    Role.GUESS: "a guess only",
    Role.BLOCKED: "blocked",
}
FORMER = {role: f"Was {name}." for role, name in NAMES.items()}


class RoleChange(NamedTuple):
    changed: int
    cleared_days: list[date]


@transaction.atomic
def set_role(
    words: QuerySet[Word], role: str, user: User, *, edition: Edition | None = None
) -> RoleChange:
    """Give the words a role in a few queries, however many they are. It does not rate them."""
    playing_days.settle(edition)
    listed = Word.everywhere.of(edition).filter(pk__in=words.values("pk"))
    # The update comes last, since the caller's queryset may select by role.
    blocks = role == Role.BLOCKED
    cleared_days = take_off_future_days(listed, user, edition=edition) if blocks else []
    if role == Role.TARGET and cache.or_main(edition).pool != Pool.STANDARD:
        # A shipped target outside the pool is a guess only, until it is chosen.
        changing = listed.exclude(role=role, chosen=True)
    else:
        changing = listed.exclude(role=role)
    was = {
        pk: FORMER[Role.GUESS if old == role else old]
        for pk, old in changing.values_list("pk", "role")
    }
    history.record_words(user, was, DEEDS[Role(role)], details=was, edition=edition)
    listed.update(role=role, chosen=role == Role.TARGET)
    return RoleChange(len(was), cleared_days)


def take_off_future_days(
    words: QuerySet[Word], user: User, *, edition: Edition | None = None
) -> list[date]:
    puzzles = Puzzle.everywhere.of(edition).ahead(clock.today()).filter(answer__in=words)
    was = {
        each.date: history.former(each) for each in puzzles.select_related("answer") if each.date
    }
    puzzles.delete()
    history.record_days(
        user, was, "Cleared, because its word was blocked.", DELETION, was, edition=edition
    )
    return sorted(was)
