"""Carries out a plan: all of it, or none."""

from typing import NamedTuple

from django.contrib.admin.models import ADDITION
from django.contrib.auth.models import User
from django.db import transaction

from game import editions, history, schedule
from game.lists.changes import is_incidental
from game.lists.descriptions import describe_plan, describe_word
from game.lists.plan import Plan
from game.lists.planning import revision_of, take_snapshot
from game.models import Edition, LockedDay, Pool, Role, SeenWord, WordSet
from game.play import sets
from game.rules.lists.word_rows import WordList
from game.schedule import incidental, playing_days
from game.schedule.today import drop_stale_word
from game.sentences import Text, joined
from game.words import dictionary, rating
from game.worker import cache


class OutOfDate(Exception):
    def __init__(self) -> None:
        super().__init__("The words or the schedule changed meanwhile, so nothing was imported.")


class Prepared(NamedTuple):
    """A plan, with all worked out that takes time. Its writing keeps every other writer waiting."""

    plan: Plan
    listing: WordList
    # Rated, and in the order in which they are written.
    words: list[SeenWord]
    blocked: set[str]
    incidental: set[str]
    # For the history.
    summary: Text
    details: list[Text]
    # Those that are too many for the details.
    old_meanings: dict[str, str]


def prepare(plan: Plan, listing: WordList) -> Prepared:
    added = plan.words.keys() - plan.before.words.keys()
    edits = plan.edits if len(plan.words) - len(added) <= history.MOST_ENTRIES_AN_EDIT else []
    return Prepared(
        plan,
        listing,
        words=_rated_words(plan),
        blocked=plan.blocked,
        incidental={c.new.text for c in plan.changes if is_incidental(c.listed, plan.options)},
        details=_details(plan, added, edits),
        old_meanings={}
        if edits
        else {new.spelling: old.definition for old, new in plan.replaced_meanings},
        summary=describe_plan(plan),
    )


def apply_plan(prepared: Prepared, user: User) -> WordSet | None:
    """Leaves out the refused rows. Raises OutOfDate if what the plan was made from has changed."""
    plan, edition = prepared.plan, prepared.plan.edition
    try:
        with transaction.atomic():
            schedule.lock(edition)
            _check_current(plan, prepared.listing)
            playing_days.record_past(edition)
            with incidental.adding(prepared.incidental, edition), history.gathering() as lines:
                dictionary.save(prepared.words, edition)
                word_set = _write_puzzles(plan, user)
                schedule.clear_answers(prepared.blocked, user, edition=edition)
                if plan.narrows_pool:
                    editions.change(edition, user, pool=Pool.OWN)
            _record(prepared, lines, word_set, user)
            drop_stale_word(Edition.objects.get(pk=edition.pk))
            transaction.on_commit(cache.check_soon)
    except LockedDay as error:  # Midnight, or today's first guess, came first.
        raise OutOfDate from error
    return word_set


def _check_current(plan: Plan, listing: WordList) -> None:
    edition = Edition.objects.filter(pk=plan.edition.pk).first()
    if edition is None or _rules(edition) != _rules(plan.edition):
        raise OutOfDate
    if (plan.revision, plan.before.today) == (revision_of(edition), edition.clocks.newest_day()):
        return
    if take_snapshot(listing, plan.options, edition) != plan.before:
        raise OutOfDate


def _rules(edition: Edition) -> tuple[object, ...]:
    return edition.alphabet, edition.pool, edition.days


def _rated_words(plan: Plan) -> list[SeenWord]:
    played = {content.answer for content in [*plan.days.values(), *plan.set_words]}
    target = Role.TARGET.value
    unrated = [
        word
        for word in plan.words.values()
        if word.difficulty is None and (word.role == target or word.text in played)
    ]
    rated = rating.rate(unrated, edition=plan.edition)
    return [
        plan.words[text]._replace(difficulty=rated[text]) if text in rated else plan.words[text]
        for text in sorted(plan.words)
    ]


def _write_puzzles(plan: Plan, user: User) -> WordSet | None:
    edition, today, days = plan.edition, plan.before.today, dict(plan.days)
    if today in days and today in plan.new_days:
        schedule.start_today(days.pop(today), user, edition=edition)
    schedule.set_days(days, user, edition=edition)
    if plan.options.as_set is None:
        return None
    return sets.create(
        plan.options.as_set, plan.set_words, user, **plan.options.for_set, edition=edition
    )


def _details(plan: Plan, added: set[str], edits: list[tuple[SeenWord, SeenWord]]) -> list[Text]:
    """A line for each word, where they are at most a few hundred."""
    few = sorted(added) if len(added) <= history.MOST_ENTRIES_AN_EDIT else []
    changes = [*((None, plan.words[text]) for text in few), *edits]
    return [[new.spelling.upper(), ": ", joined(describe_word(old, new))] for old, new in changes]


def _record(prepared: Prepared, lines: list[Text], word_set: WordSet | None, user: User) -> None:
    """One entry tells of the whole import."""
    edition, summary = prepared.plan.edition, prepared.summary
    details = joined([*lines, *prepared.details], "\n")
    history.record_replaced_meanings(user, prepared.old_meanings, edition=edition)
    if word_set:
        history.record_set(user, word_set, summary, ADDITION, details)
    else:
        history.record_import(user, summary, details, edition=edition)
