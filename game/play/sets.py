"""Sets: a whole list of words behind one link."""

from collections.abc import Sequence
from datetime import date
from typing import Any, TypedDict, cast

from django.contrib.admin.models import ADDITION, DELETION
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from game import clock, history, schedule
from game.i18n import format_number
from game.models import Edition, Kind, Puzzle, Role, SeenWord, WordSet
from game.models.puzzles import PuzzleQuerySet
from game.play import puzzles
from game.play.puzzles import LivePuzzle, NoSuchPuzzle, PublicPuzzle
from game.rules.dictation import keys_of
from game.rules.names import clean_name
from game.schedule import Content, incidental
from game.sentences import Said, joined
from game.words import additions
from game.worker import cache

MOST_WORDS = 100


class PublicSet(TypedDict):
    title: str
    spelling: bool
    due: date | None
    puzzles: list[PublicPuzzle]


def read_title(typed: str) -> str:
    title, longest = clean_name(typed), WordSet._meta.get_field("title").max_length or 0
    if not 0 < len(title) <= longest:
        raise ValidationError(
            _("A list needs a title of up to %(most)s characters.") % {"most": longest}
        )
    return title


def check(title: str, size: int) -> None:
    read_title(title)
    if not 0 < size <= MOST_WORDS:
        fault = _("A list holds 1 to %(most)s words, and this one has %(count)s.")
        raise ValidationError(fault % {"most": MOST_WORDS, "count": format_number(size)})


@transaction.atomic
def create(
    title: str,
    contents: Sequence[Content],
    user: User,
    *,
    spelling: bool = False,
    due: date | None = None,
    on_home: bool | None = None,
    edition: Edition,
) -> WordSet:
    """By default, it is on the home page if it is homework: for spelling, or with a due date."""
    check(title, len(contents))
    word_set = WordSet.objects.create(
        edition=edition,
        title=read_title(title),
        spelling=spelling,
        due=due,
        on_home=bool(spelling or due) if on_home is None else on_home,
    )
    Puzzle.objects.bulk_create(puzzle_for(word_set, each) for each in contents)
    history.record_set(user, word_set, Said("Made the list."), ADDITION)
    return word_set


def puzzle_for(word_set: WordSet, content: Content, **fields: Any) -> Puzzle:
    """A new, unsaved word of it."""
    fields |= {"word_set": word_set, "spoken": word_set.spelling}
    return content.puzzle(Kind.SET, word_set.edition, **fields)


@transaction.atomic
def rename(word_set: WordSet, title: str, user: User) -> None:
    was, word_set.title = word_set.title, read_title(title)
    if was != word_set.title:
        WordSet.objects.filter(pk=word_set.pk).update(title=word_set.title)
        history.record_set(
            user, word_set, Said("Renamed the list."), details=Said("Was “%(text)s”.", text=was)
        )


def words_of(word_set: WordSet) -> PuzzleQuerySet:
    return Puzzle.objects.filter(word_set=word_set).in_order()


def add_word(word_set: WordSet, content: Content, words: list[SeenWord], user: User) -> None:
    """Put it last. `words` is from `new_words`."""
    edition = word_set.edition
    with incidental.adding([content.answer], edition):
        schedule.lock(edition)
        if word_set.puzzles.count() >= MOST_WORDS:
            raise ValidationError(_("A list holds up to %(most)s words.") % {"most": MOST_WORDS})
        additions.add(words, edition=edition)
        puzzle_for(word_set, content).save()
        history.record_set(user, word_set, Said("Added a word."), details=[content.describe(), "."])


def is_same_answer(puzzle: Puzzle, content: Content) -> bool:
    """Whether the same guess would win. In a spelling list, accents and marks count."""
    if not puzzle.spoken:
        return puzzle.answer == content.answer
    language = puzzle.edition.alphabet
    return keys_of(puzzle.spelling, language) == keys_of(content.spelling, language)


def change_word(puzzle: Puzzle, content: Content, words: list[SeenWord], user: User) -> None:
    """Other tiles make a new puzzle in the old one's place, and the old one's games go."""
    edition, word_set = puzzle.edition, cast(WordSet, puzzle.word_set)
    if content == Content.of(puzzle):
        return
    with incidental.adding([content.answer], edition):
        schedule.lock(edition)
        additions.add(words, edition=edition)
        row = Puzzle.objects.filter(pk=puzzle.pk)
        if is_same_answer(puzzle, content):
            row.update(**content._asdict())
            transaction.on_commit(cache.check_soon)
        else:
            incidental.delete_puzzles(row, edition)
            place = puzzle.place or puzzle.pk
            # A mended word would give away the race's, if there is one.
            puzzle_for(word_set, content, place=place, held_until=puzzle.held_until).save()
        details = history.replaced(content.describe(), puzzle)
        history.record_set(user, word_set, Said("Changed a word."), details=details)


@transaction.atomic
def remove_word(puzzle: Puzzle, user: User) -> None:
    edition, word_set = puzzle.edition, cast(WordSet, puzzle.word_set)
    schedule.lock(edition)
    if not word_set.puzzles.exclude(pk=puzzle.pk).exists():
        raise ValidationError(_("A list needs at least one word. Change it, or delete the list."))
    incidental.delete_puzzles(Puzzle.objects.filter(pk=puzzle.pk), edition)
    incidental.sweep(edition)
    history.record_set(user, word_set, Said("Removed a word."), details=history.former(puzzle))


def new_words(content: Content, edition: Edition) -> list[SeenWord]:
    """A word that the edition lacks becomes a target, as it does when a list is made a set."""
    return additions.unknown([content.spelling], Role.TARGET, edition=edition)


@transaction.atomic
def delete(word_set: WordSet, user: User) -> None:
    """Its results go too. The history keeps the list."""
    schedule.lock(word_set.edition)
    words = joined((Content.of(puzzle).describe() for puzzle in words_of(word_set)), "; ")
    history.record_set(
        user, word_set, Said("Deleted the list."), DELETION, Said("Was %(word)s.", word=words)
    )
    incidental.delete_puzzles(Puzzle.objects.filter(word_set=word_set), word_set.edition)
    WordSet.objects.filter(pk=word_set.pk).delete()
    incidental.sweep(word_set.edition)


def listed(edition: Edition) -> QuerySet[WordSet]:
    """Its curators' sets, the newest first. A preview is none of them."""
    return WordSet.objects.of(edition).filter(expires=None).order_by("-pk")


def find(public_id: int, *, edition: Edition) -> WordSet:
    live = WordSet.objects.of(edition).exclude(expires__lte=clock.now())
    if word_set := live.filter(public_id=public_id).first():
        return word_set
    raise NoSuchPuzzle


def id_of(puzzle: LivePuzzle) -> int | None:
    """That of the set which has this word."""
    found = Puzzle.objects.filter(pk=puzzle.pk)
    return found.values_list("word_set__public_id", flat=True).first()


def describe(word_set: WordSet, *, edition: Edition) -> PublicSet:
    ids = words_of(word_set).values_list("public_id", flat=True)
    found = [puzzles.find(public_id, edition=edition) for public_id in ids]
    return {
        "title": word_set.title,
        "spelling": word_set.spelling,
        "due": word_set.due,
        "puzzles": [puzzles.describe(each) for each in found],
    }
