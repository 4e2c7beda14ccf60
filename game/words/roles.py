"""Making words targets, keeping them as guesses only, and blocking them."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction

from game import history, schedule
from game.models import Edition, Role, SeenWord
from game.schedule import incidental, playing_days, today
from game.sentences import Said
from game.words import dictionary

CHANGES: dict[str, Said] = {
    Role.TARGET: Said("Made an answer."),
    Role.GUESS: Said("Kept as a guess only."),
    Role.BLOCKED: Said("Blocked."),
}
FORMER: dict[str, Said] = {
    Role.TARGET: Said("Was an answer."),
    Role.GUESS: Said("Was a guess only."),
    Role.BLOCKED: Said("Was blocked."),
}


class RoleChange(NamedTuple):
    changed: int
    cleared_days: list[date]


@transaction.atomic
def set_role(words: Collection[SeenWord], role: str, user: User, *, edition: Edition) -> RoleChange:
    """Give the words a role. It does not rate them."""
    playing_days.record_past(edition)
    changing = {word.text: word for word in words if word.role != role}
    dictionary.change(changing.values(), edition, role=role, chosen=role == Role.TARGET)
    incidental.keep([word.text for word in words], edition)
    message = CHANGES[Role(role)]
    if len(changing) > history.MOST_ENTRIES_AN_EDIT:
        history.record_word_count(user, len(changing), message, edition=edition)
    else:
        ids = dictionary.row_ids(changing, edition)
        was = {pk: FORMER[changing[text].role] for text, pk in ids.items()}
        history.record_words(user, was, message, details=was, edition=edition)
    blocked = [word.text for word in words] if role == Role.BLOCKED else []
    cleared = schedule.clear_answers(blocked, user, edition=edition)
    today.drop_stale_word(edition)
    return RoleChange(len(changing), cleared)
