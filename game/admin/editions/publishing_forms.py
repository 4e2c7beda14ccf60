"""The forms of Share and embed, and of Brand. Their fields are named as the edition's are."""

import base64
import re
from typing import Any

from django import forms
from django.core.validators import URLValidator

from game.admin.request import AdminRequest
from game.admin.seen_form import SeenForm
from game.editions import branding
from game.models import Edition
from game.rules.origins import read_origins


class AddressField(forms.CharField):
    """Takes example.org/games for https://example.org/games."""

    widget = forms.TextInput({"inputmode": "url", "spellcheck": "false", "class": "wide-field"})
    default_validators = [
        URLValidator(["https", "http"], message="Write an address like https://example.org/games.")
    ]

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_length=500, **options)

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        return f"https://{typed}" if typed and "://" not in typed else typed


class _EditionFieldsForm(SeenForm):
    def changes(self) -> dict[str, str]:
        """Not the boxes that were left alone, so that a colleague's change to those stands."""
        return {name: self.cleaned_data[name] for name in self.held if name not in self.untouched}

    def _news_of(self, name: str) -> str:
        return f"{self.fields[name].label}: now {self.held[name] or 'none'}."


class EmbeddingForm(_EditionFieldsForm):
    embed_from = forms.CharField(
        label="Sites that may frame it",
        required=False,
        max_length=20_000,
        widget=forms.Textarea({"rows": 3, "spellcheck": "false", "class": "wide-field"}),
        help_text=(
            "One a line: example.org, or paste the address of an article. www.example.org is a "
            "site of its own, and *.example.org is every site under example.org. * is any site."
        ),
    )
    page_address = AddressField(
        label="Your page for the daily",
        help_text="Optional. Readers who share the day’s result then link to this page.",
    )

    def __init__(self, request: AdminRequest, edition: Edition) -> None:
        held = {
            "embed_from": edition.embed_from.replace(" ", "\n"),
            "page_address": edition.page_address,
        }
        super().__init__(request.POST or None, held, held)

    def clean_embed_from(self) -> str:
        try:
            return read_origins(self.cleaned_data["embed_from"])
        except ValueError as fault:
            raise forms.ValidationError(str(fault)) from None


class BrandForm(_EditionFieldsForm):
    name = forms.CharField(label="Name", max_length=60)
    upload = forms.FileField(
        label="Logo",
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
        help_text="PNG, JPEG or WebP, up to 5 MB. A square one makes the best icon.",
    )
    remove_logo = forms.BooleanField(label="Remove the logo", required=False)
    accent = forms.CharField(
        label="Accent colour",
        required=False,
        widget=forms.TextInput({"size": 9, "placeholder": "None", "spellcheck": "false"}),
        help_text="Such as #1d4e89. It colours the header and main buttons, and never the tiles.",
    )
    home_address = AddressField(
        label="Link home", help_text="Optional. The logo and name then lead to this address."
    )
    # A browser empties the file box when the page comes back with a preview or an error.
    chosen_logo = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: AdminRequest, edition: Edition) -> None:
        held = {
            "name": str(edition),
            "accent": edition.accent,
            "home_address": edition.home_address,
        }
        super().__init__(request.POST or None, held, held)
        self.files = request.FILES
        # None leaves the logo as it is, and empty removes it.
        self.logo: bytes | None = None
        if not (edition.logo_digest or self.files or self.data.get("chosen_logo")):
            del self.fields["remove_logo"]

    def clean_accent(self) -> str:
        digits = self.cleaned_data["accent"].lower().removeprefix("#")
        if re.fullmatch("[0-9a-f]{3}", digits):
            digits = "".join(digit * 2 for digit in digits)
        if digits and not re.fullmatch("[0-9a-f]{6}", digits):
            raise forms.ValidationError("Write a colour like #1d4e89, or use the picker.")
        return f"#{digits}" if digits else ""

    def clean_chosen_logo(self) -> bytes:
        try:
            return base64.b64decode(self.cleaned_data["chosen_logo"])
        except ValueError:
            self.add_error("upload", "Choose the file again.")
            return b""

    def clean(self) -> None:
        upload, chosen = self.cleaned_data.get("upload"), self.cleaned_data.get("chosen_logo")
        try:
            if upload:
                self.logo = branding.read_logo(upload.read(branding.MOST_LOGO_BYTES + 1))
                self.data.pop("remove_logo", None)  # type: ignore[attr-defined]
            elif self.cleaned_data.get("remove_logo"):
                self.logo = b""
            elif chosen:
                self.logo = branding.read_logo(chosen)
        except ValueError as fault:
            self.add_error("upload", str(fault))
        self.data["chosen_logo"] = base64.b64encode(self.logo or b"").decode()  # type: ignore[index]
