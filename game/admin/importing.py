"""The import page: give a list, answer any question, read the preview, confirm."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.admin import pages
from game.admin.import_form import ImportForm
from game.operations.importing.applying import OutOfDate, apply_plan
from game.operations.importing.plan import Plan
from game.operations.importing.planning import make_plan
from game.rules.wordlist.errors import Question, UnreadableList
from game.rules.wordlist.parsing import parse
from game.rules.wordlist.records import Preview, Remark, shorten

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
OUT_OF_DATE = (
    "Nothing was imported, because the list, the options or the site changed after that preview. "
    "Here is a new one."
)


class Table(NamedTuple):
    name: str
    heading: str
    total: str
    rows: list[Remark]
    more: str


@pages.requires("game.add_word", "game.change_word")
def import_view(request: HttpRequest) -> HttpResponse:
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


def _preview_or_import(request: HttpRequest, form: ImportForm) -> HttpResponse:
    given, options = form.cleaned_data, form.options
    listing = parse(given["content"], form.answers, scheduling=bool(options.schedule_from))
    if options.schedule_from or any(entry.date for entry in listing.entries):
        pages.demand(request, "game.view_puzzle", *pages.SET_DAYS)
    shows_calendar = pages.may(request, "game.view_puzzle")
    try:
        plan = make_plan(listing, options, shows_calendar=shows_calendar)
    except UnreadableList as error:
        return _page(request, form.carried_on(listing.preview), listing.preview, problem=str(error))
    fingerprint = plan.fingerprint
    problem = ""
    if "confirm" in request.POST and not plan.is_empty:
        if given["fingerprint"] != fingerprint:
            problem = OUT_OF_DATE
        elif plan.refused and not given["skip_bad"]:
            problem = "Nothing was imported. Mend the refused rows, or choose to leave them out."
        else:
            try:
                apply_plan(plan, listing, options, pages.curator(request))
            except OutOfDate:
                plan = make_plan(listing, options, shows_calendar=shows_calendar)
                fingerprint, problem = plan.fingerprint, OUT_OF_DATE
            else:
                return _done(request, plan)
    form = form.carried_on(listing.preview, fingerprint)
    meanings = plan.replaced_meanings
    context = {
        "tables": _tables(plan),
        "meanings": meanings[:ROWS_A_SECTION],
        "replaced": len(meanings),
    }
    return _page(request, form, listing.preview, plan=plan, problem=problem, **context)


def _done(request: HttpRequest, plan: Plan) -> HttpResponse:
    messages.success(request, f"Imported: {plan.outcome}")
    if plan.days:
        return redirect(pages.address(request, "game_month", min(plan.days)))
    return redirect(pages.address(request, "game_import"))


def _tables(plan: Plan) -> list[Table]:
    tables = []
    for name, remarks in plan.sections:
        rows = [remark._replace(text=shorten(remark.text)) for remark in remarks[:ROWS_A_SECTION]]
        rest = len(remarks) - len(rows)
        more = f"{rest:,}" if rest else ""
        tables.append(Table(name, HEADINGS[name], f"{len(remarks):,}", rows, more))
    return tables


def _page(
    request: HttpRequest, form: ImportForm, preview: Preview | None = None, **context: Any
) -> HttpResponse:
    if preview:
        columns = range(len(preview.shape.columns))
        context["grid"] = [
            (row.line, [shorten(row.cell(i)) for i in columns]) for row in preview.rows
        ]
    return pages.show(request, "admin/game/import.html", "Import a list", form=form, **context)
