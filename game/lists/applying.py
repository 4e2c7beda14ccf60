"""Carries out a plan: all of it, or none."""

from collections import defaultdict
from collections.abc import Collection

from django.contrib.admin.models import ADDITION, CHANGE
from django.contrib.auth.models import User
from django.db import transaction

from game import editions, history, schedule
from game.lists.deeds import describe_word
from game.lists.plan import Options, Plan
from game.lists.planning import make_plan
from game.models import Edition, EditionState, LockedDay, Pool, Role, SeenWord, WordSet
from game.play import sets
from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.records import WordList
from game.schedule import playing_days
from game.words import dictionary, rating
from game.worker import cache


class OutOfDate(Exception):
    def __init__(self) -> None:
        super().__init__("The words or the schedule changed meanwhile, so nothing was imported.")


def apply_plan(
    plan: Plan,
    listing: WordList,
    options: Options,
    user: User,
    words: list[SeenWord] | None = None,
) -> WordSet | None:
    """Leaves out the refused rows. Raises OutOfDate if `plan` is no longer what would happen."""
    edition = plan.edition
    # Rating takes seconds, so it is done before the lock, which keeps every other writer waiting.
    words = rated_words(plan) if words is None else words
    try:
        with transaction.atomic():
            # Every write to a word or a puzzle updates this row, so holding it holds them off.
            EditionState.objects.select_for_update().get_or_create(pk=edition.pk)
            _check_current(plan, listing, options)
            playing_days.record_past(edition)
            dictionary.save(words, edition)
            if plan.narrows_pool:
                editions.change(edition, user, pool=Pool.OWN)
            word_set = _write_puzzles(plan, user)
            schedule.clear_answers(plan.blocked, user, edition=edition)
            _record(plan, user)
            transaction.on_commit(cache.check_soon)
    except (LockedDay, UnreadableList) as error:  # Midnight, or today's first guess, came first.
        raise OutOfDate from error
    return word_set


def _check_current(plan: Plan, listing: WordList, options: Options) -> None:
    edition = Edition.objects.filter(pk=plan.edition.pk).first()
    if edition is None or edition.alphabet != plan.edition.alphabet:
        raise OutOfDate
    if plan.basis.is_current(edition):
        return
    if make_plan(listing, options, edition=edition).effects != plan.effects:
        raise OutOfDate


def rated_words(plan: Plan) -> list[SeenWord]:
    played = {content.answer for content in [*plan.days.values(), *plan.set_words]}
    target = Role.TARGET.value
    unrated = [
        word
        for word in plan.words.values()
        if word.difficulty is None and (word.role == target or word.text in played)
    ]
    rated = rating.rate(unrated, edition=plan.edition)
    return [
        word._replace(difficulty=rated[word.text]) if word.text in rated else word
        for word in plan.words.values()
    ]


def _write_puzzles(plan: Plan, user: User) -> WordSet | None:
    edition, today, days = plan.edition, plan.basis.today, dict(plan.days)
    if today in plan.new_days:
        schedule.start_today(days.pop(today), user, edition=edition)
    schedule.set_days(days, user, "Set by an import.", edition=edition)
    if plan.set_title is None or not plan.set_words:
        return None
    return sets.create(plan.set_title, plan.set_words, user, edition=edition)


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
    ids = dictionary.row_ids(texts, edition)
    told: dict[int, list[str]] = defaultdict(list)
    for text in ids.keys() - plan.old_words.keys():
        told[ids[text]] = describe_word(None, plan.words[text])
    for text, old, new in plan.edits:
        if text in ids:
            name = [f"“{new.display or text}”:"] if plan.words[text].homographs else []
            told[ids[text]] += name + describe_word(old, new)
    details = {pk: " ".join(sentences) for pk, sentences in told.items()}
    history.record_words(user, details, deed, action, details, edition=edition)
