"""Saves a form once, however often it is sent.

submit-once.js stops a double click. This is for forms that are not safe to repeat, such as a swap
of two days, when a reload or a proxy sends them again.

Django masks the CSRF token afresh for every page, so it serves as the form's unique token. A
receipt is an hour-long row in the sessions table, whose primary key admits one request. It signs
nobody in.
"""

import json
from collections.abc import Callable
from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.admin.request import AdminRequest

TOKEN = "csrfmiddlewaretoken"
KEPT_FOR = timedelta(hours=1)


def save_once(request: AdminRequest, save: Callable[[], str]) -> HttpResponseRedirect:
    """Call `save`, unless this form was saved already, and redirect to the URL that it returns.

    The receipt is in `save`'s transaction, so an error or a crash leaves neither. Do slow work
    first: on SQLite the transaction holds up every other write.
    """
    SessionStore.clear_expired()
    with transaction.atomic():
        if TOKEN not in request.POST:
            return HttpResponseRedirect(save())
        # A simultaneous request waits here until the first has committed.
        receipt, is_first = Session.objects.get_or_create(
            session_key=_key(request), defaults={"expire_date": timezone.now() + KEPT_FOR}
        )
        if is_first:
            receipt.session_data = SessionStore().encode({"url": save()})
            receipt.save()
    return HttpResponseRedirect(receipt.get_decoded()["url"])


def earlier_response(request: AdminRequest) -> HttpResponseRedirect | None:
    """Asked before every view, since a saved form may no longer be valid, or its page be gone."""
    url = TOKEN in request.POST and SessionStore(_key(request)).get("url")
    return HttpResponseRedirect(url) if url else None


def _key(request: AdminRequest) -> str:
    # With the values, so that a page reached by Back can be filled in differently and sent again.
    sent = [request.user.pk, request.get_full_path(), sorted(request.POST.lists())]
    return salted_hmac(__name__, json.dumps(sent), algorithm="sha256").hexdigest()[:40]
