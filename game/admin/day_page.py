"""One day's page: its word, clue and note, and moving or clearing it."""

from contextlib import suppress
from datetime import date

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from game.admin import day_summary, pages, results
from game.admin.answer_forms import DayForm, TextsForm
from game.admin.fields import FutureDayField
from game.models import LockedDay, Puzzle
from game.operations import daily, schedule
from game.operations.history import day_name
from game.operations.puzzles import NoSuchPuzzle, NoWords


class MoveForm(forms.Form):
    to = FutureDayField(label="Move to", help_text="If that day has a word, the two swap places.")


@pages.requires("game.view_puzzle")
def day_view(request: HttpRequest, day: date) -> HttpResponse:
    if request.method == "GET":
        # A begun day gets its word when it is first asked for, and the curator may be the first.
        with suppress(NoSuchPuzzle, NoWords):
            daily.for_date(day)
    puzzle = schedule.between(day, day).get(day)
    form = _form_for(request, day, puzzle)
    if request.method == "POST":
        pages.demand(request, *pages.SET_DAYS)
        if form and _save(request, form, day, puzzle):
            messages.success(request, f"Saved {day_name(day)}.")
            return redirect(pages.address(request, "game_month", day))
    sees_results = puzzle and pages.curator(request).has_perm("game.view_tally")
    return pages.show(
        request,
        "admin/game/day.html",
        day_name(day),
        month=day,
        day=day_summary.describe(day, day, pages.is_revealed(request))[0],
        form=form,
        can_set=pages.curator(request).has_perms(pages.SET_DAYS),
        move_form=MoveForm(),
        crowd=results.crowd_of(puzzle) if puzzle and sees_results else None,
    )


@require_POST
@pages.requires("game.view_puzzle", *pages.SET_DAYS)
def move_view(request: HttpRequest, day: date) -> HttpResponse:
    form = MoveForm(request.POST)
    if not form.is_valid():
        return _refuse(request, day, str(form.errors["to"][0]))
    destination = form.cleaned_data["to"]
    if destination == day:
        return _refuse(request, day, "The word is on that day already. Choose another day.")
    try:
        swapped = schedule.move_day(day, destination, pages.curator(request))
    except LockedDay as locked:
        return _refuse(request, day, str(locked))
    except Puzzle.DoesNotExist:
        return _refuse(request, day, "This day has no word to move.")
    deed = "Swapped {} with {}." if swapped else "Moved the word from {} to {}."
    messages.success(request, deed.format(day_name(day), day_name(destination)))
    return redirect(pages.address(request, "game_month", destination))


@require_POST
@pages.requires("game.view_puzzle", "game.delete_puzzle")
def clear_view(request: HttpRequest, day: date) -> HttpResponse:
    try:
        schedule.clear_days(day, day, pages.curator(request))
    except LockedDay as locked:
        return _refuse(request, day, str(locked))
    messages.success(request, f"Cleared {day_name(day)}. Left empty, it gets a random target.")
    return redirect(pages.address(request, "game_month", day))


def _form_for(request: HttpRequest, day: date, puzzle: Puzzle | None) -> TextsForm | None:
    data = request.POST or None
    initial = {}
    if puzzle and not day_summary.is_hidden(day, pages.is_revealed(request)):
        initial = {"word": puzzle.answer.text, "clue": puzzle.clue, "note": puzzle.note}
    # A form left open over midnight still sends a word, and must be told why it is refused.
    if not schedule.is_locked(day) or "word" in request.POST:
        return DayForm(pages.curator(request), day, data, initial=initial)
    return TextsForm(data, initial=initial) if initial else None


def _save(request: HttpRequest, form: TextsForm, day: date, puzzle: Puzzle | None) -> bool:
    try:
        if isinstance(form, DayForm):
            if not form.is_ready():
                return False
            form.save()
        elif puzzle and form.is_valid():
            plan = schedule.Plan(puzzle.answer, **form.cleaned_data)
            schedule.set_days({day: plan}, pages.curator(request))
    except LockedDay as locked:
        form.add_error(None, f"{locked} Nothing was saved.")
    return form.is_valid()


def _refuse(request: HttpRequest, day: date, reason: str) -> HttpResponse:
    messages.error(request, reason)
    return redirect(pages.address(request, "game_day", day))
