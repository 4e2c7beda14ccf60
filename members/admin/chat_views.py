"""Chat: how posting is going, and for a superuser its address."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters

from game.admin.request import AdminRequest
from game.i18n import day_name
from members.admin import common
from members.chat import announcing, sending, wording
from members.models import Announcement, Chat


class AddressForm(forms.Form):
    address = forms.CharField(
        max_length=2000,
        # Never sent back, not even with an error.
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        label=gettext_lazy("Address"),
        help_text=gettext_lazy(
            "A Slack, Discord or Teams Workflows webhook, or any address that Apprise knows, such "
            "as matrixs://user:password@host/#room. It is a secret, and is never shown again."
        ),
    )

    def clean_address(self) -> str:
        if not sending.is_installed():
            raise ValidationError(_(sending.NOT_INSTALLED))
        if not sending.is_address(self.cleaned_data["address"]):
            raise ValidationError(_(sending.UNKNOWN_ADDRESS))
        return str(self.cleaned_data["address"])


@sensitive_post_parameters("address")
@common.requires(common.MANAGE)
def chat_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    form = AddressForm(request.POST if "address" in request.POST else None)
    if request.method == "POST" and _act(request, form):
        return redirect(request.path)
    days = announcing.closed_days(edition)
    posted = Announcement.objects.filter(edition=edition, posted__isnull=False)
    # Without the address, so that no template can show it.
    chat = Chat.objects.filter(edition=edition).values("failure", "failed").first()
    return common.render(
        request,
        "chat.html",
        _("Chat"),
        form=form,
        chat=chat,
        failure=chat and sending.translated(chat["failure"]),
        last=posted.order_by("-date").first(),
        sample=days and wording.post_for(edition, days[-1]),
        not_installed=not sending.is_installed() and _(sending.NOT_INSTALLED),
        has_url=bool(settings.PUBLIC_URL),
    )


def _act(request: AdminRequest, form: AddressForm) -> bool:
    """Returns False if the form has a fault to show."""
    user, edition = request.user, request.edition
    if not user.is_superuser and request.POST.keys() & {"address", "stop"}:
        raise PermissionDenied
    if form.is_bound:
        if not form.is_valid():
            return False
        announcing.set_address(form.cleaned_data["address"], user, edition=edition)
        messages.success(request, _("Saved. Send a test message to see that it works."))
    elif "stop" in request.POST:
        announcing.forget_address(user, edition=edition)
        messages.success(request, _("The address is forgotten, and nothing more will be posted."))
    elif not sending.is_installed():
        messages.error(request, _(sending.NOT_INSTALLED))
    elif (chat := announcing.chats().filter(edition=edition).first()) is None:
        messages.error(
            request,
            _("Nothing was sent. It needs a chat’s address, and players’ names."),
        )
    elif "test" in request.POST:
        _send_test(request, chat)
    else:
        _post_now(request, chat)
    return True


def _send_test(request: AdminRequest, chat: Chat) -> None:
    text = wording.trial_post(chat.edition)
    [failure] = sending.send_all([sending.Post(chat.address, text)])
    if failure:
        messages.error(request, sending.translated(failure))
    else:
        messages.success(request, _("The chat took the test message."))


def _post_now(request: AdminRequest, chat: Chat) -> None:
    outcomes = list(announcing.announce([chat]))
    for outcome in outcomes:
        day = day_name(outcome.day)
        if outcome.failure:
            messages.error(request, _("%(day)s was not posted.") % {"day": day})
        else:
            messages.success(request, _("Posted %(day)s.") % {"day": day})
    if not outcomes:
        messages.info(request, _("No day is waiting to be posted."))
