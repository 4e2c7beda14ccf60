"""The forms that make an edition and change its settings. `operations.editions` has the rules."""

from calendar import day_name
from typing import Any, cast

from django import forms
from django.conf import settings
from django.http import QueryDict

from game import editions
from game.admin.fields import AS_TYPED
from game.admin.seen_form import SeenForm
from game.models import Edition, Guesses, Pool
from game.models.editions import TRIES_RANGE, WEEKDAYS
from game.rules.languages import LANGUAGES
from game.rules.play import FEWEST_TRIES, MOST_TRIES

_DAY_NAMES = dict(zip(WEEKDAYS, day_name, strict=True))


class Weekdays(forms.CheckboxSelectMultiple):
    """Tick boxes for the one text in which an edition keeps its days."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.get(name, "")

    def format_value(self, value: Any) -> Any:
        return (value or "").split(",")


class EditionForm(forms.Form):
    name = forms.CharField(
        max_length=60,
        help_text="Players see it at the top of the game.",
        error_messages={"required": "An edition needs a name."},
    )
    slug = forms.CharField(
        label="Address",
        max_length=40,
        widget=forms.TextInput(AS_TYPED),
        help_text="The end of the link that players open, as in …/e/year-3/. Use small letters, "
        "digits and hyphens. It is fixed once someone has played.",
        error_messages={"required": "An edition needs an address."},
    )
    language = forms.ChoiceField(
        choices=[(code, language.name) for code, language in LANGUAGES.items()],
        help_text="Of the words and the players’ pages. It is fixed once you schedule a word.",
    )
    keyboard = forms.CharField(
        label="Keyboard rows",
        required=False,
        widget=forms.Textarea(AS_TYPED | {"rows": 3, "cols": 24}),
        help_text=(
            "Type your alphabet as three rows of keys, one row a line, with no spaces. The game "
            "then uses only your own words, and takes any letters as a guess. Its pages are in "
            "the language chosen above."
        ),
    )
    members_only = forms.BooleanField(
        required=False,
        help_text="Each player gets a personal link, and you see results by name. "
        "Otherwise anyone with the address can play, and results are anonymous.",
    )

    def clean_keyboard(self) -> str:
        return " ".join(self.cleaned_data["keyboard"].split())


class MakeForm(EditionForm):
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
        self.fields["name"].widget.attrs |= {"autofocus": True, "placeholder": "Year 3"}


class SettingsForm(SeenForm, EditionForm):
    tries = forms.IntegerField(
        widget=forms.NumberInput({"min": FEWEST_TRIES, "max": MOST_TRIES}),
        help_text=f"From {FEWEST_TRIES} to {MOST_TRIES}. A word that can be played already, "
        "today or by a link or set, keeps the tries that it has.",
        error_messages=dict.fromkeys(["required", "invalid"], TRIES_RANGE),
    )
    guesses = forms.ChoiceField(
        label="A guess can be",
        choices=Guesses.choices,
        widget=forms.RadioSelect,
        help_text="With any letters, a misspelling such as BECUASE gets its colours too. "
        "A phrase, or a length that has no dictionary, always takes any letters.",
    )
    pool = forms.ChoiceField(
        label="Empty days and practice use", choices=Pool.choices, widget=forms.RadioSelect
    )
    days = forms.CharField(
        label="Playing days",
        widget=Weekdays(choices=list(_DAY_NAMES.items())),
        help_text="The other days have no daily word, and break nobody’s streak.",
        error_messages={"required": "Choose at least one playing day."},
    )
    hide_table = forms.BooleanField(
        label="Hide the league table from members", required=False, help_text="You still see it."
    )
    contact = forms.CharField(
        label="Whom to ask",
        max_length=100,
        required=False,
        help_text="Shown to someone who comes without a link, such as “Ms Lee”.",
    )

    def __init__(self, data: QueryDict | None, edition: Edition) -> None:
        if data:
            data = data.copy()
            data["days"] = ",".join(data.getlist("days"))
        names = [name for name in self.base_fields if name != "seen"]
        if edition.is_main:
            names.remove("slug")
        held = {name: _as_sent(getattr(edition, name)) for name in names}
        held["keyboard"] = "\n".join(edition.keyboard.split())
        super().__init__(data, held, held)
        self.edition = edition
        self.is_language_fixed = editions.is_language_fixed(edition)
        if edition.is_main:
            del self.fields["slug"]
            self.fields["name"].required = False
            self.fields["name"].widget.attrs["placeholder"] = settings.SITE_NAME
        elif editions.is_played(edition):
            self.fields["slug"].widget.attrs["readonly"] = True
            self.fields["slug"].help_text = editions.SLUG_IS_FIXED
        if self.is_language_fixed:
            language = cast(forms.ChoiceField, self.fields["language"])
            language.choices = [(edition.language, edition.alphabet.name)]
            language.help_text = language.error_messages["invalid_choice"] = (
                editions.LANGUAGE_IS_FIXED
            )
            self.fields["keyboard"].help_text = "You can still rearrange these letters."

    def changes(self) -> dict[str, Any]:
        typed = {name: self.cleaned_data[name] for name in self.held}
        return {name: new for name, new in typed.items() if new != getattr(self.edition, name)}

    def _news_of(self, name: str) -> str:
        field, value = self.fields[name], self.held[name]
        if isinstance(field, forms.BooleanField):
            return f"“{self[name].label}” is now {value or 'off'}."
        labels = dict(getattr(field.widget, "choices", []))
        parts = value.split(",") if labels else [value]
        now = ", ".join(str(labels.get(part, part)) for part in parts)
        return f"“{self[name].label}” is now: {now or 'empty'}."


def _as_sent(value: object) -> str:
    """As a browser sends a box that holds this."""
    return ("on" if value else "") if isinstance(value, bool) else str(value)
