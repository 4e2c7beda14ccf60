"""Chat: its address and hour, and how posting is going."""

from collections.abc import Callable
from threading import Lock
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters

from game import clock
from game.admin.conflicts import ConflictForm
from game.admin.request import AdminRequest
from game.i18n import day_name
from game.models import Edition
from members.admin import common
from members.chat import announcing, connecting, sending, timetable, webhooks, wording
from members.models import Announcement, Chat

# By each edition's key. So a chat that hangs holds one of a worker's threads, however many ask.
_sending: dict[int, Lock] = {}


class ChatForm(ConflictForm):
    address = forms.CharField(
        max_length=2000,
        # Never sent back, not even with an error.
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        label=gettext_lazy("Webhook address"),
    )
    hour = forms.TypedChoiceField(
        choices=[(hour, f"{hour:02}:00") for hour in range(24)],
        coerce=int,
        required=False,
        empty_value=None,
        label=gettext_lazy("Post at"),
    )

    def __init__(self, request: AdminRequest, chat: Chat | None) -> None:
        super().__init__(request.POST if request.POST.keys() & {"address", "hour"} else None)
        self.is_superuser = request.user.is_superuser
        self.compare({"hour": chat.hour if chat else timetable.suggested_hour(request.edition)})
        advice = [
            _("Leave this empty to keep the address.")
            if chat
            else _("It is a secret, and is never shown again.")
        ]
        if self.is_superuser:
            # Translators: Apprise is a program's name.
            advice.append(_("You may also give any address that Apprise knows."))
        self.fields["address"].required = chat is None
        self.fields["address"].help_text = " ".join(advice)
        self.fields["hour"].help_text = _hour_advice(request.edition)

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if not address or webhooks.service_of(address):
            return address
        if not self.is_superuser:
            raise ValidationError(
                _(
                    "Paste one whole webhook address from Slack, Discord, Microsoft Teams or "
                    "Google Chat. For any other chat, ask whoever runs the site."
                )
            )
        if not sending.is_address(address):
            raise ValidationError(_(sending.UNKNOWN_ADDRESS))
        return address


def _hour_advice(edition: Edition) -> str:
    advice = [_("Time zone: %(zone)s.") % {"zone": edition.clock.label}]
    if edition.has_team_clocks and edition.teams.exists():
        ready = _("The last team’s day closes at %(time)s. An earlier hour posts a day later.")
        closes = timetable.closing_time(edition, edition.clock.today())
        advice.append(ready % {"time": f"{closes:%H:%M}"})
    return " ".join(advice)


@sensitive_post_parameters("address")
@common.requires(common.MANAGE)
def chat_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    chat = Chat.objects.filter(edition=edition).select_related("edition").first()
    form = ChatForm(request, chat)
    if request.method == "POST" and (not form.is_bound or form.can_save()):
        _act(request, form)
        return redirect(request.path)
    days = timetable.closed_days(edition, clock.now())
    return common.render(
        request,
        "chat.html",
        _("Chat"),
        form=form,
        chat=chat and _status(chat),
        sample=days and wording.post_for(edition, days[-1]),
        has_url=bool(settings.PUBLIC_URL),
    )


def _status(chat: Chat) -> dict[str, Any]:
    """Without the address, so that no template can show it."""
    now, service = clock.now(), webhooks.service_of(chat.address)
    posted = Announcement.objects.filter(edition=chat.edition, posted__isnull=False)
    is_posting = announcing.chats().filter(pk=chat.pk).exists()
    hour, day = (is_posting and timetable.next_post(chat, now)) or (None, None)
    is_refused = chat.failure not in ("", sending.UNCONFIRMED)
    return {
        "service": service and service.name,
        "failure": is_refused and sending.translated(chat.failure),
        "failed": chat.failed,
        "unconfirmed": list(announcing.unconfirmed(chat.edition)),
        "last": posted.order_by("date").last(),
        "next_day": day,
        "next_hour": hour if hour and hour > now else None,
    }


def _act(request: AdminRequest, form: ChatForm) -> None:
    user, edition = request.user, request.edition
    if form.is_bound:
        address, hour = form.cleaned_data["address"], form.cleaned_data["hour"]
        connecting.save(address, hour, user, edition=edition)
        told = _("Saved. Send a test message to see that it works.") if address else _("Saved.")
        messages.success(request, told)
    elif "stop" in request.POST:
        connecting.forget_address(user, edition=edition)
        messages.success(request, _("The address is forgotten, and nothing more will be posted."))
    elif "arrived" in request.POST:
        announcing.mark_arrived(_shown_unconfirmed(request), edition=edition)
    else:
        _send(request, _send_test if "test" in request.POST else _post_now)


def _shown_unconfirmed(request: AdminRequest) -> QuerySet[Announcement]:
    """Those that the page showed, so that a second click leaves the first one's claims alone."""
    rows, shown = announcing.unconfirmed(request.edition), request.POST.getlist("claimed")
    times = [row.claimed for row in rows if row.claimed and row.claimed.isoformat() in shown]
    return rows.filter(claimed__in=times)


def _send(request: AdminRequest, send: Callable[[AdminRequest, Chat], None]) -> None:
    lock = _sending.setdefault(request.edition.pk, Lock())
    if (chat := announcing.chats().filter(edition=request.edition).first()) is None:
        told = _("Nothing was sent. It needs a chat’s address, and players’ names.")
        messages.error(request, told)
    elif not lock.acquire(blocking=False):
        messages.warning(request, _("The chat has not answered yet. Try again in a moment."))
    else:
        try:
            send(request, chat)
        finally:
            lock.release()


def _send_test(request: AdminRequest, chat: Chat) -> None:
    [failure] = sending.send_all([sending.Post(chat.address, wording.trial_post(chat.edition))])
    if failure:
        messages.error(request, sending.translated(failure))
    else:
        messages.success(request, _("The chat took the test message."))


def _post_now(request: AdminRequest, chat: Chat) -> None:
    if "again" in request.POST:
        _shown_unconfirmed(request).update(claimed=None)
    deliveries = list(announcing.announce({chat: clock.now()}))
    for _edition, days, failure in deliveries:
        for day in map(day_name, days):
            if not failure:
                messages.success(request, _("Posted %(day)s.") % {"day": day})
            elif failure != sending.UNCONFIRMED:
                messages.error(request, _("%(day)s was not posted.") % {"day": day})
    if not deliveries:
        messages.info(request, _("No day is waiting to be posted."))
