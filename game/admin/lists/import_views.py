"""The import page: give a list, answer any question, read the preview, confirm."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from game import schedule
from game.admin import access, pages, submissions
from game.admin.lists import preview
from game.admin.lists.import_form import ImportForm
from game.admin.lists.preview import MOST_ROWS
from game.admin.request import AdminRequest
from game.lists.applying import OutOfDate, Prepared, apply_plan, prepare
from game.lists.descriptions import describe_plan, describe_word
from game.lists.plan import Plan
from game.lists.planning import make_plan
from game.rules.lists.errors import UnreadableList
from game.rules.lists.word_rows import WordList
from game.rules.lists.words import read_words
from game.sentences import Said, joined, read


@access.takes_uploads
@access.requires("game.add_word", "game.change_word")
def import_view(request: AdminRequest) -> HttpResponse:
    title = _("Add words")
    if request.method != "POST":
        form = ImportForm(initial={"schedule_from": request.GET.get("schedule_from")})
        return _page(request, title, form=form)
    return receive(request, ImportForm(request.POST, request.FILES), title)


def receive(request: AdminRequest, form: ImportForm, title: StrOrPromise) -> HttpResponse:
    """A subclass of the form chooses its own page, and where a finished import leads."""
    if not form.is_valid():
        return _page(request, title, form=form)
    try:
        listing = _read(request, form)
    except UnreadableList as fault:
        return _page(request, title, **preview.refusal_context(form, fault))
    try:
        return _preview_or_import(request, form, title, listing)
    except UnreadableList as fault:
        return _page(request, title, **preview.preview_context(form, listing), problem=str(fault))


def _read(request: AdminRequest, form: ImportForm) -> WordList:
    language, text_column = request.edition.alphabet, form.options.text_column
    listing = read_words(
        form.content,
        language,
        form.answers,
        form.corrections,
        text_column=text_column,
        spoken=form.options.spelling,
    )
    has_dates = any(listed.date for listed in listing.entries)
    if has_dates:  # New list fills in a first day before it has seen the list.
        form.cleaned_data["schedule_from"] = None
    if has_dates or form.options.makes_puzzles:
        access.check(request, "game.view_puzzle", *access.SET_DAYS)
    return listing


def _preview_or_import(
    request: AdminRequest, form: ImportForm, title: StrOrPromise, listing: WordList
) -> HttpResponse:
    edition, shows_calendar = request.edition, request.user.has_perm("game.view_puzzle")
    plan = make_plan(listing, form.options, shows_calendar=shows_calendar, edition=edition)
    problem = ""
    is_plain = form.skips_preview(plan)
    if (is_plain or "confirm" in request.POST) and not plan.is_empty:
        problem = "" if is_plain else preview.hindrance(form, plan.effects, plan.refused)
        try:
            if not problem:
                prepared = prepare(plan, listing)
                return submissions.save_once(request, lambda: _import(request, form, prepared))
        except OutOfDate:
            edition.refresh_from_db()
            plan = make_plan(listing, form.options, shows_calendar=shows_calendar, edition=edition)
            problem = str(preview.OUT_OF_DATE)
    return _page(request, title, **_preview_of(plan, form, listing), problem=problem)


def _preview_of(plan: Plan, form: ImportForm, listing: WordList) -> dict[str, Any]:
    changes = plan.changes
    if len(changes) > MOST_ROWS:  # An export with three edits shows those three.
        changes = sorted(changes, key=lambda change: change.status == "unchanged")[:MOST_ROWS]
    rows = [change.listed.row for change in changes if change.listed.row.cells]
    return preview.preview_context(form, listing, rows, plan.refused, plan.effects) | {
        "plan": plan,
        "outcome": read(describe_plan(plan)),
        "changes": [
            (change, read(joined(describe_word(change.old, change.new)))) for change in changes
        ],
        "has_days": any(change.listed.date for change in changes),
        "has_stories": bool(plan.new_stories),
        "has_clues": any(change.listed.clue or change.listed.note for change in changes),
        "has_new_words": any(change.old is None for change in changes),
        "replaced_days": plan.replaced_days,
        "days_going": [
            (day, read(content.describe())) for day, content in plan.replaced_days.items()
        ][:MOST_ROWS],
        "meanings": plan.replaced_meanings[:MOST_ROWS],
    }


def _import(request: AdminRequest, form: ImportForm, prepared: Prepared) -> str:
    """Returns the URL of the page that shows the result."""
    plan, word_set = prepared.plan, apply_plan(prepared, request.user)
    told = [Said("Imported: %(outcome)s", outcome=prepared.summary)]
    if len(days := plan.new_days) > 1:
        told.append(Said("The days run from %(first)s to %(last)s.", first=days[0], last=days[-1]))
    messages.success(request, read(joined(told)))
    if word_set:
        return pages.admin_url(request, form.set_route, word_set.public_id)
    if plan.days:
        return pages.admin_url(request, "game_month", min(plan.days))
    return pages.admin_url(request, "game_import")


def _page(request: AdminRequest, title: StrOrPromise, **context: Any) -> HttpResponse:
    edition = request.edition
    if request.user.has_perms(["game.view_puzzle", *access.SET_DAYS]):
        context |= {
            "can_schedule": True,
            "can_start_today": not schedule.is_today_begun(edition),
            "has_weekends": "sat" in edition.days or "sun" in edition.days,
        }
    return pages.render(request, context["form"].template, title, **context)
