"""Chat: how posting is going, and for a superuser its address."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.debug import sensitive_post_parameters

from game import history
from game.admin.request import AdminRequest
from members.admin import common
from members.chat import announcing, sending, wording
from members.models import Announcement, Chat


class AddressForm(forms.Form):
    address = forms.CharField(
        max_length=2000,
        # Never sent back, not even with an error.
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="The address of a Slack, Discord or Teams Workflows webhook, or any that Apprise "
        "knows, such as matrixs://user:password@host/#room. It is a secret, and is never shown "
        "again.",
    )

    def clean_address(self) -> str:
        if not sending.is_installed():
            raise ValidationError(sending.NOT_INSTALLED)
        if not sending.is_address(self.cleaned_data["address"]):
            raise ValidationError(sending.UNKNOWN_ADDRESS)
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
    return common.render(
        request,
        "chat.html",
        "Chat",
        form=form,
        # Without the address, so that no template can show it.
        chat=Chat.objects.filter(edition=edition).values("failure", "failed").first(),
        last=posted.order_by("-date").first(),
        sample=days and wording.post_for(edition, days[-1]),
        not_installed=not sending.is_installed() and sending.NOT_INSTALLED,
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
        messages.success(request, "Saved. Send a test message to see that it works.")
    elif "stop" in request.POST:
        announcing.forget_address(user, edition=edition)
        messages.success(request, "The address is forgotten, and nothing more will be posted.")
    elif not sending.is_installed():
        messages.error(request, sending.NOT_INSTALLED)
    elif (chat := announcing.chats().filter(edition=edition).first()) is None:
        messages.error(request, "Nothing was sent. It takes a members’ edition with an address.")
    elif "test" in request.POST:
        _send_test(request, chat)
    else:
        _post_now(request, chat)
    return True


def _send_test(request: AdminRequest, chat: Chat) -> None:
    text = wording.trial_post(chat.edition)
    [failure] = sending.send_all([sending.Post(chat.address, text)])
    if failure:
        messages.error(request, failure)
    else:
        messages.success(request, "The chat took the test message.")


def _post_now(request: AdminRequest, chat: Chat) -> None:
    outcomes = list(announcing.announce([chat]))
    for outcome in outcomes:
        day = history.day_name(outcome.day)
        if outcome.failure:
            messages.error(request, f"{day} was not posted.")
        else:
            messages.success(request, f"Posted {day}.")
    if not outcomes:
        messages.info(request, "No day is waiting to be posted.")
