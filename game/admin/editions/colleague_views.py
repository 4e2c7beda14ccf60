"""Who else curates this edition, and which of them owns it."""

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game import invitations
from game.admin import access, pages
from game.admin.fields import AS_TYPED
from game.admin.request import AdminRequest
from game.editions import curators
from game.models import Edition


class ColleagueForm(forms.Form):
    colleague = forms.CharField(
        label=gettext_lazy("Colleague"),
        max_length=254,
        widget=forms.TextInput(AS_TYPED),
        help_text=gettext_lazy(
            "The username that they sign in with, or their account’s e-mail address."
        ),
    )

    def clean_colleague(self) -> User:
        return curators.find_account(self.cleaned_data["colleague"])


@access.requires(access.MANAGE_CURATORS)
def colleagues_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    if "remove" in request.POST:
        return _remove(request, request.POST["remove"])
    if "owner" in request.POST:
        return _make_owner(request, request.POST["owner"])
    form = ColleagueForm(request.POST or None)
    if form.is_valid():
        colleague = form.cleaned_data["colleague"]
        if curators.add(edition, colleague, request.user):
            told = _("Added %(name)s, who will find it on signing in.")
        else:
            told = _("%(name)s is a colleague already.")
        messages.success(request, told % {"name": colleague})
        return redirect(request.path)
    unused = invitations.unused().filter(edition=edition).count()
    listed = edition.curators.order_by("username")
    in_group = curators.accounts().filter(groups__name=curators.GROUP_NAME).exclude(pk__in=listed)
    return pages.render(
        request,
        "admin/editions/colleagues.html",
        _("Colleagues"),
        form=form,
        listed=listed,
        others=in_group.order_by("username") if edition.is_main else [],
        unused=unused,
    )


def _colleague(edition: Edition, username: str) -> User | None:
    return next((each for each in edition.curators.all() if each.username == username), None)


def _remove(request: AdminRequest, username: str) -> HttpResponse:
    edition, user = request.edition, request.user
    colleague = _colleague(edition, username)
    if colleague is None:
        told = ngettext("They had been removed already.", "They had been removed already.", 1)
        messages.info(request, told)
        return redirect(request.path)
    try:
        curators.remove(edition, colleague, user)
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
    else:
        messages.success(
            request, _("Removed %(name)s from %(game)s.") % {"name": colleague, "game": edition}
        )
    return redirect(
        request.path if access.curated_by(user).contains(edition) else url_after_leaving(user)
    )


def _make_owner(request: AdminRequest, username: str) -> HttpResponse:
    edition = request.edition
    colleague = _colleague(edition, username)
    if colleague is None:
        messages.error(request, _("They are no longer a colleague here."))
        return redirect(request.path)
    # After a first click, the former owner has no right to a second.
    if colleague.pk != edition.owner_id:
        access.check(request, access.OWN_EDITION)
    try:
        curators.make_owner(edition, colleague, request.user)
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
    else:
        messages.success(
            request,
            _("The owner of %(game)s is now %(name)s.") % {"name": colleague, "game": edition},
        )
    return redirect(request.path)


def url_after_leaving(user: User) -> str:
    """Where someone goes who no longer has the edition that they were in."""
    others = access.editions_of(user)
    first = others.first() or Edition.objects.earliest("pk")
    return pages.edition_admin_url(first, "game_editions" if len(others) > 1 else "index")
