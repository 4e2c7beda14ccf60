"""The list of members: adding names to it, and removing them."""

from collections import Counter
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Max
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import ngettext

from game.admin import pages
from game.admin.request import AdminRequest
from game.rules.languages import Language
from game.rules.wordlist import limits
from game.rules.wordlist.errors import UnreadableList
from members import name_lists, roster
from members.admin import common
from members.models import Game


class NamesForm(forms.Form):
    names = forms.CharField(
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 12, "cols": 40, "class": "prose", "spellcheck": "false"}),
        help_text="One name a line, or a column from a spreadsheet. First names are enough.",
    )
    file = forms.FileField(
        label="Or choose a file", required=False, help_text="Plain text, CSV or .xlsx."
    )

    def __init__(self, language: Language, *sent: Any) -> None:
        super().__init__(*sent)
        self.language = language
        self.listed: list[str] = []

    def clean(self) -> None:
        if self.errors:
            return
        pasted, file = self.cleaned_data["names"], self.cleaned_data["file"]
        try:
            limits.check_size(len(pasted))
            self.listed = name_lists.read_text(pasted)
            if file:
                self.listed += name_lists.read_file(file.read(limits.MAX_BYTES + 1), self.language)
        except UnreadableList as fault:
            raise ValidationError(str(fault)) from None
        if not self.listed:
            raise ValidationError("Paste some names, or choose a file that has some.")


@common.requires(common.MANAGE)
def roster_view(request: AdminRequest) -> HttpResponse:
    page = common.page_of(request, common.chosen(request))
    return common.render_tab(request, "roster.html", "Members", page=page)


@common.requires(common.MANAGE)
def add_view(request: AdminRequest) -> HttpResponse:
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = NamesForm(request.edition.alphabet, *sent)
    if form.is_valid():
        try:
            return _add(request, form.listed)
        except ValidationError as faults:
            form.add_error(None, "Nobody was added. Put these right, and send the list again.")
            form.add_error("names", faults)
    return common.render_tab(request, "add.html", "Add names", form=form)


def _add(request: AdminRequest, names: list[str]) -> HttpResponse:
    before = set(common.members(request).approved().values_list("pk", flat=True))
    listed = Counter(roster.add(names, request.user, edition=request.edition))
    new = [member.pk for member in listed if member.pk not in before]
    if new:
        message = ngettext("Added {:,} member.", "Added {:,} members.", len(new))
        messages.success(request, message.format(len(new)))
    if old := [member.name for member in listed if member.pk in before]:
        messages.info(
            request, f"Members already, whose links stay as they are: {pages.some_of(old)}."
        )
    if twice := [member.name for member, times in listed.items() if times > 1]:
        messages.warning(
            request,
            f"Listed more than once, and given one link: {pages.some_of(twice)}. "
            "If two people share a name, add the second with an initial.",
        )
    query = f"?since={min(new)}" if new and before else ""
    return redirect(pages.admin_url(request, "game_members_links") + query)


@common.requires(common.MANAGE)
def remove_view(request: AdminRequest) -> HttpResponse:
    back = pages.admin_url(request, "game_members")
    if "everyone" in request.GET:
        # Pinned in the address, so that whoever is added after the page was read stays.
        newest = common.members(request).aggregate(newest=Max("pk", default=0))["newest"]
        return redirect(f"{request.path}?until={newest}")
    if not request.GET.keys() & {"member", "until"}:
        messages.warning(request, "Tick the members to remove first.")
        return redirect(back)
    going = common.chosen(request)
    if going and request.method != "POST":
        title = ngettext("Remove {name}?", "Remove {count:,} members?", len(going))
        return common.render(
            request,
            "remove.html",
            title.format(name=going[0], count=len(going)),
            going=going,
            games=Game.objects.filter(member__in=going).count(),
        )
    edition, ids = request.edition, [member.pk for member in going]
    if count := roster.remove(ids, request.user, edition=edition):
        message = ngettext(
            "Removed {:,} member and all their games.",
            "Removed {:,} members and all their games.",
            count,
        )
        messages.success(request, message.format(count))
    else:
        messages.info(request, "They had been removed already.")
    return redirect(back if common.has_members(edition) else pages.admin_url(request, "index"))
