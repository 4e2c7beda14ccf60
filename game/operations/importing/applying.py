"""Carries out a plan: all of it, or none."""

from collections.abc import Iterable
from operator import attrgetter

from django.contrib.admin.models import ADDITION, CHANGE
from django.contrib.auth.models import User
from django.db import connection, transaction

from game.models import LockedDay, Role, SiteState, Word
from game.operations import history, rating, roles, schedule
from game.operations.batches import batches
from game.operations.importing.plan import Options, Plan
from game.operations.importing.planning import make_plan
from game.operations.importing.rows import describe_word
from game.rules.wordlist.records import WordList

# The same as bulk_create(update_conflicts=True), which holds the write lock four times as long.
UPSERT = """
    INSERT INTO game_word (text, role, difficulty, definition, familiarity) VALUES {rows}
    ON CONFLICT (edition_id, text) DO UPDATE
    SET role = excluded.role, difficulty = excluded.difficulty, definition = excluded.definition
"""


class OutOfDate(Exception):
    def __init__(self) -> None:
        super().__init__("The words or the schedule changed meanwhile, so nothing was imported.")


def apply_plan(plan: Plan, listing: WordList, options: Options, user: User) -> None:
    """Leaves out the refused rows. Raises OutOfDate if `plan` is no longer what would happen."""
    # Rating takes seconds, so it is done before the lock, which keeps every other writer waiting.
    words = _rated_words(plan)
    try:
        with transaction.atomic():
            # Every write to a word or a puzzle updates this row, so holding it holds them off.
            SiteState.objects.select_for_update().get_or_create(pk=1)
            if not plan.basis.is_current() and make_plan(listing, options).effects != plan.effects:
                raise OutOfDate
            _write_words(words)
            _write_days(plan, user)
            blocked = [word.text for word in words if word.role == Role.BLOCKED]
            for texts in batches(blocked):
                roles.take_off_future_days(Word.objects.filter(text__in=texts), user)
            _record(plan, user)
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
    scheduled = {day.word for day in plan.days.values()}
    answers = [word for word in words if word.role == Role.TARGET or word.text in scheduled]
    rating.rate([word for word in answers if word.difficulty is None])
    return words


def _write_words(words: list[Word]) -> None:
    with connection.cursor() as cursor:
        # In the order of the index, which is then quicker to write.
        for batch in batches(sorted(words, key=attrgetter("text"))):
            values = [
                value
                for word in batch
                for value in (
                    word.text,
                    word.role,
                    word.difficulty,
                    word.definition,
                    word.familiarity,
                )
            ]
            cursor.execute(
                UPSERT.format(rows=", ".join(["(%s, %s, %s, %s, %s)"] * len(batch))), values
            )


def _record(plan: Plan, user: User) -> None:
    added = [text for text in plan.words if text not in plan.old_words]
    _record_words(plan, user, added, "Added by an import.", ADDITION)
    _record_words(plan, user, list(plan.old_words), "Changed by an import.", CHANGE)
    if len(plan.old_words) > history.MOST_ENTRIES_AN_EDIT:
        history.record_replaced_meanings(
            user, {text: was for text, was, _ in plan.replaced_meanings}
        )
    history.record_summary(user, "An import", plan.outcome)


def _record_words(plan: Plan, user: User, texts: list[str], message: str, action: int) -> None:
    if len(texts) > history.MOST_ENTRIES_AN_EDIT:
        history.record_summary(user, f"{len(texts):,} words", message, action)
        return
    details = {
        word.pk: " ".join(describe_word(plan.old_words.get(text), plan.words[text]))
        for text, word in _stored(texts).items()
    }
    history.record_words(user, details, message, action, details)


def _write_days(plan: Plan, user: User) -> None:
    words = _stored({day.word for day in plan.days.values()})
    days = {
        date: schedule.Plan(words[day.word], day.clue, day.note) for date, day in plan.days.items()
    }
    schedule.set_days(days, user, "Set by an import.")


def _stored(texts: Iterable[str]) -> dict[str, Word]:
    return {
        word.text: word
        for batch in batches(texts)
        for word in Word.objects.filter(text__in=batch).only("text", "familiarity")
    }
