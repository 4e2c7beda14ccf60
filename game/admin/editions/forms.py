"""The forms that make an edition and change its settings. `game.editions` does the saving."""

from copy import copy
from typing import Any, cast

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils import dates
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game import editions
from game.admin.calendar.displacing import DisplacingForm
from game.admin.conflicts import ConflictForm
from game.admin.fields import AS_TYPED
from game.admin.request import AdminRequest
from game.clock import zone_choices, zone_label
from game.models import Edition
from game.models.editions import TRIES_RANGE, WEEKDAYS, EditionKind
from game.rules.languages import LANGUAGES, UNPLAYABLE_SCRIPTS
from game.rules.play import FEWEST_TRIES, MOST_TRIES
from game.rules.words import MAX_TRIES


def _zone_choices() -> list[tuple[str, str]]:
    own = gettext("The site’s (%(zone)s)") % {"zone": zone_label(settings.TIME_ZONE)}
    return [("", own), *zone_choices()]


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
        field, value = self.fields[name], self.saved[name]
        if isinstance(field, forms.BooleanField):
            told = gettext("“%(name)s” is now on.") if value else gettext("“%(name)s” is now off.")
            return told % {"name": self[name].label}
        labels = dict(getattr(field.widget, "choices", []))
        parts = value.split(",") if labels else [value]
        now = ", ".join(str(labels.get(part, part)) for part in parts)
        told = (
            gettext("“%(name)s” is now: %(value)s.") if now else gettext("“%(name)s” is now empty.")
        )
        return told % {"name": self[name].label, "value": now}


class EditionForm(forms.ModelForm[Edition]):
    language = forms.ChoiceField(
        label=_("Language"),
        choices=[(code, _(language.name)) for code, language in LANGUAGES.items()],
        help_text=_("Of the words and the players’ pages. It is fixed once you schedule a word."),
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=_zone_choices,
        required=False,
        help_text=_("Each day begins at midnight there."),
    )

    class Meta:
        model = Edition
        fields = ["name", "slug", "language", "keyboard", "time_zone", "tries", "members_only"]
        labels = {
            "kind": _("Who is it for?"),
            "challenges": _("Players can challenge each other"),
            "keyboard": _("Keyboard rows"),
            "guesses": _("A guess can be"),
            "pool": _("Empty days and practice use"),
            "days": _("Playing days"),
            "members_only": _("Only people I name can play"),
            "hide_table": _("Hide the league table from players"),
        }
        widgets = {
            "slug": forms.TextInput(AS_TYPED),
            "keyboard": forms.Textarea(AS_TYPED | {"rows": 3, "cols": 24}),
            "kind": forms.RadioSelect,
            "guesses": forms.RadioSelect,
            "pool": forms.RadioSelect,
            "days": WeekdaysWidget(
                choices=list(zip(WEEKDAYS, dates.WEEKDAYS.values(), strict=True))
            ),
        }
        help_texts = {
            "name": _("Players see it at the top of the game."),
            "slug": _(
                "The end of the link that players open, as in …/e/year-3/. Use small letters, "
                "digits and hyphens. It is fixed once someone has played."
            ),
            "keyboard": format_lazy(
                "{} {} {}",
                _(
                    "Type your alphabet as three rows of keys, one row a line, with no spaces. The "
                    "game then uses only your own words, and takes any letters as a guess. Its "
                    "pages are in the language chosen above. The first key of a row is on the "
                    "left, and Hebrew and Arabic words run from the right."
                ),
                _(UNPLAYABLE_SCRIPTS),
                _(
                    "Scripts with more than 52 characters, such as Chinese and Korean, "
                    "cannot be played."
                ),
            ),
            "members_only": _(
                "Each player gets a personal link, and you see results by name. "
                "Otherwise anyone with the address can play, and results are anonymous."
            ),
            "tries": _("How many guesses a player has for each word."),
            "guesses": _(
                "With any letters, a misspelt word gets its colours too. "
                "A phrase, or a length that has no dictionary, always takes any letters."
            ),
            "days": _("The other days have no daily word, and break nobody’s streak."),
            "kind": _(
                "This chooses your menu, and leaves the rules below as they are. In a class, "
                "pupils get a simpler page, obscenities are refused, and you see the coming words."
            ),
            "challenges": _(
                "A player chooses a word, and sends a friend a link to it. Your own links and "
                "lists work either way."
            ),
            "hide_table": _("You still see it."),
            "contact": _("Shown to someone who comes without a link, such as “Ms Lee”."),
        }
        error_messages = {
            "name": {"required": _("A game needs a name.")},
            "slug": {"required": _("A game needs an address.")},
            "tries": dict.fromkeys(["required", "invalid", "min_value", "max_value"], TRIES_RANGE),
            "days": {"required": _("Choose at least one playing day.")},
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["tries"].widget.attrs |= {"min": FEWEST_TRIES, "max": MOST_TRIES}

    def clean_keyboard(self) -> str:
        return " ".join(self.cleaned_data["keyboard"].split())


class AddEditionForm(EditionForm):
    preset = forms.ChoiceField(
        label=_("Who is it for?"),
        choices=EditionKind,
        initial=EditionKind.CLASS,
        widget=forms.RadioSelect,
        help_text=_(
            "A class, an office and a club play from Monday to Friday. Settings can change that."
        ),
    )
    # From suggest-address.js, which can spell a Russian or Greek name in Latin letters.
    suggested_slug = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, language: str) -> None:
        super().__init__(data, initial={"language": language})
        self.fields["slug"].required = self.fields["tries"].required = False
        self.fields["name"].required = True
        self.fields["name"].widget.attrs |= {"autofocus": True, "placeholder": gettext("Year 3")}

    def clean_tries(self) -> int:
        tries: int | None = self.cleaned_data["tries"]
        return MAX_TRIES if tries is None else tries


class SettingsForm(DisplacingForm, ChangeEditionForm, EditionForm):
    class Meta(EditionForm.Meta):
        fields = [
            *EditionForm.Meta.fields,
            *["kind", "guesses", "pool", "days", "challenges", "hide_table", "contact"],
        ]

    def __init__(self, request: AdminRequest) -> None:
        edition = request.edition
        super().__init__(request, keyboard="\n".join(edition.keyboard.split()))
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
            language.choices = [(edition.language, gettext(edition.alphabet.name))]
            language.help_text = editions.LANGUAGE_IS_FIXED
            language.error_messages["invalid_choice"] = editions.LANGUAGE_IS_FIXED
            self.fields["keyboard"].help_text = (
                gettext("You can still rearrange these letters.")
                if editions.is_played(edition)
                else gettext(
                    "You can rearrange these letters, and add more until someone has played."
                )
            )

    def clean(self) -> None:
        super().clean()
        if days := self.cleaned_data.get("days"):
            self.ask_about(editions.loses_day(self.edition, Edition(days=days)), self.edition)
