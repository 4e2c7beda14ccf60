"""The month view."""

from calendar import monthrange
from datetime import date, timedelta

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game import schedule
from game.admin import access, pages
from game.admin.calendar import day_summary
from game.admin.calendar.days_form import SavedMeanwhile
from game.admin.calendar.forms import MonthForm
from game.admin.request import AdminRequest
from game.admin.sets import new_list
from game.models import LockedDay
from game.rules.lists.dates import YEARS
from game.schedule import filling
from game.words import cautions


@access.requires("game.view_puzzle")
def month_view(request: AdminRequest, month: date | None = None) -> HttpResponse:
    first = (month or request.edition.clock.today()).replace(day=1)
    last = first.replace(day=monthrange(first.year, first.month)[1])
    edition = request.edition
    stored = schedule.between(first, last, edition=edition)
    form = MonthForm(request, filling.days_between(first, last), stored)
    if request.method == "POST":
        access.check(request, *access.SET_DAYS)
        if form.can_save() and _save(request, form):
            return redirect(pages.admin_url(request, "game_month", first))

    cells = [
        (day, form[day.date.isoformat()], form.warnings.get(day.date.isoformat()))
        for day in day_summary.describe(first, last, pages.is_revealed(request), edition)
    ]
    before, after = first - timedelta(days=1), last + timedelta(days=1)
    return pages.render(
        request,
        "admin/calendar/month.html",
        capfirst(date_format(first, "YEAR_MONTH_FORMAT")),
        month=first,
        before=before if before.year in YEARS else None,
        after=after if after.year in YEARS else None,
        weekdays=WEEKDAYS_ABBR.values(),
        blanks=range(first.weekday()),
        cells=cells,
        form=form,
        can_set=request.user.has_perms(access.SET_DAYS)
        and not request.edition.clocks.has_begun(last),
        can_list=bool(stored) and request.user.has_perms(new_list.PERMISSIONS),
        repeat_days=cautions.REPEAT_DAYS,
    )


def _save(request: AdminRequest, form: MonthForm) -> bool:
    try:
        changed = form.save()
    except (LockedDay, SavedMeanwhile) as refusal:
        form.refuse(refusal)
        return False
    if changed:
        message = ngettext(
            "Saved the word for %(count)d day.", "Saved the word for %(count)d days.", len(changed)
        )
        messages.success(request, message % {"count": len(changed)})
    else:
        messages.info(request, _("Nothing changed. Type a new word on a day, then save."))
    return True
