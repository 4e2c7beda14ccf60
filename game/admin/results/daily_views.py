"""Results: each daily's histogram, beside its predicted difficulty."""

from django.core.paginator import Paginator
from django.http import HttpResponse

from game.admin import access, pages
from game.admin.calendar import day_summary
from game.admin.request import AdminRequest
from game.admin.results.histograms import crowd_of
from game.models import Puzzle
from game.words import dictionary

DAYS_A_PAGE = 30


@access.requires("game.view_tally")
def results_view(request: AdminRequest) -> HttpResponse:
    begun = Puzzle.objects.of(request.edition).begun(request.edition.clock.today())
    dailies = begun.select_related("edition").order_by("-date")
    paginator = Paginator(dailies.prefetch_related("tallies"), DAYS_A_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    revealed = pages.is_revealed(request)
    pars = dictionary.pars(list(page), request.edition)
    rows = [
        {
            "date": puzzle.date,
            "word": None
            if day_summary.is_hidden(puzzle.date, revealed, request.edition)
            else puzzle.spelling,
            "difficulty": pars.get(puzzle.pk),
            "crowd": crowd_of(puzzle),
        }
        for puzzle in page
        if puzzle.date
    ]
    return pages.render(
        request,
        "admin/results/results.html",
        "Results",
        rows=rows,
        page=page,
        has_par=any(row["difficulty"] for row in rows),
    )
