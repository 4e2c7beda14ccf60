"""One day's page: its word, clue and note, and moving or clearing it."""

from contextlib import suppress
from datetime import date

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game import schedule
from game.admin import access, pages, submissions
from game.admin.calendar import day_summary, today_views
from game.admin.calendar.days_form import SavedMeanwhile
from game.admin.calendar.forms import DayForm
from game.admin.request import AdminRequest
from game.admin.results import histograms
from game.i18n import day_name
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
    has_form = puzzle or not request.edition.clocks.has_begun(day) or request.POST.get("word")
    form = DayForm(request, day, puzzle) if has_form else None
    if request.method == "POST":
        if "clear" in request.POST and not (form and form.conflicts):
            return _clear(request, day)
        access.check(request, *access.SET_DAYS)
        if form is None:
            return _refuse(request, day, str(LockedDay()))
        if form.can_save() and (saved := _save(request, form)):
            return saved
    sees_results = puzzle and request.user.has_perm("game.view_tally")
    return pages.render(
        request,
        "admin/calendar/day.html",
        capfirst(day_name(day)),
        month=day,
        day=day_summary.describe(day, day, pages.is_revealed(request), edition)[0],
        form=form,
        can_set=request.user.has_perms(access.SET_DAYS),
        can_start=day == request.edition.clock.today() and today_views.can_start(request),
        crowd=histograms.crowd_of(puzzle) if puzzle and sees_results else None,
    )


@require_POST
@access.requires("game.view_puzzle")
def preview_view(request: AdminRequest, day: date) -> HttpResponse:
    copy = previews.of_day(day, request.edition)
    return redirect(pages.public_url(request, "day_preview", day, copy.public_id))


def _deal(day: date, edition: Edition) -> None:
    """A begun day gets its word when it is first asked for, and the curator may be the first."""
    with suppress(NoSuchPuzzle, NoWords):
        daily.for_date(day, edition.clocks.leading(), edition=edition)


def _save(request: AdminRequest, form: DayForm) -> HttpResponse | None:
    try:
        changed = form.save()
    except (LockedDay, SavedMeanwhile) as refusal:
        form.refuse(refusal)
        return None
    destination = form.cleaned_data["to"]
    if changed or not destination:
        messages.success(request, _("Saved %(day)s.") % {"day": day_name(form.day)})
    if destination:
        return _move(request, form.day, destination)
    return redirect(pages.admin_url(request, "game_month", form.day))


def _move(request: AdminRequest, day: date, destination: date) -> HttpResponse:
    def move() -> str:
        swapped = schedule.move_day(day, destination, request.user, edition=request.edition)
        if swapped:
            message = _("Swapped %(day)s with %(other)s.")
        else:
            message = _("Moved the word from %(day)s to %(other)s.")
        messages.success(request, message % {"day": day_name(day), "other": day_name(destination)})
        return pages.admin_url(request, "game_month", destination)

    try:
        return submissions.save_once(request, move)
    except LockedDay as locked:
        return _refuse(request, day, str(locked))
    except Puzzle.DoesNotExist:
        return _refuse(request, day, _("This day has no word to move."))


def _clear(request: AdminRequest, day: date) -> HttpResponse:
    access.check(request, "game.delete_puzzle")
    try:
        schedule.clear_days(day, day, request.user, edition=request.edition)
    except LockedDay as locked:
        return _refuse(request, day, str(locked))
    if playing_days.Calendar(request.edition).is_off(day):
        message = _("Cleared %(day)s. It is a day off.")
    else:
        message = _("Cleared %(day)s. Left empty, it gets a random word.")
    messages.success(request, message % {"day": day_name(day)})
    return redirect(pages.admin_url(request, "game_month", day))


def _refuse(request: AdminRequest, day: date, reason: str) -> HttpResponse:
    messages.error(request, reason)
    return redirect(pages.admin_url(request, "game_day", day))
