"""Links: a curator's one-off puzzles, each with its own clue and note."""

from django.contrib.admin.models import ADDITION, DELETION
from django.contrib.auth.models import User
from django.db import transaction

from game import history
from game.models import Edition, Kind, Puzzle, Role, SeenWord
from game.schedule import Content, incidental
from game.sentences import Said
from game.words import additions


def new_words(content: Content, edition: Edition) -> list[SeenWord]:
    """A word that the edition lacks becomes a guess only, so practice never deals it."""
    return additions.unknown([content.spelling], Role.GUESS, edition=edition)


def create(content: Content, words: list[SeenWord], user: User, *, edition: Edition) -> Puzzle:
    """`words` is from `new_words`, which is too slow to run in a transaction."""
    with incidental.adding([content.answer], edition):
        added = additions.add(words, edition=edition)
        link = content.puzzle(Kind.LINK, edition)
        link.save()
        history.record_words(user, added, Said("Added for a link."), ADDITION, edition=edition)
        history.record_link(user, link, Said("Made the link."), ADDITION)
    return link


@transaction.atomic
def delete(link: Puzzle, user: User) -> None:
    history.record_link(user, link, Said("Deleted the link."), DELETION)
    incidental.delete_puzzles(Puzzle.objects.filter(pk=link.pk), link.edition)
    incidental.sweep(link.edition)
