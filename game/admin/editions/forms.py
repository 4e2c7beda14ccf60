"""The forms that make an edition and change its settings. `game.editions` does the saving."""

from calendar import day_name
from copy import copy
from typing import Any, cast

from django import forms
from django.conf import settings
from django.http import QueryDict

from game import editions
from game.admin.calendar.displacing import DisplacingForm
from game.admin.conflicts import ConflictForm
from game.admin.fields import AS_TYPED
from game.admin.request import AdminRequest
from game.clock import zone_names
from game.models import Edition
from game.models.editions import TRIES_RANGE, WEEKDAYS
from game.rules.languages import LANGUAGES, UNPLAYABLE_SCRIPTS
from game.rules.play import FEWEST_TRIES, MOST_TRIES


def _zone_choices() -> list[tuple[str, str]]:
    zones = [(name, name.replace("_", " ")) for name in zone_names()]
    return [("", f"The site’s ({settings.TIME_ZONE})"), *zones]


class WeekdaysWidget(forms.CheckboxSelectMultiple):
    """Checkboxes for `Edition.days`, which is one text such as "mon,tue"."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return ",".join(data.getlist(name))

    def format_value(self, value: Any) -> Any:
        return (value or "").split(",")


class ChangeEditionForm(ConflictForm, forms.ModelForm[Edition]):
    """Changes some fields of the request's edition."""

    def __init__(self, request: AdminRequest, **initial: str) -> None:
        self.edition = request.edition
        # A copy, since validation writes on the instance, and the page shows what is saved.
        super().__init__(
            request.POST or None,
            request.FILES or None,
            instance=copy(self.edition),
            initial=initial,
        )
        self.compare(self.initial)

    def changes(self) -> dict[str, Any]:
        """The arguments for `editions.change`."""
        new = {
            name: getattr(self.instance, name) for name in self.changed_data if name in self.saved
        }
        return {name: value for name, value in new.items() if value != getattr(self.edition, name)}

    def describe_change(self, name: str) -> str:
        return f"{self[name].label}: now {self.saved[name] or 'none'}."


class EditionForm(forms.ModelForm[Edition]):
    language = forms.ChoiceField(
        choices=[(code, language.name) for code, language in LANGUAGES.items()],
        help_text="Of the words and the players’ pages. It is fixed once you schedule a word.",
    )

    time_zone = forms.ChoiceField(
        choices=_zone_choices, required=False, help_text="Each day begins at midnight there."
    )

    class Meta:
        model = Edition
        fields = ["name", "slug", "language", "keyboard", "time_zone", "members_only"]
        labels = {
            "kind": "Who is it for?",
            "challenges": "Players can challenge each other",
            "keyboard": "Keyboard rows",
            "guesses": "A guess can be",
            "pool": "Empty days and practice use",
            "days": "Playing days",
            "hide_table": "Hide the league table from members",
        }
        widgets = {
            "slug": forms.TextInput(AS_TYPED),
            "keyboard": forms.Textarea(AS_TYPED | {"rows": 3, "cols": 24}),
            "kind": forms.RadioSelect,
            "guesses": forms.RadioSelect,
            "pool": forms.RadioSelect,
            "days": WeekdaysWidget(choices=list(zip(WEEKDAYS, day_name, strict=True))),
        }
        help_texts = {
            "name": "Players see it at the top of the game.",
            "slug": "The end of the link that players open, as in …/e/year-3/. Use small letters, "
            "digits and hyphens. It is fixed once someone has played.",
            "keyboard": "Type your alphabet as three rows of keys, one row a line, with no spaces. "
            "The game then uses only your own words, and takes any letters as a guess. Its pages "
            "are in the language chosen above. The first key of a row is on the left, and Hebrew "
            f"and Arabic words run from the right. {UNPLAYABLE_SCRIPTS} Nor can those with more "
            "than 52 characters, such as Chinese and Korean.",
            "members_only": "Each player gets a personal link, and you see results by name. "
            "Otherwise anyone with the address can play, and results are anonymous.",
            "tries": f"From {FEWEST_TRIES} to {MOST_TRIES}. A word that someone has guessed at "
            "keeps the tries that it has.",
            "guesses": "With any letters, a misspelling such as BECUASE gets its colours too. "
            "A phrase, or a length that has no dictionary, always takes any letters.",
            "days": "The other days have no daily word, and break nobody’s streak.",
            "kind": "A class refuses obscenities as guesses, as does any game of children’s words.",
            "challenges": "A player chooses a word, and sends a friend a link to it. Your own "
            "links and sets work either way.",
            "hide_table": "You still see it.",
            "contact": "Shown to someone who comes without a link, such as “Ms Lee”.",
        }
        error_messages = {
            "name": {"required": "An edition needs a name."},
            "slug": {"required": "An edition needs an address."},
            "tries": dict.fromkeys(["required", "invalid", "min_value", "max_value"], TRIES_RANGE),
            "days": {"required": "Choose at least one playing day."},
        }

    def clean_keyboard(self) -> str:
        return " ".join(self.cleaned_data["keyboard"].split())


class AddEditionForm(EditionForm):
    preset = forms.ChoiceField(
        label="Who is it for?",
        choices=[(key, f"{each.label}: {each.summary}") for key, each in editions.PRESETS.items()],
        initial="class",
        widget=forms.RadioSelect,
        help_text="You can change each of these rules later, under Settings.",
    )

    def __init__(self, data: QueryDict | None, language: str) -> None:
        super().__init__(data, initial={"language": language})
        self.fields["slug"].required = False
        self.fields["name"].required = True
        self.fields["name"].widget.attrs |= {"autofocus": True, "placeholder": "Year 3"}


class SettingsForm(DisplacingForm, ChangeEditionForm, EditionForm):
    class Meta(EditionForm.Meta):
        fields = [
            *EditionForm.Meta.fields,
            *["kind", "tries", "guesses", "pool", "days", "challenges", "hide_table", "contact"],
        ]

    def __init__(self, request: AdminRequest) -> None:
        edition = request.edition
        super().__init__(request, keyboard="\n".join(edition.keyboard.split()))
        self.fields["tries"].widget.attrs |= {"min": FEWEST_TRIES, "max": MOST_TRIES}
        self.fields["name"].required = not edition.is_main
        if edition.is_main:
            del self.fields["slug"]
            self.fields["name"].widget.attrs["placeholder"] = settings.SITE_NAME
        elif editions.is_played(edition):
            self.fields["slug"].widget.attrs["readonly"] = True
            self.fields["slug"].help_text = editions.SLUG_IS_FIXED
        self.is_language_fixed = editions.is_language_fixed(edition)
        if self.is_language_fixed:
            language = cast(forms.ChoiceField, self.fields["language"])
            language.choices = [(edition.language, edition.alphabet.name)]
            language.help_text = editions.LANGUAGE_IS_FIXED
            language.error_messages["invalid_choice"] = editions.LANGUAGE_IS_FIXED
            self.fields["keyboard"].help_text = (
                "You can still rearrange these letters."
                if editions.is_played(edition)
                else "You can rearrange these letters, and add more until someone has played."
            )

    def clean(self) -> None:
        super().clean()
        if days := self.cleaned_data.get("days"):
            self.ask_about(editions.loses_day(self.edition, Edition(days=days)), self.edition)

    def describe_change(self, name: str) -> str:
        field, value = self.fields[name], self.saved[name]
        if isinstance(field, forms.BooleanField):
            return f"“{self[name].label}” is now {value or 'off'}."
        labels = dict(getattr(field.widget, "choices", []))
        parts = value.split(",") if labels else [value]
        now = ", ".join(str(labels.get(part, part)) for part in parts)
        return f"“{self[name].label}” is now: {now or 'empty'}."
