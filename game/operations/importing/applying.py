"""Carries out a plan: all of it, or none."""

from collections.abc import Iterable

from django.contrib.admin.models import ADDITION
from django.contrib.auth.models import User
from django.db import transaction

from game.models import LockedDay, Role, SiteState, Word
from game.operations import history, rating, roles, schedule
from game.operations.importing.plan import Options, Plan
from game.operations.importing.planning import make_plan
from game.rules.wordlist.records import WordList

BATCH = 5000  # Within SQLite's limit on a query's parameters.


class OutOfDate(Exception):
    def __init__(self) -> None:
        super().__init__("The words or the schedule changed meanwhile, so nothing was imported.")


def apply_plan(plan: Plan, listing: WordList, options: Options, user: User | None = None) -> None:
    """Leaves out the refused rows. Raises OutOfDate if `plan` is no longer what would happen."""
    if plan.is_empty:
        return
    # Rating takes seconds, so it is done before the lock, which keeps every other writer waiting.
    words = _rated_words(plan)
    try:
        with transaction.atomic():
            # Every write to a word or a puzzle updates this row, so holding it holds them off.
            SiteState.objects.select_for_update().get_or_create(pk=1)
            if make_plan(listing, options).effects != plan.effects:
                raise OutOfDate
            _write_words(plan, words, user)
            _write_days(plan, user)
            blocked = [word.text for word in words if word.role == Role.BLOCKED]
            for texts in _batches(blocked):
                roles.take_off_future_days(Word.objects.filter(text__in=texts), user)
            history.record_summary(user, "An import", plan.summary)
    except LockedDay as error:  # Midnight came during the import.
        raise OutOfDate from error


def _rated_words(plan: Plan) -> list[Word]:
    stored = _stored(plan.old_words)
    words = []
    for text, state in plan.words.items():
        word = Word(text=text, **state._asdict())
        if text in stored:
            word.familiarity = stored[text].familiarity
        words.append(word)
    rating.rate([word for word in words if word.difficulty is None and word.role == Role.TARGET])
    return words


def _write_words(plan: Plan, words: list[Word], user: User | None) -> None:
    # An upsert changes many rows far faster than bulk_update does.
    Word.objects.bulk_create(
        words,
        batch_size=BATCH,
        update_conflicts=True,
        unique_fields=["text"],
        update_fields=["role", "difficulty", "definition"],
    )
    added = [word.pk for word in words if word.text not in plan.old_words]
    changed = [word.pk for word in words if word.text in plan.old_words]
    history.record_words(user, added, "Added by an import.", ADDITION)
    history.record_words(user, changed, "Changed by an import.")


def _write_days(plan: Plan, user: User | None) -> None:
    words = _stored({day.word for day in plan.days.values()})
    days = {
        date: schedule.Plan(words[day.word], day.clue, day.note) for date, day in plan.days.items()
    }
    schedule.set_days(days, user, "Set by an import.")


def _stored(texts: Iterable[str]) -> dict[str, Word]:
    return {
        word.text: word
        for batch in _batches(list(texts))
        for word in Word.objects.filter(text__in=batch).only("text", "familiarity")
    }


def _batches(texts: list[str]) -> list[list[str]]:
    return [texts[start : start + BATCH] for start in range(0, len(texts), BATCH)]
