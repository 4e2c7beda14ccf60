"""Changing whether a set is for spelling or guessing, when it is due, and who is offered it."""

from datetime import date

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from game import clock, history, schedule
from game.models import Puzzle, Role, SeenWord, WordSet
from game.play import sets
from game.rules.dictation import blank_out
from game.rules.spelling import FEWEST_LETTERS, MOST_LETTERS, PLAYABLE_LENGTHS
from game.schedule import Content, incidental
from game.sentences import Said
from game.words import additions
from game.worker import cache


@transaction.atomic
def offer(word_set: WordSet, due: date | None, on_home: bool, user: User) -> None:
    if due != word_set.due:
        told = Said("Made it due on %(day)s.", day=due) if due else Said("Took off its due date.")
        history.record_set(user, word_set, told)
    if on_home != word_set.on_home:
        told = Said("Put it on the home page.") if on_home else Said("Took it off the home page.")
        history.record_set(user, word_set, told)
    WordSet.objects.filter(pk=word_set.pk).update(due=due, on_home=on_home)
    transaction.on_commit(cache.check_soon)


def words_for_guessing(word_set: WordSet) -> list[SeenWord]:
    """Those that the dictionary would need. Rating them is too slow for a transaction."""
    return additions.unknown(
        [each.spelling for each in _contents(word_set, spelling=False)],
        Role.TARGET,
        edition=word_set.edition,
    )


def switch(word_set: WordSet, spelling: bool, words: list[SeenWord], user: User) -> WordSet:
    """Returns the set of that kind. One that has been played keeps its results, and gets a copy."""
    edition, contents = word_set.edition, _contents(word_set, spelling=spelling)
    with incidental.adding([word.text for word in words], edition):
        schedule.lock(edition)
        puzzles = Puzzle.objects.filter(word_set=word_set)
        # The new puzzles would not be held, and would give the race's words away.
        if puzzles.filter(held_until__gt=clock.now()).exists():
            raise ValidationError(_("These words are in a race. Come back when it is over."))
        additions.add(words, edition=edition)
        if puzzles.played().exists():
            return sets.create(word_set.title, contents, user, spelling=spelling, edition=edition)
        # New ids, so that a page that is open on the other kind reloads.
        incidental.delete_puzzles(puzzles, edition)
        word_set.spelling = spelling
        word_set.save(update_fields=["spelling"])
        Puzzle.objects.bulk_create(sets.puzzle_for(word_set, each) for each in contents)
        told = Said("Made it a spelling list.") if spelling else Said("Made it a guessing list.")
        history.record_set(user, word_set, told)
    return word_set


def _contents(word_set: WordSet, *, spelling: bool) -> list[Content]:
    """Its words as the other kind has them."""
    contents = [Content.of(puzzle) for puzzle in sets.words_of(word_set)]
    if spelling:
        return contents
    if unfit := [each.spelling for each in contents if len(each.answer) not in PLAYABLE_LENGTHS]:
        fault = _("A word to guess has %(fewest)s to %(most)s letters. Change these: %(words)s.")
        limits = {"fewest": FEWEST_LETTERS, "most": MOST_LETTERS}
        raise ValidationError(fault % {**limits, "words": ", ".join(unfit)})
    # As a clue, a sentence would show its word.
    language = word_set.edition.alphabet
    return [each._replace(clue=blank_out(each.spelling, each.clue, language)) for each in contents]
