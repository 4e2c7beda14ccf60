"""Readership: a chart, its table and a download."""

from datetime import timedelta

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from game.admin import access, pages
from game.admin.request import AdminRequest
from game.admin.results import readership_chart
from game.lists.exporting import as_csv
from game.results import readership

PERIODS = [30, 365]


@access.requires("game.view_tally")
def readership_view(request: AdminRequest) -> HttpResponse:
    length = next((each for each in PERIODS if str(each) == request.GET.get("days")), PERIODS[0])
    first = request.edition.clock.today() - timedelta(days=length - 1)
    days = readership.by_day(request.edition, first)
    total = {
        name: sum(getattr(day, name) for day in days) for name in readership.Readers._fields[1:]
    }
    back = total["yesterday"] + total["week"] + total["earlier"]
    return pages.render(
        request,
        "admin/results/readership.html",
        "Readership",
        periods=PERIODS,
        days=days[::-1],
        total=total,
        back=back,
        known=back + total["new"],
        series=readership_chart.SERIES,
        chart=readership_chart.chart(days, first, length),
    )


@access.requires("game.view_tally")
def export_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    text = as_csv(readership.Readers._fields, readership.by_day(edition))
    name = content_disposition_header(
        True, f"readership-{edition.slug}-{request.edition.clock.today()}.csv"
    )
    return HttpResponse(text, "text/csv; charset=utf-8", headers={"Content-Disposition": name})
