"""The import page: give a list, answer any question, read the preview, confirm."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse

from game import schedule
from game.admin import access, pages, submissions
from game.admin.lists.import_form import ImportForm
from game.admin.request import AdminRequest
from game.history import day_name
from game.lists.applying import OutOfDate, apply_plan, rated_words
from game.lists.plan import Plan
from game.lists.planning import make_plan
from game.models import WordSet
from game.rules.wordlist.errors import Question, UnreadableList
from game.rules.wordlist.parsing import parse
from game.rules.wordlist.records import Preview, shorten

# Enough to show a school year of weekdays in full.
ROWS_A_SECTION = 200
HEADINGS = {
    "refused": "Refused",
    "warnings": "Warnings",
    "notices": "How the list was read",
    "skipped": "Skipped",
    "changed": "Words already in the dictionary",
    "added": "New words",
    "unchanged": "Already as listed",
}
# The days and the set are shown before these, and after whatever needs attention.
ROUTINE = ("changed", "added", "unchanged")
OUT_OF_DATE = (
    "Nothing was imported, because the list, the options or the site changed after that preview. "
    "Here is a new one."
)


@access.requires("game.add_word", "game.change_word")
def import_view(request: AdminRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(
            request, ImportForm(initial={"schedule_from": request.GET.get("schedule_from")})
        )
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        return _page(request, form)
    try:
        return _preview_or_import(request, form)
    except Question as question:
        asking = form.carried_on(question.preview)
        if not question.choices:
            return _page(request, asking, question.preview, problem=str(question))
        return _page(request, asking, question.preview, question=asking.ask(question))
    except UnreadableList as error:
        return _page(request, form.carried_on(), problem=str(error))


def _preview_or_import(request: AdminRequest, form: ImportForm) -> HttpResponse:
    given, options = form.cleaned_data, form.options
    edition = request.edition
    if _is_for_a_set(request) and not options.as_set:
        raise UnreadableList("Give the set a title, such as “Week 3”.")
    listing = parse(
        given["content"], form.answers, scheduling=options.makes_puzzles, language=edition.alphabet
    )
    if options.makes_puzzles or any(entry.date for entry in listing.entries):
        access.check(request, "game.view_puzzle", *access.SET_DAYS)
    shows_calendar = request.user.has_perm("game.view_puzzle")
    context: dict[str, Any] = {"doubtful_title": listing.doubtful_title}
    try:
        plan = make_plan(listing, options, shows_calendar=shows_calendar, edition=edition)
    except UnreadableList as error:
        form = form.carried_on(listing.preview)
        return _page(request, form, listing.preview, problem=str(error), **context)
    problem = ""
    if "confirm" in request.POST and not plan.is_empty:
        if given["fingerprint"] != plan.fingerprint:
            problem = OUT_OF_DATE
        elif plan.refused and not given["skip_bad"]:
            problem = "Nothing was imported. Mend the refused rows, or choose to leave them out."
        else:
            words = rated_words(plan)

            def save() -> str:
                word_set = apply_plan(plan, listing, options, request.user, words)
                return _done(request, plan, word_set)

            try:
                return submissions.save_once(request, save)
            except OutOfDate:
                edition.refresh_from_db()
                plan = make_plan(listing, options, shows_calendar=shows_calendar, edition=edition)
                problem = OUT_OF_DATE
    form = form.carried_on(listing.preview, plan.fingerprint)
    context |= _contents(plan)
    return _page(request, form, listing.preview, plan=plan, problem=problem, **context)


def _is_for_a_set(request: AdminRequest) -> bool:
    return request.GET.get("as") == "set"


def _contents(plan: Plan) -> dict[str, Any]:
    # The table of days or of the set says what matters of a word that was known already.
    minor = ("unchanged", "changed") if plan.new_days or plan.set_words else ("unchanged",)
    return {
        "tables": [
            (name, HEADINGS[name], len(remarks), remarks[:ROWS_A_SECTION], name not in minor)
            for name, remarks in plan.sections
        ],
        "meanings": plan.replaced_meanings[:ROWS_A_SECTION],
        "days": [(day, plan.days[day]) for day in sorted(plan.new_days)[:ROWS_A_SECTION]],
        "first_routine": next((name for name, _ in plan.sections if name in ROUTINE), ""),
        "has_clues": any(held.clue for held in [*plan.days.values(), *plan.set_words]),
    }


def _done(request: AdminRequest, plan: Plan, word_set: WordSet | None) -> str:
    told = f"Imported: {plan.outcome}"
    if len(days := plan.new_days) > 1:
        told += f" The days run from {day_name(min(days))} to {day_name(max(days))}."
    messages.success(request, told)
    if word_set:
        return pages.admin_url(request, "game_set", word_set.public_id)
    if plan.days:
        return pages.admin_url(request, "game_month", min(plan.days))
    return pages.admin_url(request, "game_import")


def _page(
    request: AdminRequest, form: ImportForm, preview: Preview | None = None, **context: Any
) -> HttpResponse:
    if preview:
        columns = range(len(preview.shape.columns))
        context["grid"] = [
            (row.line, [shorten(row.cell(i)) for i in columns]) for row in preview.rows
        ]
    edition, for_set = request.edition, _is_for_a_set(request)
    if request.user.has_perms(["game.view_puzzle", *access.SET_DAYS]):
        context |= {
            "can_schedule": True,
            "can_start_today": not schedule.is_today_begun(edition),
            "has_weekends": "sat" in edition.days or "sun" in edition.days,
        }
    title = "Make a set" if for_set else "Import a list"
    return pages.render(
        request, "admin/lists/import.html", title, form=form, for_set=for_set, **context
    )
