"""The page that an invitation opens. It is the admin's only page that needs no account."""

from typing import Any

from axes.utils import reset as end_lockout
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import SetPasswordForm, UserCreationForm
from django.db import IntegrityError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django_stubs_ext import StrOrPromise

from game import invitations
from game.admin import access, pages
from game.invitations import DeadLink, Purpose
from game.models import Invitation

TITLES: dict[str, StrOrPromise] = {
    Purpose.FIRST_ACCOUNT: gettext_lazy("Make the site’s first account"),
    Purpose.CURATOR: gettext_lazy("You are invited"),
    Purpose.PASSWORD: gettext_lazy("Choose a new password"),
}


@sensitive_post_parameters()
@never_cache
def accept_view(request: Any, token: str) -> HttpResponse:
    try:
        return _accept(request, token, invitations.find(token))
    except DeadLink:
        title = _("This link no longer works")
        return pages.render_error(request, 404, "admin/accounts/dead_link.html", title)


def _accept(request: Any, token: str, invitation: Invitation) -> HttpResponse:
    can_join = invitation.purpose == Purpose.CURATOR and request.user.is_staff
    if can_join and "join" in request.POST:
        invitations.accept(token, request.user)
        return _welcome(invitation)
    data, account = request.POST or None, invitation.account
    form: Any = SetPasswordForm(account, data) if account else UserCreationForm(data)
    if form.is_valid():
        try:
            # Hashing a password is slow, so it is done before the transaction.
            account = form.save(commit=False)
            invitations.accept(token, account)
        except IntegrityError:
            form.add_error("username", _("Someone has just taken that name. Choose another."))
        else:
            end_lockout(username=account.username)
            login(request, account, access.MODEL_BACKEND)
            messages.success(
                request, _("You are signed in. Your username is %(name)s.") % {"name": account}
            )
            return _welcome(invitation)
    shown = {"form": form, "invitation": invitation, "can_join": can_join}
    return pages.render(request, "admin/accounts/accept.html", TITLES[invitation.purpose], **shown)


def _welcome(invitation: Invitation) -> HttpResponse:
    edition = invitation.edition
    return redirect(pages.edition_admin_url(edition) if edition else "admin:index")
