"""Notices that a colleague saved something after this page was rendered.

A form carries digests of what was saved and of what its inputs showed. They are keyed, because a
page must not hold a hidden word, and a word is easily found from its plain hash.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from django import forms
from django.forms.utils import pretty_name
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from game.admin.fields import ProseField, tidy


class ConflictForm(forms.Form):
    """Mixes into a ModelForm too. Call `compare` before validating or rendering it."""

    seen = forms.CharField(label="", required=False, widget=forms.HiddenInput)
    has_unlisted = False

    def compare(self, saved: Mapping[str, Any], *, hidden: bool = False) -> None:
        """Compare the values in the database, by field name, with those that the page was made of.

        Inputs that the curator left alone take the saved value, so they undo nobody's work. With
        `hidden`, inputs start empty. A script sends no `seen`, and so meets no conflict.
        """
        self.saved = {name: _as_sent(value) for name, value in saved.items()}
        self.shown = dict.fromkeys(saved, "") if hidden else self.saved
        self.initial = {**self.initial, **({} if hidden else saved), "seen": self._digests()}
        self.unedited: list[str] = []
        self.changed_by_others: list[str] = []
        for name, field in self.fields.items():
            if isinstance(field, ProseField):
                field.saved = self.saved.get(name, "")
        data: Any = copy(self.data)
        self.data = data
        seen = self._sent = set(data.get(self.add_prefix("seen"), "").split())
        self.is_from_page = bool(seen)
        # Sent again, the form then saves: the curator has been told.
        data[self.add_prefix("seen")] = self.initial["seen"]
        for name in saved if seen else []:
            sent = ",".join(data.getlist(self.add_prefix(name)))
            if _field_digest("shown", name, sent) in seen:
                self.unedited.append(name)
                data[self.add_prefix(name)] = self.shown[name]
            elif tidy(sent) == tidy(self.saved[name]):
                continue  # The same edit twice is no conflict.
            if _field_digest("saved", name, self.saved[name]) not in seen:
                self.changed_by_others.append(name)

    def _digests(self) -> str:
        versions = {"saved": self.saved, "shown": self.shown}
        digests = (
            _field_digest(kind, name, text)
            for kind, texts in versions.items()
            for name, text in texts.items()
        )
        # Never empty, which is what a script sends.
        return " ".join(digests) or "-"

    def lists(self, items: Iterable[object]) -> None:
        """The page lists these, as what the form will destroy or move. Call it after `compare`.

        The form does not save until it comes from a page that listed them all.
        """
        digests = [digest("listed", item) for item in items]
        self.has_unlisted = self.is_from_page and not self._sent.issuperset(digests)
        self.initial["seen"] = " ".join([self._digests(), *digests])
        self.data[self.add_prefix("seen")] = self.initial["seen"]  # type: ignore[index]

    def can_save(self) -> bool:
        return self.is_valid() and not self.conflicts and not self.has_unlisted

    @cached_property
    def changed_data(self) -> list[str]:
        # Django would count a text as changed if a browser merely tidies its line ends.
        return [name for name in super().changed_data if name not in self.unedited]

    @property
    def changed_by_both(self) -> list[str]:
        return [name for name in self.changed_by_others if name not in self.unedited]

    @property
    def conflicts(self) -> list[str]:
        """What a colleague changed, in sentences that name nothing hidden."""
        return [self.describe_change(name) for name in self.changed_by_others]

    def describe_change(self, name: str) -> str:
        saved, field = self.saved[name], self.fields.get(name)
        if not saved:
            # Translators: The label is that of a box in a form, such as Clue.
            told = _("%(label)s: now empty.")
        elif not self.shown[name]:
            told = _("%(label)s: changed, and hidden here.")
        else:
            told = _("%(label)s: now %(value)s.")
        label = (field and field.label) or _(pretty_name(name))
        return told % {"label": label, "value": saved.upper() if name == "word" else f"“{saved}”"}


def confirmation(request: HttpRequest, items: Iterable[object]) -> ConflictForm:
    """The form of a page that lists these, and asks whether to delete them."""
    form = ConflictForm(request.POST if request.method == "POST" else None)
    form.compare({})
    form.lists(items)
    return form


def _as_sent(value: object) -> str:
    """As a browser sends an input that holds this."""
    if isinstance(value, bool):
        return "on" if value else ""
    return "" if value is None else str(value)


def digest(*values: object) -> str:
    """What a page may carry in place of these values. A list's preview uses it for its plan."""
    return salted_hmac(__name__, ascii(values), algorithm="sha256").hexdigest()[:16]


def _field_digest(kind: str, name: str, text: str) -> str:
    return digest(kind, name, tidy(text))
