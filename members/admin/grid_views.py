"""Who played: members by days, by a set's words or by links, and its downloads."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.http import Http404, HttpResponse, StreamingHttpResponse
from django.utils.safestring import SafeString, mark_safe

from game.admin import pages
from game.admin.lists import exporting
from game.admin.request import AdminRequest
from game.lists.exporting import as_csv
from game.models import Edition, Puzzle, WordSet
from game.models.puzzles import PuzzleQuerySet
from game.play import sets
from game.rules.lists.shielding import shield
from game.schedule import playing_days
from members import progress
from members.admin import common
from members.exporting import results_csv
from members.models import Member
from members.progress import NOT_BEGUN, Progress, State

COLUMNS_A_PAGE = 20
LINKS = "links"


class GridColumn(NamedTuple):
    day: date | None
    # A day has none until someone comes to play it.
    puzzle: Puzzle | None
    # Empty while it is hidden.
    word: str

    @property
    def key(self) -> str:
        return str(self.day or (self.puzzle and self.puzzle.public_id))


class GridRow(NamedTuple):
    member: Member
    cells: list[Progress]


def _sets(edition: Edition) -> dict[str, WordSet]:
    return {str(each.public_id): each for each in sets.listed(edition)}


def _puzzles(request: AdminRequest) -> PuzzleQuerySet:
    """Those that `of` in the query string names: a set's, the links, or else the dailies."""
    edition, chosen = request.edition, request.GET.get("of")
    puzzles = Puzzle.objects.of(edition)
    if not chosen:
        return puzzles.begun(request.edition.clock.today())
    if chosen == LINKS:
        return puzzles.links().order_by("-pk")
    if word_set := _sets(edition).get(chosen):
        return puzzles.filter(word_set=word_set).in_order()
    raise Http404


def _columns(request: AdminRequest) -> Page[GridColumn]:
    def column(day: date | None, puzzle: Puzzle | None) -> GridColumn:
        is_hidden = progress.is_secret(day, request.edition) and not pages.is_revealed(request)
        return GridColumn(day, puzzle, puzzle.spelling if puzzle and not is_hidden else "")

    if request.GET.get("of"):
        columns = [column(None, puzzle) for puzzle in _puzzles(request)]
    else:
        by_day, today = (
            {each.date: each for each in _puzzles(request) if each.date},
            request.edition.clock.today(),
        )
        calendar = playing_days.Calendar(request.edition)
        days = calendar.with_daily(min(by_day, default=today), today)
        columns = [column(day, by_day.get(day)) for day in reversed(days)]
    return Paginator(columns, COLUMNS_A_PAGE).get_page(request.GET.get("columns"))


def _rows(request: AdminRequest, columns: Sequence[GridColumn]) -> list[GridRow]:
    puzzles = [column.puzzle for column in columns if column.puzzle]
    games = progress.of_puzzles(puzzles, request.edition)
    keys = [column.puzzle.pk if column.puzzle else 0 for column in columns]
    return [
        GridRow(member, [games.get((member.pk, key), NOT_BEGUN) for key in keys])
        for member in common.chosen(request)
    ]


def _narrowed(
    request: AdminRequest, columns: Sequence[GridColumn], rows: list[GridRow]
) -> list[GridRow]:
    """To those in one state in one column, if the query string asks for that."""
    for at, column in enumerate(columns):
        if column.key == request.GET.get("in"):
            return [row for row in rows if row.cells[at].state == request.GET.get("only")]
    return rows


def _render_cells(request: AdminRequest, columns: Sequence[GridColumn], row: GridRow) -> SafeString:
    """A row's cells, of numbers and fixed words alone. A template is too slow for 2,000."""
    query = "?reveal=1" if pages.is_revealed(request) else ""

    def draw(column: GridColumn, cell: Progress) -> str:
        if column.puzzle is None or cell == NOT_BEGUN:
            return '<td><span role="img" aria-label="not begun">·</span></td>'
        # The route `member_game`, from this page.
        address = f"{row.member.pk}/{column.puzzle.public_id}/{query}"
        state = "" if cell.state == State.SOLVED else f"{cell.state} "
        link = f'href="{address}" title="{cell.in_words}" class="{cell.state}"'
        return f"<td><a {link}>{state}{cell.tries}{'*' * cell.hints}</a></td>"

    return mark_safe("".join(map(draw, columns, row.cells)))


@common.requires(*common.SEE_GAMES)
def grid_view(request: AdminRequest) -> HttpResponse:
    edition, column_page = request.edition, _columns(request)
    columns = list(column_page)
    rows = _rows(request, columns)
    counts = [Counter(row.cells[at].state for row in rows) for at in range(len(columns))]
    totals = {
        state: [(column.key, count[state]) for column, count in zip(columns, counts, strict=True)]
        for state in State
        if any(count[state] for count in counts)
    }
    page = common.page_of(request, _narrowed(request, columns, rows))
    return common.render(
        request,
        "grid.html",
        "Who played",
        today=request.edition.clock.today(),
        sets=_sets(edition),
        has_links=Puzzle.objects.of(edition).links().exists(),
        columns=column_page,
        narrowed_to=next((each for each in columns if each.key == request.GET.get("in")), None),
        has_secret=any(progress.is_secret(column.day, request.edition) for column in columns),
        totals=totals.items(),
        page=page,
        rows=[(row.member, _render_cells(request, columns, row)) for row in page],
    )


@common.requires(*common.SEE_GAMES)
def export_grid_view(request: AdminRequest) -> HttpResponse:
    columns = list(_columns(request))
    headings = (f"{column.day or ''} {column.word}".strip() for column in columns)
    rows = _narrowed(request, columns, _rows(request, columns))
    lines = ([shield(row.member.name), *(cell.in_words for cell in row.cells)] for row in rows)
    csv = as_csv(["name", *map(shield, headings)], lines)
    return exporting.download(request.edition, "who-played", csv)


@common.requires(*common.SEE_GAMES)
def export_results_view(request: AdminRequest) -> StreamingHttpResponse:
    edition = request.edition
    pieces = results_csv(edition, revealed=pages.is_revealed(request))
    headers = exporting.csv_headers(edition, "results")
    return StreamingHttpResponse(chain([exporting.BYTE_ORDER_MARK], pieces), headers=headers)
