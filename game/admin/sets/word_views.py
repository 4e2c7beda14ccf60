"""Adding, changing and removing a set's words. Its link and its other words stay as they are."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game import schedule
from game.admin import access, conflicts, pages, submissions
from game.admin.request import AdminRequest
from game.admin.results import histograms
from game.admin.sets.forms import SetWordForm, SpellingWordForm
from game.models import Puzzle, WordSet
from game.play import sets
from game.schedule import Content

GONE = gettext_lazy("Nothing was saved: someone has replaced or removed that word.")


def _url(request: AdminRequest, word_set: WordSet) -> str:
    return pages.admin_url(request, "game_set", word_set.public_id)


def _named(puzzle: Puzzle) -> dict[str, str]:
    return {"word": puzzle.spelling.upper()}


def _gone(request: AdminRequest, word_set: WordSet) -> HttpResponse:
    messages.error(request, GONE if request.method == "POST" else _("That word has left the list."))
    return redirect(_url(request, word_set))


@access.requires("game.view_puzzle", "game.change_puzzle")
def add_view(request: AdminRequest, public_id: int) -> HttpResponse:
    return _edit(request, pages.set_or_404(request, public_id), None)


@access.requires("game.view_puzzle", "game.change_puzzle")
def word_view(request: AdminRequest, public_id: int, word_id: int) -> HttpResponse:
    word_set = pages.set_or_404(request, public_id)
    puzzle = word_set.puzzles.filter(public_id=word_id).first()
    return _edit(request, word_set, puzzle) if puzzle else _gone(request, word_set)


def _edit(request: AdminRequest, word_set: WordSet, puzzle: Puzzle | None) -> HttpResponse:
    form = (SpellingWordForm if word_set.spelling else SetWordForm)(request, word_set, puzzle)
    if form.can_save():
        content = form.content()
        new_words = [] if word_set.spelling else sets.new_words(content, request.edition)

        def save() -> str:
            schedule.lock(request.edition)
            if puzzle is None:
                sets.add_word(word_set, content, new_words, request.user)
            elif word_set.puzzles.filter(pk=puzzle.pk).exists():
                sets.change_word(puzzle, content, new_words, request.user)
            else:
                raise ValidationError(GONE)
            messages.success(request, _("Saved. The link stays the same."))
            return _url(request, word_set)

        try:
            return submissions.save_once(request, save)
        except ValidationError as refusal:
            form.add_error(None, refusal)
    title = _("Change %(word)s") % _named(puzzle) if puzzle else _("Add a word")
    return pages.render(request, "admin/sets/word.html", title, form=form, word_set=word_set)


@access.requires("game.view_puzzle", "game.delete_puzzle")
def remove_view(request: AdminRequest, public_id: int, word_id: int) -> HttpResponse:
    word_set = pages.set_or_404(request, public_id)
    puzzle = word_set.puzzles.filter(public_id=word_id).first()
    if puzzle is None:
        return _gone(request, word_set)

    def remove() -> str:
        sets.remove_word(puzzle, request.user)
        messages.success(request, _("Removed %(word)s. The link stays the same.") % _named(puzzle))
        return _url(request, word_set)

    form = conflicts.confirmation(request, [Content.of(puzzle)])
    if form.can_save():
        try:
            return submissions.save_once(request, remove)
        except ValidationError as refusal:
            messages.error(request, refusal.messages[0])
            return redirect(_url(request, word_set))
    return pages.render(
        request,
        "admin/sets/word_remove.html",
        _("Remove %(word)s?") % _named(puzzle),
        form=form,
        word_set=word_set,
        puzzle=puzzle,
        crowd=histograms.crowd_of(puzzle),
    )
