"""The forms that put words on days: one day's, and the month's."""

from collections.abc import Iterator
from datetime import date

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game import schedule
from game.admin import pages
from game.admin.answer_forms import ClueAndNoteForm
from game.admin.calendar import day_summary
from game.admin.calendar.days_form import DaysForm, contents
from game.admin.fields import ANY_WORD, DayField, WordField, check_unplayed
from game.admin.request import AdminRequest
from game.i18n import day_name
from game.models import LockedDay, Puzzle
from game.schedule import stories
from game.schedule.days import TEXTS
from game.words.cautions import Use


def _losing(texts: list[str]) -> Iterator[str]:
    if "clue" in texts and "note" in texts:
        yield _("The old word’s clue and note will be removed.")
    elif "clue" in texts:
        yield _("The old word’s clue will be removed.")
    elif "note" in texts:
        yield _("The old word’s note will be removed.")
    if any(name in texts for name in stories.FIELDS):
        yield _("The old word’s story will be removed.")


class DayForm(ClueAndNoteForm, DaysForm):
    """While the day is hidden its inputs start empty, and an empty one keeps what is saved."""

    word = WordField(help_text=ANY_WORD)
    headline = forms.CharField(
        required=False,
        label=gettext_lazy("Headline"),
        help_text=gettext_lazy("Shown only after the game, so it may give the word away."),
        widget=forms.TextInput({"class": "vLargeTextField", "autocomplete": "off"}),
    )
    story_url = forms.CharField(
        required=False,
        label=gettext_lazy("Story link"),
        widget=forms.TextInput(
            {"class": "vLargeTextField", "inputmode": "url", "autocomplete": "off"}
        ),
    )
    keep_texts = forms.BooleanField(
        required=False, label=gettext_lazy("Keep them for the new word")
    )
    to = DayField(
        required=False,
        label=gettext_lazy("Move to"),
        help_text=gettext_lazy("If that day has a word, the two swap places."),
    )

    def __init__(self, request: AdminRequest, day: date, puzzle: Puzzle | None) -> None:
        saved = contents(puzzle)
        self.is_hidden = bool(puzzle) and day_summary.is_hidden(
            day, pages.is_revealed(request), request.edition
        )
        super().__init__(request, saved, self.is_hidden)
        self.day = day
        self.stored = {day: puzzle} if puzzle else {}
        self.left_behind: list[str] = []
        self.fields["to"].required = "move" in self.data
        if self.is_hidden:
            self.fields["word"].required = False
            for name in filter(saved.get, saved):
                self.fields[name].help_text = _("Leave it empty to keep the hidden one.")
        # A form left open over midnight still sends a word, and must be told why it is refused.
        if request.edition.clocks.has_begun(day) and not self.data.get("word"):
            del self.fields["word"]

    def uses(self) -> dict[str, Use]:
        word = self.cleaned_data.get("word")
        # On a locked day saving is about to be refused, so there is nothing to warn of.
        if (
            not word
            or self.is_same(word, self.saved["word"])
            or self.edition.clocks.has_begun(self.day)
        ):
            return {}
        return {"word": self.use_of(word, self.day)}

    def clean_to(self) -> date | None:
        to: date | None = self.cleaned_data["to"]
        if to and self.day < schedule.first_open_day(self.edition):
            raise forms.ValidationError(str(LockedDay()))
        if to == self.day:
            raise forms.ValidationError(_("The word is on that day already. Choose another day."))
        return to and check_unplayed(to, self.edition)

    def clean_headline(self) -> str:
        return stories.read_headline(self.cleaned_data["headline"])

    def clean_story_url(self) -> str:
        return stories.read_url(self.cleaned_data["story_url"])

    def clean(self) -> None:
        written = [name for name in TEXTS if self.saved[name]]
        if self.uses():
            self.left_behind = [name for name in written if name in self.unedited]
            for warning in _losing(self.left_behind):
                self.warn("word", warning)
        elif self.is_hidden and self.is_from_page:
            for name in filter(self.cleaned_data.get, written):
                self.warn(name, _("This day has a hidden one, which yours will replace."))
        if not self.errors:
            wanted = self.wanted()[self.day]
            try:
                stories.check_whole(wanted["headline"], wanted["story_url"])
            except forms.ValidationError as fault:
                self.add_error("story_url" if wanted["headline"] else "headline", fault)
        super().clean()

    def wanted(self) -> dict[date, dict[str, str]]:
        typed = self.cleaned_data
        word = typed.get("word") or self.saved["word"]
        texts = {name: typed[name] for name in TEXTS}
        if self.is_same(word, self.saved["word"]) and self.is_hidden:
            texts = {name: typed[name] or self.saved[name] for name in TEXTS}
        for name in self.left_behind:
            texts[name] = self.saved[name] if typed["keep_texts"] else ""
        return {self.day: {"word": word, **texts}}


class MonthForm(DaysForm):
    """An input for each day. An empty one changes nothing."""

    def __init__(self, request: AdminRequest, days: list[date], stored: dict[date, Puzzle]) -> None:
        self.days = {day.isoformat(): day for day in days}
        saved = {name: contents(stored.get(day))["word"] for name, day in self.days.items()}
        super().__init__(request, saved, hidden=True)
        self.stored = stored
        for name, day in self.days.items():
            label = _("Word for %(day)s") % {"day": day_name(day)}
            field = WordField(required=False, label=label)
            field.widget.attrs["placeholder"] = _("Replace…") if day in stored else _("Type a word")
            self.fields[name] = field

    @property
    def conflicts(self) -> list[str]:
        return [
            _("%(day)s has a new word, which yours would replace.")
            % {"day": day_name(self.days[name])}
            for name in self.changed_by_both
            if self.saved[name]
        ]

    def uses(self) -> dict[str, Use]:
        typed = {name: self.cleaned_data.get(name) for name in self.days}
        return {name: self.use_of(word, self.days[name]) for name, word in typed.items() if word}

    def clean(self) -> None:
        for name in self.uses():
            puzzle = self.stored.get(self.days[name])
            if self.edition.clocks.has_begun(self.days[name]):
                self.add_error(name, str(LockedDay()))
            elif puzzle and not self._keeps_word(name):
                for warning in _losing([text for text in TEXTS if getattr(puzzle, text)]):
                    self.warn(name, warning)
        super().clean()

    def wanted(self) -> dict[date, dict[str, str]]:
        wanted = {}
        for name in self.uses():
            day = self.days[name]
            kept = self.stored[day] if self._keeps_word(name) else None
            wanted[day] = contents(kept) | {"word": self.cleaned_data[name]}
        return wanted

    def _keeps_word(self, name: str) -> bool:
        return self.is_same(self.cleaned_data[name], self.saved[name])
