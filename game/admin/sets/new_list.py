"""New list: the importer's page as a teacher first meets it, with three things to do."""

from datetime import date
from typing import Any

from django import forms
from django.db.models import TextChoices
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game import schedule
from game.admin import access, pages
from game.admin.calendar.range_views import RangeForm
from game.admin.lists import import_views
from game.admin.lists.import_form import ImportForm
from game.admin.request import AdminRequest
from game.lists.exporting import puzzles_csv, set_csv
from game.lists.plan import Options, Plan
from game.models import Edition, EditionKind, Puzzle, Role
from game.play import sets
from game.rules.spelling import has_marks
from game.schedule import playing_days

PERMISSIONS = ("game.add_word", "game.change_word", "game.view_puzzle", *access.SET_DAYS)
NEW_LIST = _("New list")


class Use(TextChoices):
    DAILY = "daily"
    HOMEWORK = "homework"
    NOW = "now"


class NewListForm(ImportForm):
    template = "admin/sets/new_list.html"
    advice = _(
        "One word, name or phrase a line, of 3 to 15 letters. A clue can follow a dash: "
        "otter - swims in rivers."
    )

    use = forms.ChoiceField(
        choices=Use, error_messages={"required": _("Choose what to do with the list.")}
    )
    role = forms.ChoiceField(choices=Role, initial=Role.TARGET, widget=forms.HiddenInput)

    def __init__(
        self, *args: Any, today: date | None = None, is_class: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.today, self.is_class = today, is_class
        self.fields["text"].widget.attrs["rows"] = 7
        self.fields["as_set"].label, self.fields["as_set"].help_text = _("Title"), ""
        first_day = self.fields["schedule_from"]
        first_day.label, first_day.help_text = _("First day"), ""

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("use") in (Use.HOMEWORK, Use.NOW) and not given.get("as_set"):
            self.add_error("as_set", _("Give the list a title, such as “Week 3”."))
        super().clean()

    @property
    def options(self) -> Options:
        """The page sends every field, whichever use is chosen."""
        options, use = super().options, self.cleaned_data["use"]
        if use == Use.DAILY:
            starts_today = options.schedule_from == self.today
            return options._replace(as_set=None, spelling=False, due=None, start_today=starts_today)
        if use == Use.NOW:
            # On the home page, it could be played before the lesson.
            return options._replace(schedule_from=None, due=None, on_home=False)
        return options._replace(schedule_from=None, on_home=self.is_class or None)

    @property
    def set_route(self) -> str:
        return "game_set_board" if self.cleaned_data["use"] == Use.NOW else "game_set"

    def skips_preview(self, plan: Plan) -> bool:
        """A preview is for what she might not expect. A list of known words has none of that."""
        remarks = plan.refused or plan.skipped or plan.warnings or plan.notices
        is_as_asked = bool(plan.days) != bool(plan.set_words)
        is_first_sending = not self.cleaned_data["shown"]
        return is_first_sending and is_as_asked and not (remarks or _may_be_misspelt(plan))


def _may_be_misspelt(plan: Plan) -> bool:
    """Only a word of a length that has a dictionary can be missed there."""
    new = (change.new for change in plan.changes if change.old is None)
    lengths = plan.edition.alphabet.lengths
    return any(len(word.text) in lengths and not has_marks(word.display) for word in new)


def first_free_day(edition: Edition) -> date:
    """The first playing day that has no word, or only one dealt at random that can still go."""
    today, calendar = edition.clock.today(), playing_days.Calendar(edition)
    is_chosen = Puzzle.objects.of(edition).filter(date=today, automatic=False).exists()
    if not (is_chosen or calendar.is_off(today) or schedule.is_today_begun(edition)):
        return today
    day = calendar.next_after(edition.clocks.newest_day())
    while day in calendar.with_word:
        day = calendar.next_after(day)
    return day


@access.takes_uploads
@access.requires(*PERMISSIONS)
def new_list_view(request: AdminRequest) -> HttpResponse:
    return _page(request, NEW_LIST)


@access.takes_uploads
@access.requires(*PERMISSIONS)
def to_calendar_view(request: AdminRequest, public_id: int) -> HttpResponse:
    """Starts with a list's words. Once sent, the form no longer needs that list."""
    title = _("Put on the calendar")
    if request.method == "POST":
        return _page(request, title)
    word_set = pages.set_or_404(request, public_id)
    return _page(request, title, use=Use.DAILY, text=set_csv(word_set))


@access.takes_uploads
@access.requires(*PERMISSIONS)
def from_calendar_view(request: AdminRequest, month: date) -> HttpResponse:
    """Asks for a range of days, and then starts with their words."""
    if request.method == "POST":
        return _page(request, NEW_LIST)
    form = RangeForm(request.GET if "first" in request.GET else None, month)
    if form.is_valid():
        first, last = form.cleaned_data["first"], form.cleaned_data["last"]
        if days := schedule.between(first, last, edition=request.edition):
            text = puzzles_csv([days[day] for day in sorted(days)])
            return _page(request, NEW_LIST, use=Use.HOMEWORK, text=text)
        form.add_error(None, _("None of these days has a word."))
    template = "admin/calendar/make_list.html"
    return pages.render(request, template, _("Make a list"), form=form, month=month)


def _page(request: AdminRequest, title: StrOrPromise, **initial: object) -> HttpResponse:
    edition = request.edition
    if request.method == "POST":
        is_class = edition.kind == EditionKind.CLASS
        form = NewListForm(
            request.POST, request.FILES, today=edition.clock.today(), is_class=is_class
        )
        return import_views.receive(request, form, title)
    initial |= {
        "schedule_from": first_free_day(edition),
        "as_set": _("List %(number)d") % {"number": sets.listed(edition).count() + 1},
    }
    return pages.render(request, NewListForm.template, title, form=NewListForm(initial=initial))
