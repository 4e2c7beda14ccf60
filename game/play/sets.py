"""Sets: a whole list of words behind one link."""

from collections.abc import Sequence
from typing import TypedDict

from django.contrib.admin.models import ADDITION, DELETION
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet

from game import clock, history
from game.models import Edition, Kind, Puzzle, WordSet
from game.play import puzzles
from game.play.puzzles import NoSuchPuzzle, PublicPuzzle
from game.rules.names import clean_name
from game.schedule import Content
from game.worker import cache

MOST_WORDS = 100


class PublicSet(TypedDict):
    title: str
    puzzles: list[PublicPuzzle]


def read_title(typed: str) -> str:
    title, longest = clean_name(typed), WordSet._meta.get_field("title").max_length or 0
    if not 0 < len(title) <= longest:
        raise ValidationError(f"A set needs a title of up to {longest} characters.")
    return title


def check(title: str, size: int) -> None:
    read_title(title)
    if not 0 < size <= MOST_WORDS:
        raise ValidationError(f"A set holds 1 to {MOST_WORDS} words, and this list has {size:,}.")


@transaction.atomic
def create(title: str, contents: Sequence[Content], user: User, *, edition: Edition) -> WordSet:
    check(title, len(contents))
    word_set = WordSet.objects.create(edition=edition, title=read_title(title))
    Puzzle.objects.bulk_create(
        each.puzzle(Kind.SET, edition, word_set=word_set) for each in contents
    )
    history.record_set(user, word_set, "Made the set.", ADDITION)
    return word_set


@transaction.atomic
def rename(word_set: WordSet, title: str, user: User) -> None:
    was, word_set.title = word_set.title, read_title(title)
    if was != word_set.title:
        WordSet.objects.filter(pk=word_set.pk).update(title=word_set.title)
        history.record_set(user, word_set, f"Renamed the set.\nWas “{was}”.")


@transaction.atomic
def delete(word_set: WordSet, user: User) -> None:
    """Its results go too. Its words stay in the dictionary, and the history keeps the list."""
    in_order = word_set.puzzles.order_by("pk")
    words = "; ".join(Content.of(puzzle).describe() for puzzle in in_order)
    history.record_set(user, word_set, f"Deleted the set.\nWas {words}.", DELETION)
    WordSet.objects.filter(pk=word_set.pk).delete()
    transaction.on_commit(cache.check_soon)


def listed(edition: Edition) -> QuerySet[WordSet]:
    """Its curators' sets, the newest first. A preview is none of them."""
    return WordSet.objects.of(edition).filter(expires=None).order_by("-pk")


def find(public_id: int, *, edition: Edition) -> WordSet:
    live = WordSet.objects.of(edition).exclude(expires__lte=clock.now())
    if word_set := live.filter(public_id=public_id).first():
        return word_set
    raise NoSuchPuzzle


def describe(word_set: WordSet, *, edition: Edition) -> PublicSet:
    ids = word_set.puzzles.order_by("pk").values_list("public_id", flat=True)
    found = [puzzles.find(public_id, edition=edition) for public_id in ids]
    return {"title": word_set.title, "puzzles": [puzzles.describe(each) for each in found]}
