"""Start today: giving today another word, which is possible until its first accepted guess."""

from datetime import date, timedelta

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game import schedule
from game.admin import access, pages
from game.admin.answer_forms import ClueAndNoteForm
from game.admin.calendar.days_form import DaysForm, SavedMeanwhile, contents
from game.admin.fields import ANY_WORD, WordField
from game.admin.request import AdminRequest
from game.models import LockedDay
from game.schedule import today
from game.words.cautions import Use


class TodayForm(ClueAndNoteForm, DaysForm):
    word = WordField(help_text=ANY_WORD)
    field_order = ["word", "clue", "note"]

    def __init__(self, request: AdminRequest, day: date) -> None:
        stored = schedule.between(day, day, edition=request.edition)
        # A word that was dealt meanwhile, because a player looked in, is no colleague's work.
        saved = contents(stored[day] if day in stored and not today.is_dealt(stored[day]) else None)
        self.chosen = saved["word"]
        super().__init__(request, saved, hidden=True)
        self.day, self.stored = day, stored

    def uses(self) -> dict[str, Use]:
        word = self.cleaned_data.get("word")
        return {"word": self.use_of(word, self.day)} if word else {}

    def wanted(self) -> dict[date, dict[str, str]]:
        return {self.day: {name: self.cleaned_data[name] for name in ["word", "clue", "note"]}}

    def write(self, days: dict[date, schedule.Content]) -> list[date]:
        user = self.request.user
        if schedule.start_today(days[self.day], user, edition=self.edition).date != self.day:
            raise LockedDay
        return [self.day]


def can_start(request: AdminRequest) -> bool:
    may_set = request.user.has_perms(["game.view_puzzle", *access.SET_DAYS])
    return may_set and not schedule.is_today_begun(request.edition)


@access.requires("game.view_puzzle", *access.SET_DAYS)
def start_view(request: AdminRequest, day: date) -> HttpResponse:
    """The day is in the address, so a form left open overnight cannot replace the next day's."""
    form = TodayForm(request, day)
    is_open = day == request.edition.clock.today() and can_start(request)
    if is_open and form.can_save():
        try:
            form.save()
        except LockedDay:
            is_open = False
        except SavedMeanwhile as refusal:
            form.refuse(refusal)
        else:
            messages.success(request, _("Today’s word is yours. Players can start now."))
            return redirect(pages.admin_url(request, "game_day", day))
    return pages.render(
        request,
        "admin/calendar/start_today.html",
        _("Start today"),
        month=day,
        form=form,
        is_open=is_open,
        is_today=day == request.edition.clock.today(),
        team_ahead=schedule.team_ahead(request.edition),
        tomorrow=request.edition.clocks.newest_day() + timedelta(days=1),
    )
