"""Carries out a plan: all of it, or none."""

import json
from collections import defaultdict
from collections.abc import Collection

from django.contrib.admin.models import ADDITION, CHANGE
from django.contrib.auth.models import User
from django.db import connection, transaction

from game import editions, history, schedule
from game.batches import batches
from game.lists.deeds import describe_word
from game.lists.plan import Options, Plan
from game.lists.planning import make_plan
from game.lists.snapshot import DayState
from game.models import Edition, LockedDay, Pool, Role, SiteState, Word, WordSet
from game.play import sets
from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.records import WordList
from game.schedule import playing_days
from game.words import dictionary, rating, roles
from game.worker import cache

# The same as bulk_create(update_conflicts=True), which holds the write lock four times as long.
UPSERT = """
    INSERT INTO game_word
    (edition_id, text, role, difficulty, definition, display, chosen, familiarity, homographs)
    VALUES {rows} ON CONFLICT (edition_id, text) DO UPDATE
    SET role = excluded.role, difficulty = excluded.difficulty, definition = excluded.definition,
    display = excluded.display, chosen = excluded.chosen, homographs = excluded.homographs
"""


class OutOfDate(Exception):
    def __init__(self) -> None:
        super().__init__("The words or the schedule changed meanwhile, so nothing was imported.")


def apply_plan(
    plan: Plan,
    listing: WordList,
    options: Options,
    user: User,
    difficulties: dict[str, float | None] | None = None,
) -> WordSet | None:
    """Leaves out the refused rows. Raises OutOfDate if `plan` is no longer what would happen."""
    edition = plan.edition
    # Rating takes seconds, so it is done before the lock, which keeps every other writer waiting.
    difficulties = rate(plan) if difficulties is None else difficulties
    try:
        with transaction.atomic():
            # Every write to a word or a puzzle updates this row, so holding it holds them off.
            SiteState.everywhere.select_for_update().get_or_create(pk=edition.pk)
            _check_current(plan, listing, options)
            playing_days.settle(edition)
            _write_words(plan, difficulties)
            if plan.narrows_pool:
                editions.change(edition, user, pool=Pool.OWN)
            word_set = _write_puzzles(plan, user)
            for texts in batches(plan.blocked):
                blocked = Word.everywhere.of(edition).filter(text__in=texts)
                roles.take_off_future_days(blocked, user, edition=edition)
            _record(plan, user)
            transaction.on_commit(cache.check_soon)
    except (LockedDay, UnreadableList) as error:  # Midnight, or today's first guess, came first.
        raise OutOfDate from error
    return word_set


def _check_current(plan: Plan, listing: WordList, options: Options) -> None:
    edition = Edition.objects.filter(pk=plan.edition.pk).first()
    if edition is None or edition.alphabet != plan.edition.alphabet:
        raise OutOfDate
    is_same = (edition.pool, edition.days) == (plan.edition.pool, plan.edition.days)
    if is_same and plan.basis.is_current(edition):
        return
    if make_plan(listing, options, edition=edition).effects != plan.effects:
        raise OutOfDate


def rate(plan: Plan) -> dict[str, float | None]:
    played = {held.word for held in [*plan.days.values(), *plan.set_words]}
    target = Role.TARGET.value
    answers = [
        rating.Unrated(text, word.role, word.familiarity)
        for text, word in plan.words.items()
        if word.difficulty is None and (word.role == target or text in played)
    ]
    rating.rate(answers, edition=plan.edition)
    return {word.text: word.difficulty for word in answers}


def _write_words(plan: Plan, difficulties: dict[str, float | None]) -> None:
    resting = _targets_outside_the_pool(plan)
    with connection.cursor() as cursor:
        # In the order of the index, which is then quicker to write.
        for batch in batches(sorted(plan.words)):
            values: list[str | float | None] = []
            for text in batch:
                role, difficulty, meaning, display, chosen, familiarity, others = plan.words[text]
                role = Role.TARGET.value if text in resting else str(role)
                values += text, role, difficulty or difficulties.get(text), meaning, display
                values += chosen, familiarity, json.dumps(others) if others else None
            row = f"({plan.edition.pk:d}, %s, %s, %s, %s, %s, %s, %s, %s)"
            cursor.execute(UPSERT.format(rows=", ".join([row] * len(batch))), values)


def _targets_outside_the_pool(plan: Plan) -> set[str]:
    """These only look like guesses, and a new meaning must not keep them out of a wider pool."""
    if plan.edition.pool == Pool.STANDARD:
        return set()
    kept = [t for t, old in plan.old_words.items() if old.role == plan.words[t].role == Role.GUESS]
    rows = dictionary.rows_for(kept, plan.edition)
    return {text for text, row in rows.items() if row.role == Role.TARGET}


def _write_puzzles(plan: Plan, user: User) -> WordSet | None:
    edition, today = plan.edition, plan.basis.today
    words = dictionary.own({held.word for held in [*plan.days.values(), *plan.set_words]}, edition)

    def puzzle(held: DayState) -> schedule.Plan:
        return schedule.Plan(words[held.word], held.clue, held.note, held.display)

    days = {day: puzzle(held) for day, held in plan.days.items()}
    if today in plan.new_days:
        schedule.start_today(days.pop(today), user, edition=edition)
    schedule.set_days(days, user, "Set by an import.", edition=edition)
    if plan.set_title is None or not plan.set_words:
        return None
    return sets.create(plan.set_title, list(map(puzzle, plan.set_words)), user, edition=edition)


def _record(plan: Plan, user: User) -> None:
    added = plan.words.keys() - plan.old_words.keys()
    _record_words(plan, user, added, "Added by an import.", ADDITION)
    _record_words(plan, user, plan.old_words.keys(), "Changed by an import.", CHANGE)
    if len(plan.old_words) > history.MOST_ENTRIES_AN_EDIT:
        meanings = {spelling: was for spelling, was, _ in plan.replaced_meanings}
        history.record_replaced_meanings(user, meanings, edition=plan.edition)
    history.record_summary(user, "An import", plan.outcome, edition=plan.edition)


def _record_words(plan: Plan, user: User, texts: Collection[str], deed: str, action: int) -> None:
    edition = plan.edition
    if len(texts) > history.MOST_ENTRIES_AN_EDIT:
        history.record_summary(user, f"{len(texts):,} words", deed, action, edition=edition)
        return
    ids = dict(Word.everywhere.of(edition).filter(text__in=texts).values_list("text", "pk"))
    told: dict[int, list[str]] = defaultdict(list)
    for text in ids.keys() - plan.old_words.keys():
        told[ids[text]] = describe_word(None, plan.words[text])
    for text, old, new in plan.edits:
        if text in ids:
            name = [f"“{new.display or text}”:"] if plan.words[text].homographs else []
            told[ids[text]] += name + describe_word(old, new)
    details = {pk: " ".join(sentences) for pk, sentences in told.items()}
    history.record_words(user, details, deed, action, details, edition=edition)
