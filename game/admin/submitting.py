"""Makes every form of the admin safe to submit twice.

Each page's forms get a random stamp. Of the requests with the same stamp and the same answers, one
runs, and the rest wait for it and are given its messages and its redirect. So a view that changes
anything must end in a redirect. A request with no stamp, as a script sends, always runs.
"""

import functools
import hashlib
import json
import secrets
import time
from collections.abc import Callable
from typing import Any, cast

from django.contrib import messages
from django.contrib.messages.storage.base import BaseStorage, Message
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import SimpleTemplateResponse
from django.utils.crypto import salted_hmac

from game.admin import pages, submissions
from game.worker.queues import release_connection

STAMP = "submission"
# Under the minute after which a proxy usually gives up.
MOST_WAIT_SECONDS = 50
POLL_SECONDS = 0.1
STILL_RUNNING = (
    "You sent that form twice, and the first has not finished. "
    "In a minute, look at whether it was saved before you try again."
)
_CSRF_INPUT = b'<input type="hidden" name="csrfmiddlewaretoken"'


def every_time(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view that is harmless to repeat, and whose first result may have gone stale."""
    view.runs_every_time = True  # type: ignore[attr-defined]
    return view


def only_once(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @functools.wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        run = functools.partial(view, request, *args, **kwargs)
        is_guarded = STAMP in request.POST and not hasattr(view, "runs_every_time")
        response = _run_or_repeat(request, run) if is_guarded else run()
        if isinstance(response, SimpleTemplateResponse):
            response.add_post_render_callback(_stamp_forms)
        return response

    return guarded


def _stamp_forms(page: HttpResponse) -> None:
    # Every form that posts has a CSRF token, Django's own too, so no template can forget this.
    stamp = f'<input type="hidden" name="{STAMP}" value="{secrets.token_hex(16)}">'
    page.content = page.content.replace(_CSRF_INPUT, stamp.encode() + _CSRF_INPUT)


def _run_or_repeat(request: HttpRequest, run: Callable[[], HttpResponse]) -> HttpResponse:
    key = _key_of(request)
    deadline = time.monotonic() + MOST_WAIT_SECONDS
    while not submissions.claim(key):
        if outcome := submissions.outcome_of(key):
            return _repeat(request, outcome)
        if time.monotonic() >= deadline:
            messages.warning(request, STILL_RUNNING)
            return HttpResponseRedirect(pages.address(request, "index"))
        release_connection()  # A worker has few connections, and players need them meanwhile.
        time.sleep(POLL_SECONDS)

    earlier = len(_unread(request))
    try:
        response = run()
    except Exception:
        submissions.release(key)
        raise
    if isinstance(response, HttpResponseRedirect):
        told = _unread(request)[earlier:]
        submissions.settle(
            key, submissions.Outcome(response.url, told, request.session.session_key)
        )
    else:
        # A preview, a warning or an error changed nothing, so the next request can draw its own.
        submissions.release(key)
    return response


def _repeat(request: HttpRequest, outcome: submissions.Outcome) -> HttpResponse:
    if outcome.session_key != request.session.session_key:
        # A change of password renews the session, and the browser never saw the new cookie.
        request.session = SessionStore(outcome.session_key)
        request.session.modified = True
    # The browser usually drops the first reply, whose messages are then still waiting.
    waiting = _unread(request)
    for message in outcome.messages:
        if message not in waiting:
            messages.add_message(request, message.level, message.message, message.extra_tags or "")
    return HttpResponseRedirect(outcome.address)


def _unread(request: HttpRequest) -> list[Message]:
    storage = cast(BaseStorage, messages.get_messages(request))
    # Django's own messages may be lazy strings, which JSON cannot hold.
    unread = [Message(each.level, str(each), each.extra_tags) for each in storage]
    storage.used = False
    return unread


def _key_of(request: HttpRequest) -> str:
    # Not the body itself: a browser picks a new multipart boundary for each request.
    files = []
    for name in request.FILES:
        for upload in request.FILES.getlist(name):
            files.append(hashlib.file_digest(cast(Any, upload.file), "sha256").hexdigest())
            upload.seek(0)
    sent = [
        request.session.session_key,
        request.get_full_path(),
        sorted(request.POST.lists()),
        files,
    ]
    return salted_hmac(__name__, json.dumps(sent), algorithm="sha256").hexdigest()[:40]
