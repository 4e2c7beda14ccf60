"""The page that an invitation opens. It is the admin's only page that needs no account."""

from typing import Any

from axes.utils import reset as end_lockout
from django.contrib import admin, messages
from django.contrib.auth import login
from django.contrib.auth.forms import SetPasswordForm, UserCreationForm
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from game import invitations
from game.admin import access, pages
from game.invitations import DeadLink, Purpose
from game.models import Invitation

TITLES = {
    Purpose.FIRST_ACCOUNT: gettext_lazy("Make the site’s first account"),
    Purpose.CURATOR: gettext_lazy("You are invited"),
    Purpose.PASSWORD: gettext_lazy("Choose a new password"),
}


@sensitive_post_parameters()
@never_cache
def accept_view(request: HttpRequest, token: str) -> HttpResponse:
    try:
        return _accept(request, token, invitations.find(token))
    except DeadLink:
        return _render(request, "dead_link.html", _("This link no longer works"), status=404)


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
    title = str(TITLES[Purpose(invitation.purpose)])
    return _render(
        request, "accept.html", title, form=form, invitation=invitation, can_join=can_join
    )


def _welcome(invitation: Invitation) -> HttpResponse:
    edition = invitation.edition
    return redirect(pages.edition_admin_url(edition) if edition else "admin:index")


def _render(
    request: HttpRequest, template: str, title: str, status: int = 200, **context: Any
) -> HttpResponse:
    context |= admin.site.each_context(request) | {"title": title}
    return TemplateResponse(request, f"admin/accounts/{template}", context, status=status)
