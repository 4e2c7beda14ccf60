"""The import page: give a list, answer any question, read the preview, confirm."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.admin import pages
from game.admin.import_form import ImportForm
from game.operations.importing.applying import OutOfDate, apply_plan
from game.operations.importing.memory import collector_paused
from game.operations.importing.plan import Plan
from game.operations.importing.planning import make_plan
from game.rules.wordlist.errors import Question, UnreadableList
from game.rules.wordlist.parsing import parse
from game.rules.wordlist.records import Remark, shorten

# Enough to show a school year of weekdays in full.
ROWS_A_SECTION = 200
HEADINGS = {
    "refused": "Refused",
    "warnings": "Warnings",
    "notices": "How the list was read",
    "skipped": "Skipped",
    "changed": "To be changed",
    "added": "To be added",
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
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if not form.is_valid():
        return _page(request, form)
    try:
        return _preview_or_import(request, form)
    except Question as question:
        asking = form.carried_on()
        return _page(request, asking, question=asking.ask(question))
    except UnreadableList as error:
        return _page(request, form.carried_on(), problem=str(error))


@collector_paused()
def _preview_or_import(request: HttpRequest, form: ImportForm) -> HttpResponse:
    given, options = form.cleaned_data, form.options
    listing = parse(given["content"], form.answers)
    if options.schedule_from or any(entry.date for entry in listing.entries):
        pages.demand(request, "game.view_puzzle", *pages.SET_DAYS)
    plan = make_plan(listing, options)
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
                plan = make_plan(listing, options)
                fingerprint, problem = plan.fingerprint, OUT_OF_DATE
            else:
                return _done(request, plan)
    form = form.carried_on(fingerprint)
    return _page(request, form, plan=plan, tables=_tables(plan), problem=problem)


def _done(request: HttpRequest, plan: Plan) -> HttpResponse:
    messages.success(request, f"Imported: {plan.summary}")
    if plan.days:
        return redirect("admin:game_month", min(plan.days))
    return redirect("admin:game_import")


def _tables(plan: Plan) -> list[Table]:
    tables = []
    for name, remarks in plan.sections:
        rows = [remark._replace(text=shorten(remark.text)) for remark in remarks[:ROWS_A_SECTION]]
        rest = len(remarks) - len(rows)
        more = f"{rest:,}" if rest else ""
        tables.append(Table(name, HEADINGS[name], f"{len(remarks):,}", rows, more))
    return tables


def _page(request: HttpRequest, form: ImportForm, **context: Any) -> HttpResponse:
    return pages.show(request, "admin/game/import.html", "Import a list", form=form, **context)
