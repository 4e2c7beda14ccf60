"""Readership: a chart, its table and a download."""

from datetime import timedelta

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.admin import access, pages
from game.admin.lists.exporting import csv_headers
from game.admin.request import AdminRequest
from game.admin.results import readership_chart
from game.lists.exporting import as_csv
from game.models import EditionKind
from game.results import readership

PERIODS = {30: _("Last 30 days"), 365: _("Last 365 days")}
TOTALS = {
    # Translators: How many times the game's page was opened.
    "opens": _("Opens"),
    "begun": _("Games begun"),
    "finished": pgettext_lazy("games", "Finished"),
    "won": pgettext_lazy("games", "Won"),
    # Translators: How many readers shared their result.
    "shares": _("Shares"),
    # Translators: How many readers followed the link to the day's article.
    "story_clicks": _("Story clicks"),
}
_FOR_PUBLISHERS = {"shares", "story_clicks"}


@access.requires("game.view_tally")
def readership_view(request: AdminRequest) -> HttpResponse:
    length = next((each for each in PERIODS if str(each) == request.GET.get("days")), min(PERIODS))
    first = request.edition.clock.today() - timedelta(days=length - 1)
    days = readership.by_day(request.edition, first)
    total = {
        name: sum(getattr(day, name) for day in days) for name in readership.Readers._fields[1:]
    }
    if request.edition.kind == EditionKind.CLASS:
        # Pupils have no Share button, and few teachers link to a story.
        total = {
            name: count for name, count in total.items() if count or name not in _FOR_PUBLISHERS
        }
    labels = TOTALS | readership_chart.SERIES
    back = total["yesterday"] + total["week"] + total["earlier"]
    is_public = request.edition.kind == EditionKind.PUBLIC
    return pages.render(
        request,
        "admin/results/readership.html",
        _("Readership") if is_public else _("Day by day"),
        is_public=is_public,
        periods=PERIODS,
        rows=[(day.date, [getattr(day, name) for name in total]) for day in reversed(days)],
        explains_clicks=not _FOR_PUBLISHERS.isdisjoint(total),
        total=total,
        labels=labels,
        headlines=[(label, total[name]) for name, label in TOTALS.items() if name in total],
        columns=[labels[name] for name in total],
        back=back,
        known=back + total["new"],
        series=readership_chart.SERIES,
        chart=readership_chart.chart(days, first, length),
    )


@access.requires("game.view_tally")
def export_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    text = as_csv(readership.Readers._fields, readership.by_day(edition))
    # No byte-order mark: it is all ASCII, and scripts look for a column named "date".
    return HttpResponse(text, headers=csv_headers(edition, "readership"))
