"""Making invitations: a superuser's list of accounts, and a curator's for a colleague."""

from urllib.parse import urljoin

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext
from django.views.decorators.http import require_POST

from game import clock, history, invitations
from game.admin import access, pages
from game.admin.request import AdminRequest
from game.editions import curators
from game.invitations import Purpose
from game.models import Edition, Invitation


def accounts_view(request: AdminRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    if "invite" in request.POST:
        return _show_link(request, Purpose.CURATOR)
    if "reset" in request.POST:
        return _show_link(request, Purpose.PASSWORD, account=_account(request.POST["reset"]))
    if "allow" in request.POST:
        invitations.allow_making_editions(account := _account(request.POST["allow"]))
        messages.success(request, _("%(name)s can now make games.") % {"name": account})
        return redirect(request.path)
    if "cancel" in request.POST:
        _cancel(request, invitations.unused())
        return redirect(request.path)
    accounts = curators.accounts().prefetch_related("editions").order_by("username")
    makers = set(User.objects.with_perm(access.ADD_EDITION, backend=access.MODEL_BACKEND))
    rows = [(account, account in makers) for account in accounts]
    unused = invitations.unused().count()
    return pages.render(
        request, "admin/accounts/list.html", _("Accounts"), rows=rows, unused=unused
    )


@access.requires(access.MANAGE_CURATORS)
@require_POST
def invite_colleague_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    if "cancel" in request.POST:
        _cancel(request, invitations.unused().filter(edition=edition))
        return redirect(pages.admin_url(request, "game_colleagues"))
    history.record_edition(request.user, edition, gettext_noop("Invited a colleague."))
    return _show_link(request, Purpose.CURATOR, edition=edition)


def _account(username: str) -> User:
    return get_object_or_404(curators.accounts(), username=username)


def _cancel(request: AdminRequest, unused: QuerySet[Invitation]) -> None:
    count = unused.delete()[0]
    message = ngettext("Cancelled %(count)d link.", "Cancelled %(count)d links.", count)
    messages.success(request, message % {"count": count})


def _show_link(request: AdminRequest, purpose: Purpose, **fields: User | Edition) -> HttpResponse:
    """Not by a redirect, since the token is kept nowhere."""
    token = invitations.create(purpose, sender=request.user, **fields)
    path = f"{settings.SUB_PATH}/{invitations.PATH}{token}/"
    return pages.render(
        request,
        "admin/accounts/link.html",
        _("Send this link"),
        address=urljoin(settings.PUBLIC_URL or request.build_absolute_uri(), path),
        expires=clock.now() + invitations.LIFETIMES[purpose],
        account=fields.get("account"),
        joins=fields.get("edition"),
    )
