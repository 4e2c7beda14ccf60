"""One day's page: its word, clue and note, and moving or clearing it."""

from contextlib import suppress
from datetime import date

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from game import schedule
from game.admin import access, pages, submissions
from game.admin.calendar import day_summary, today_views
from game.admin.calendar.days_form import SavedMeanwhile
from game.admin.calendar.forms import SAME_DAY, DayForm
from game.admin.fields import DayField, check_unplayed
from game.admin.request import AdminRequest
from game.admin.results import histograms
from game.history import day_name
from game.models import Edition, LockedDay, Puzzle
from game.play import daily, previews
from game.play.puzzles import NoSuchPuzzle, NoWords
from game.schedule import playing_days


@access.requires("game.view_puzzle")
def day_view(request: AdminRequest, day: date) -> HttpResponse:
    edition = request.edition
    if request.method == "GET":
        _deal(day, edition)
    puzzle = schedule.between(day, day, edition=edition).get(day)
    has_form = puzzle or not request.edition.clock.has_begun(day) or request.POST.get("word")
    form = DayForm(request, day, puzzle) if has_form else None
    if request.method == "POST":
        if "clear" in request.POST and not (form and form.conflicts):
            return clear_view(request, day)
        access.check(request, *access.SET_DAYS)
        if form and form.can_save() and (saved := _save(request, form)):
            return saved
    sees_results = puzzle and request.user.has_perm("game.view_tally")
    return pages.render(
        request,
        "admin/calendar/day.html",
        day_name(day),
        month=day,
        day=day_summary.describe(day, day, pages.is_revealed(request), edition)[0],
        form=form,
        can_set=request.user.has_perms(access.SET_DAYS),
        can_start=day == request.edition.clock.today() and today_views.can_start(request),
        crowd=histograms.crowd_of(puzzle) if puzzle and sees_results else None,
    )


@require_POST
@access.requires("game.view_puzzle", *access.SET_DAYS)
def move_view(request: AdminRequest, day: date) -> HttpResponse:
    try:
        destination = check_unplayed(DayField().clean(request.POST.get("to")), request.edition)
    except ValidationError as error:
        return _refuse(request, day, error.messages[0])
    if destination == day:
        return _refuse(request, day, SAME_DAY)
    return _move(request, day, destination)


@require_POST
@access.requires("game.view_puzzle", "game.delete_puzzle")
def clear_view(request: AdminRequest, day: date) -> HttpResponse:
    edition = request.edition
    try:
        schedule.clear_days(day, day, request.user, edition=edition)
    except LockedDay as locked:
        return _refuse(request, day, str(locked))
    is_off = playing_days.Calendar(edition).is_off(day)
    outlook = "It is a day off." if is_off else "Left empty, it gets a random target."
    messages.success(request, f"Cleared {day_name(day)}. {outlook}")
    return redirect(pages.admin_url(request, "game_month", day))


@require_POST
@access.requires("game.view_puzzle")
def preview_view(request: AdminRequest, day: date) -> HttpResponse:
    copy = previews.of_day(day, request.edition)
    return redirect(pages.public_url(request, "day_preview", day, copy.public_id))


def _deal(day: date, edition: Edition) -> None:
    """A begun day gets its word when it is first asked for, and the curator may be the first."""
    with suppress(NoSuchPuzzle, NoWords):
        daily.for_date(day, edition=edition)


def _save(request: AdminRequest, form: DayForm) -> HttpResponse | None:
    try:
        changed = form.save()
    except (LockedDay, SavedMeanwhile) as refusal:
        form.add_error(None, f"{refusal} Nothing was saved.")
        return None
    destination = form.cleaned_data["to"]
    if changed or not destination:
        messages.success(request, f"Saved {day_name(form.day)}.")
    if destination:
        return _move(request, form.day, destination)
    return redirect(pages.admin_url(request, "game_month", form.day))


def _move(request: AdminRequest, day: date, destination: date) -> HttpResponse:
    def move() -> str:
        swapped = schedule.move_day(day, destination, request.user, edition=request.edition)
        message = "Swapped {} with {}." if swapped else "Moved the word from {} to {}."
        messages.success(request, message.format(day_name(day), day_name(destination)))
        return pages.admin_url(request, "game_month", destination)

    try:
        return submissions.save_once(request, move)
    except LockedDay as locked:
        return _refuse(request, day, str(locked))
    except Puzzle.DoesNotExist:
        return _refuse(request, day, "This day has no word to move.")


def _refuse(request: AdminRequest, day: date, reason: str) -> HttpResponse:
    messages.error(request, reason)
    return redirect(pages.admin_url(request, "game_day", day))
