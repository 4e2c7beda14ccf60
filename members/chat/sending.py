"""Delivers posts. What it reports never quotes an address.

Apprise is imported when it is first needed, so most sites never load it.
"""

import logging
import re
import time
from collections.abc import Callable, Sequence
from functools import partial
from threading import Thread
from typing import NamedTuple

import requests
from django.utils.translation import gettext, gettext_noop
from urllib3.exceptions import MaxRetryError

from game.worker.queues import release_connection
from members.chat import webhooks

logger = logging.getLogger(__name__)

MOST_SECONDS = 15.0
CONNECT_SECONDS = 4.0
# After these, the post is certainly not in the chat.
UNKNOWN_ADDRESS = gettext_noop(
    "Apprise does not know that kind of address, or a part of it is missing."
)
UNREACHABLE = gettext_noop("The chat could not be reached, or did not answer in time.")
REFUSED = gettext_noop("The chat refused the post, with status %(status)s.")
# After this, it may be.
UNCONFIRMED = gettext_noop("The chat did not say whether the post arrived.")

_GATEWAY_TIMEOUT = 504
_BAD_ADDRESS = {"401", "403", "404", "410"}
_LOGGED_STATUS = re.compile(r"error=([1-5][0-9]{2})\b")
_LOGGED_CUT = re.compile("Exception: .*(Connection (aborted|broken|unexpectedly)|Read timed out)")


class Post(NamedTuple):
    address: str
    text: str


def is_address(text: str) -> bool:
    """Whether a superuser may give it."""
    if webhooks.service_of(text):
        return True
    from members.chat import other_services

    return len(text.split()) == 1 and other_services.service_of(text) is not None


def send_all(posts: Sequence[Post]) -> list[str]:
    """Side by side, within MOST_SECONDS. Returns why each failed, or "" if it did not."""
    failures = [UNCONFIRMED] * len(posts)

    def send(at: int, deliver: Callable[[], str]) -> None:
        try:
            failures[at] = deliver()
        except Exception as error:
            # Python's own report would quote the message, and that the address.
            logger.error("Sending a post raised %s", type(error).__name__)

    # A chat that hangs must not keep one of the pool's connections.
    release_connection()
    # Threads, since a socket's timeout bounds neither a name's look-up nor a reply that trickles.
    threads = [
        Thread(target=send, args=(at, _sender(post)), name="chat-post", daemon=True)
        for at, post in enumerate(posts)
    ]
    deadline = time.monotonic() + MOST_SECONDS
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(deadline - time.monotonic())
    return list(failures)


def _sender(post: Post) -> Callable[[], str]:
    """Apprise is slow to load, so that is done before the time starts."""
    if webhook := webhooks.service_of(post.address):
        return partial(_send_to_webhook, webhook, post)
    from members.chat import other_services

    if (service := other_services.service_of(post.address)) is None:
        return lambda: UNKNOWN_ADDRESS
    return lambda: _read_log(other_services.send(service, post.address, post.text, MOST_SECONDS))


def _send_to_webhook(service: webhooks.Service, post: Post) -> str:
    try:
        reply = requests.post(
            post.address,
            params=webhooks.missing_options(service, post.address),
            json=service.body(post.text),
            timeout=(CONNECT_SECONDS, MOST_SECONDS),
            allow_redirects=False,
        )
    except requests.RequestException as error:
        # Requests gives this cause when it made no connection.
        is_unsent = any(isinstance(cause, MaxRetryError) for cause in error.args)
        return UNREACHABLE if is_unsent else UNCONFIRMED
    return "" if 200 <= reply.status_code < 300 else _refusal(reply.status_code)


def _read_log(log: str | None) -> str:
    if log is None:
        return ""
    if _LOGGED_CUT.search(log):
        return UNCONFIRMED
    status = _LOGGED_STATUS.search(log)
    return _refusal(int(status[1])) if status else UNREACHABLE


def _refusal(status: int) -> str:
    return UNCONFIRMED if status == _GATEWAY_TIMEOUT else REFUSED % {"status": status}


def translated(failure: str) -> str:
    """Failures are stored and printed in English, and the admin shows them in its own language."""
    if not (status := re.search("[0-9]{3}", failure)):
        return gettext(failure)
    sentences = [gettext(REFUSED) % {"status": status[0]}]
    if status[0] in _BAD_ADDRESS:
        sentences.append(gettext("The address may be wrong or deleted. Paste a new one."))
    return " ".join(sentences)
