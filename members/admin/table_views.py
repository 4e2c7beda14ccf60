"""The league table, which the organiser sees even while members do not."""

from datetime import date, timedelta

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game import editions
from game.admin import access, pages
from game.admin.request import AdminRequest
from game.rules.lists.dates import YEARS
from members import league
from members.admin import common


@common.requires("game.view_tally")
def table_view(request: AdminRequest) -> HttpResponse:
    edition, this_month = request.edition, request.edition.clock.today().replace(day=1)
    if request.method == "POST":
        access.check(request, common.MANAGE)
        hide = "hide" in request.POST
        editions.change(edition, request.user, hide_table=hide)
        messages.success(request, _("Saved."))
        return redirect(request.get_full_path())
    month = _read_month(request.GET["month"]) if "month" in request.GET else this_month
    rows = league.table(edition, month)
    has_later = month < edition.clocks.newest_day().replace(day=1)
    return common.render(
        request,
        "table.html",
        _("League table"),
        month=month,
        caution=editions.switch_caution(edition),
        earlier=(month - timedelta(days=1)).isoformat()[:7],
        later=has_later and (month + timedelta(days=31)).isoformat()[:7],
        page=common.page_of(request, rows),
        team_rows=[team for team in league.team_table(edition, rows) if team.members],
        winners=[(each, pages.some_of(each.names)) for each in league.winners(edition)],
    )


def _read_month(text: str) -> date:
    try:
        month = date.fromisoformat(f"{text}-01")
    except ValueError:
        raise Http404 from None
    if month.year not in YEARS:
        raise Http404
    return month
