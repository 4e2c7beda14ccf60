"""Results by name, and their downloads."""

import functools
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.admin import pages
from game.admin.lists import exporting
from game.admin.request import AdminRequest
from game.lists.exporting import as_csv
from game.models import EditionKind
from game.rules.lists.shielding import shield
from members import progress
from members.admin import common, findings, grid
from members.admin.grid import Column, Row
from members.exporting import results_csv
from members.progress import AHEAD, LABELS, Progress, State

MOST_NAMED = 10


@common.requires(*common.SEE_GAMES)
def grid_view(request: AdminRequest) -> HttpResponse:
    edition, sources = request.edition, grid.sources(request.edition)
    # Unless it is named, what was played last.
    source = request.GET.get("of", max(sources, key=lambda each: each.newest).key)
    column_page = grid.columns(request, source)
    columns = list(column_page)
    rows = grid.rows(request, columns)
    means = findings.averages(columns, rows)
    page = common.page_of(request, grid.narrowed(request, columns, rows))
    narrowed_to = next((each for each in columns if each.key == request.GET.get("in")), None)
    is_narrowed = narrowed_to or request.GET.get("q") or request.GET.get("member")
    return common.render(
        request,
        "grid.html",
        _("Who has played"),
        today=edition.clock.today(),
        sources=sources,
        source=source,
        columns=column_page,
        is_narrowed=is_narrowed,
        narrowed_to=narrowed_to,
        only=LABELS.get(request.GET.get("only", "")),
        has_secret=any(progress.is_secret(column.day, edition) for column in columns),
        reveal_query=pages.reveal_query(request),
        totals=_totals(columns, rows),
        means=means,
        page=page,
        rows=_draw(request, columns, list(page)),
        **({} if is_narrowed else _findings(request, columns, rows, means)),
    )


def _totals(columns: Sequence[Column], rows: Sequence[Row]) -> list[tuple[Any, ...]]:
    """Each state that occurs, with its label and its count in each column."""
    counts = {
        each.key: Counter(row.cells[at].state for row in rows) for at, each in enumerate(columns)
    }
    return [
        (state, LABELS[state], [(key, count[state]) for key, count in counts.items()])
        for state in State
        if any(count[state] for count in counts.values())
    ]


def _findings(
    request: AdminRequest, columns: list[Column], rows: list[Row], means: list[float | None]
) -> dict[str, Any]:
    is_class = request.edition.kind == EditionKind.CLASS
    struggling = findings.struggling(columns, rows) if is_class else []
    named = [(_("May need help"), struggling), (_("Not started"), findings.absent(rows))]
    return {
        "hardest": findings.hardest(columns, means),
        "groups": [
            (label, [row.member for row in found[:MOST_NAMED]], len(found[MOST_NAMED:]))
            for label, found in named
            if found
        ],
    }


def _draw(request: AdminRequest, columns: list[Column], rows: list[Row]) -> list[tuple[Any, ...]]:
    """Each member, their average and their cells. A template is too slow for 2,000 cells."""
    query = pages.reveal_query(request)
    label_of = functools.cache(lambda cell: escape(_label(cell)))

    def draw(row: Row, column: Column, cell: Progress) -> str:
        if column.puzzle is None or not cell.has_game:
            sign = "☾" if cell == AHEAD else "·"
            return f'<td><span role="img" aria-label="{label_of(cell)}">{sign}</span></td>'
        # The route `member_game`, from this page.
        address = f"{row.member.pk}/{column.puzzle.public_id}/{query}"
        look = f"{cell.state} {findings.effort(cell, column)}" if cell.is_solved else cell.state
        shown = "✗" if cell.is_lost else f"{cell.tries}{'' if cell.is_solved else '…'}"
        link = f'href="{address}" title="{label_of(cell)}" class="{look}"'
        return f"<td><a {link}>{shown}{'*' * cell.hints}</a></td>"

    def cells(row: Row) -> SafeString:
        return mark_safe("".join(map(functools.partial(draw, row), columns, row.cells)))

    return [
        (row.member, findings.average(zip(row.cells, columns, strict=True)), cells(row))
        for row in rows
    ]


def _label(cell: Progress) -> str:
    parts = [str(LABELS[cell.state])]
    if cell.has_game:
        attempts = ngettext("%(count)d attempt", "%(count)d attempts", cell.tries)
        parts.append(attempts % {"count": cell.tries})
    if cell.hints:
        parts.append(
            ngettext("%(count)d hint", "%(count)d hints", cell.hints) % {"count": cell.hints}
        )
    return ", ".join(parts)


@common.requires(*common.SEE_GAMES)
def export_grid_view(request: AdminRequest) -> HttpResponse:
    columns = list(grid.columns(request, request.GET.get("of", grid.DAYS)))
    headings = (f"{column.day or ''} {column.word}".strip() for column in columns)
    rows = grid.narrowed(request, columns, grid.rows(request, columns))
    has_teams = request.edition.teams.exists()

    def line(row: Row) -> list[str]:
        team = [shield(str(row.member.team or ""))] * has_teams
        return [shield(row.member.name), *(cell.in_words for cell in row.cells), *team]

    csv = as_csv(["name", *map(shield, headings), *["team"] * has_teams], map(line, rows))
    return exporting.download(request.edition, "who-played", csv)


@common.requires(*common.SEE_GAMES)
def export_results_view(request: AdminRequest) -> StreamingHttpResponse:
    edition = request.edition
    pieces = results_csv(edition, revealed=pages.is_revealed(request))
    headers = exporting.csv_headers(edition, "results")
    return StreamingHttpResponse(chain([exporting.BYTE_ORDER_MARK], pieces), headers=headers)
