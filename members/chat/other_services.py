"""An address that is none of the `webhooks` goes through Apprise. Only a superuser gives one."""

import logging
from typing import Any
from urllib.parse import parse_qs

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat

from members.chat import webhooks


def service_of(address: str) -> NotifyBase | None:
    # Its own time limit leaves behind a thread that stops the process from ending.
    asset = AppriseAsset(service_timeout=0, async_mode=False, http_redirects=False)
    # Or its own icon would head each post, and replace the webhook's.
    asset.image_url_mask = ""
    return Apprise.instantiate(address, asset=asset)


def send(service: NotifyBase, address: str, text: str, seconds: float) -> str | None:
    """Returns None, or Apprise's log of the failure, which may quote the address."""
    # Four seconds would give up on a slow chat that took the post.
    service.socket_read_timeout = seconds
    message = _prepare(service, address, text)
    result = Apprise(service, asset=service.asset).notify(**message, log_level=logging.DEBUG)
    return None if result else "\n".join(entry.message for entry in result.logs())


def _prepare(service: Any, address: str, text: str) -> dict[str, Any]:
    """The arguments of `notify`. Without a `body_format`, Apprise sends the body unchanged."""
    match type(service).__name__:
        case "NotifyWorkflows":
            return {"body": webhooks.teams_markdown(text)}
        case "NotifyGoogleChat":
            return {"body": text}
        case "NotifyDiscord":
            # Apprise knows `thread`, but Discord's own addresses say `thread_id`.
            if threads := parse_qs(address.partition("?")[2]).get("thread_id"):
                service.thread_id = threads[0]
            return {"body": text}
        case "NotifySlack":
            # Apprise sends an attachment, and Slack folds all but its first lines away.
            *results, last = text.split("\n\n")
            if "://" in last:
                text = "\n\n".join([last, *results])
        case "NotifyMatrix":
            # Apprise would create a room or a user whose name was mistyped, and report success.
            # It has no option against that.
            service._room_create = lambda room: None
            service._register = lambda: False
    # Apprise has no class for e-mail services, but they alone prefer HTML and take a title.
    formats = type(service).notify_format
    preferred = formats[0] if isinstance(formats, tuple | list) else formats
    is_mail = preferred == NotifyFormat.HTML and service.title_maxlen
    subject = text.partition("\n")[0] if is_mail else ""
    return {"title": subject, "body": text, "body_format": NotifyFormat.TEXT}
