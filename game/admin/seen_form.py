"""A form that knows what its page showed, so that one left open undoes no colleague's work."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.crypto import salted_hmac

from game.admin.fields import ProseField, tidy


class SavedMeanwhile(Exception):
    def __init__(self) -> None:
        super().__init__("Someone else saved at the same moment. Save again to see their change.")


class SeenForm(forms.Form):
    """`held` is what the site holds for each field now, and `shown` what a fresh box shows of it.

    Boxes that the curator left alone catch up with the site. `overtaken` names the fields that have
    changed since the page was drawn. A script sends no `seen`, and is taken at its word.
    """

    # Keyed digests, since the page must not hold a hidden word.
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, held: Mapping[str, str], shown: Mapping[str, str]) -> None:
        boxes = {name: shown.get(name, "") for name in held}
        now = " ".join(
            f"{_mark('held', name, held[name])} {_mark('box', name, boxes[name])}" for name in held
        )
        super().__init__(data and data.copy(), initial=boxes | {"seen": now})
        self.held = held
        self.overtaken: list[str] = []
        self.untouched: list[str] = []
        for name, field in self.fields.items():
            if isinstance(field, ProseField):
                field.held = held.get(name, "")
        seen = self.data.get("seen", "").split()
        self.is_from_page = bool(seen)
        if self.is_from_page:
            self.data["seen"] = now  # type: ignore[index]
            for name in held:
                if _mark("held", name, held[name]) not in seen:
                    self.overtaken.append(name)
                if _mark("box", name, self.data.get(name, "")) in seen:
                    self.untouched.append(name)
                    self.data[name] = boxes[name]  # type: ignore[index]

    def is_ready(self) -> bool:
        return self.is_valid() and not self.news

    @property
    def news(self) -> list[str]:
        """What a colleague changed, in sentences that name nothing hidden."""
        return [self._news_of(name) for name in self.overtaken]

    def _news_of(self, name: str) -> str:
        if not self.held[name]:
            return f"The {name} was removed."
        if not self.initial[name]:
            return f"There is a new {name}, which is hidden."
        value = self.held[name].upper() if name == "word" else f"“{self.held[name]}”"
        return f"The {name} is now {value}."


def _mark(kind: str, name: str, text: str) -> str:
    return salted_hmac(__name__, f"{kind} {name} {tidy(text)}", algorithm="sha256").hexdigest()[:12]
