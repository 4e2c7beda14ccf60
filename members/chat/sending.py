"""Delivers posts through Apprise. What it reports never quotes an address."""

import re
import time
from collections.abc import Sequence
from importlib.util import find_spec
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext, gettext_noop

if TYPE_CHECKING:
    from apprise import NotifyBase

MOST_SECONDS = 15.0
NOT_INSTALLED = gettext_noop(
    "Posting to chat needs Apprise, which is not installed. "
    "Install this project again with its chat extra: pip install '.[chat]'"
)
UNKNOWN_ADDRESS = gettext_noop(
    "Apprise does not know that kind of address, or a part of it is missing."
)
NO_ANSWER = gettext_noop("The chat could not be reached, or did not answer in time.")
REFUSED = gettext_noop("The chat refused the post, with status %(status)s.")
_STATUS = re.compile(r"error=([1-5][0-9]{2})\b")


class Post(NamedTuple):
    address: str
    text: str


def is_installed() -> bool:
    return find_spec("apprise") is not None


def _service(address: str) -> "NotifyBase | None":
    # Imported here, since it is optional and slow to load.
    from apprise import Apprise, AppriseAsset

    # Its own time limit leaves behind a thread that stops the process from ending.
    asset = AppriseAsset(service_timeout=0, async_mode=False)
    # Or its own icon would head each post, and replace the webhook's.
    asset.image_url_mask = ""
    service = Apprise.instantiate(address, asset=asset)
    if service is not None:
        # Four seconds would give up on a slow chat that took the post, which would then go twice.
        service.socket_read_timeout = MOST_SECONDS
    return service


def is_address(text: str) -> bool:
    return len(text.split()) == 1 and _service(text) is not None


def send_all(posts: Sequence[Post]) -> list[str]:
    """Side by side, within MOST_SECONDS. Returns why each failed, or "" if it did not."""
    failures = [NO_ANSWER] * len(posts)

    def send(at: int, service: "NotifyBase | None") -> None:
        failures[at] = UNKNOWN_ADDRESS if service is None else _deliver(service, posts[at])

    services = [_service(post.address) for post in posts]
    threads = [Thread(target=send, args=each, daemon=True) for each in enumerate(services)]
    deadline = time.monotonic() + MOST_SECONDS
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(deadline - time.monotonic())
    return list(failures)


def _deliver(service: "NotifyBase", post: Post) -> str:
    from apprise import Apprise

    from members.chat.services import prepare

    result = Apprise(service, asset=service.asset).notify(**prepare(service, *post))
    if result:
        return ""
    if status := _STATUS.search(" ".join(entry.message for entry in result.logs())):
        return REFUSED % {"status": status[1]}
    return NO_ANSWER


def translated(failure: str) -> str:
    """Failures are stored and printed in English, and the admin shows them in its own language."""
    if status := re.search("[0-9]{3}", failure):
        return gettext(REFUSED) % {"status": status[0]}
    return gettext(failure)
