"""A new list of the words that a class missed."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from game import schedule
from game.i18n import speaking
from game.models import WordSet
from game.play import sets
from game.schedule import Content


@transaction.atomic
def make_list(source: WordSet, words: list[Content], user: User) -> WordSet:
    """If it has been made already and nobody has begun it, that one is returned."""
    edition, title = source.edition, _title(source)
    schedule.lock(edition)
    for made in sets.listed(edition).filter(title=title, spelling=True).exclude(pk=source.pk):
        puzzles = sets.words_of(made)
        if [Content.of(each) for each in puzzles] == words and not puzzles.played().exists():
            return made
    return sets.create(title, words, user, spelling=True, on_home=source.on_home, edition=edition)


def _title(source: WordSet) -> str:
    longest = WordSet._meta.get_field("title").max_length or 0
    with speaking(source.edition.alphabet):
        # Translators: The title of a new spelling list, which pupils see.
        pattern = _("%(title)s: missed words")
    room = longest - len(pattern % {"title": ""})
    return pattern % {"title": source.title[:room].rstrip()}
