"""The forms of Share and embed."""

from django import forms
from django.utils.translation import gettext_lazy as _

from game.admin.editions.forms import ChangeEditionForm
from game.admin.fields import WebAddressField
from game.admin.request import AdminRequest
from game.models import Edition
from game.rules.origins import MOST_TYPED


class EmbeddingForm(ChangeEditionForm):
    # The model's has no limit on its length.
    embed_from = forms.CharField(
        label=_("Sites that may show it"),
        required=False,
        max_length=MOST_TYPED,
        widget=forms.Textarea({"rows": 3, "spellcheck": "false", "class": "wide-field"}),
        help_text=_(
            "One a line: example.org, or paste the address of an article. www.example.org is a "
            "site of its own, and *.example.org is every site under example.org. * is any site."
        ),
    )

    class Meta:
        model = Edition
        fields = ["embed_from", "page_address"]
        field_classes = {"page_address": WebAddressField}
        labels = {"page_address": _("Your page for the daily")}
        help_texts = {
            "page_address": _(
                "Optional. Readers who share the day’s result then link to this page."
            )
        }

    def __init__(self, request: AdminRequest) -> None:
        super().__init__(request, embed_from=request.edition.embed_from.replace(" ", "\n"))


class LookForm(forms.Form):
    """Each field is a `data-` attribute of the script. Nothing is saved."""

    theme = forms.ChoiceField(
        label=_("Theme"),
        required=False,
        choices=[("", _("Match my page")), ("light", _("Light")), ("dark", _("Dark"))],
    )
    header = forms.ChoiceField(
        # Translators: The strip at the top of the game, with its name.
        label=_("Header"),
        required=False,
        choices=[("", _("Show the game’s name")), ("off", _("None: my page has a heading"))],
    )
