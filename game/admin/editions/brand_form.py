"""The form of an edition's name, logo, colour and link home."""

import base64
import re

from django import forms
from django.utils.translation import gettext_lazy as _

from game.admin.editions.forms import ChangeEditionForm
from game.admin.fields import WebAddressField
from game.admin.request import AdminRequest
from game.editions import branding
from game.models import Edition

BAD_COLOUR = _("Write a colour like #1d4e89, or use the picker.")


class BrandForm(ChangeEditionForm):
    upload = forms.FileField(
        label=_("Logo"),
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
        help_text=_("PNG, JPEG or WebP, up to 5 MB. A square one makes the best icon."),
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)
    # A browser empties the file box when the page comes back with a preview or an error.
    chosen_logo = forms.CharField(required=False, widget=forms.HiddenInput)

    field_order = ["name", "upload", "remove_logo", "accent", "home_address"]

    class Meta:
        model = Edition
        fields = ["name", "accent", "home_address"]
        field_classes = {"home_address": WebAddressField}
        widgets = {
            "accent": forms.TextInput(
                {"size": 9, "spellcheck": "false", "data-picker-label": _("Pick the accent colour")}
            )
        }
        help_texts = {
            "accent": _(
                "Such as #1d4e89. It colours the header and main buttons, and never the tiles."
            ),
            "home_address": _("Optional. The logo and name then lead to this address."),
        }
        error_messages = {"accent": {"max_length": BAD_COLOUR}}

    def __init__(self, request: AdminRequest) -> None:
        super().__init__(request, name=str(request.edition))
        self.fields["name"].required = True
        # It would silently cut a pasted colour that has a space before it.
        del self.fields["accent"].widget.attrs["maxlength"]
        # None leaves the logo as it is, and empty removes it.
        self.logo: bytes | None = None
        self.lists([self.edition.logo_digest])
        if not (self.edition.logo_digest or self.files or self.data.get("chosen_logo")):
            del self.fields["remove_logo"]

    def clean_accent(self) -> str:
        digits = self.cleaned_data["accent"].lower().removeprefix("#")
        if re.fullmatch("[0-9a-f]{3}", digits):
            digits = "".join(digit * 2 for digit in digits)
        if digits and not re.fullmatch("[0-9a-f]{6}", digits):
            raise forms.ValidationError(BAD_COLOUR)
        return f"#{digits}" if digits else ""

    def clean_chosen_logo(self) -> bytes:
        try:
            return base64.b64decode(self.cleaned_data["chosen_logo"])
        except ValueError:
            self.add_error("upload", _("Choose the file again."))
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
        self.has_unlisted &= self.logo is not None
        if self.has_unlisted and not self.errors:
            self.add_error(
                None, _("Not saved yet: someone changed the logo. Save again to replace it.")
            )
        self.data["chosen_logo"] = base64.b64encode(self.logo or b"").decode()  # type: ignore[index]
