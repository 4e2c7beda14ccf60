"""What each kind of chat needs for a post to read rightly. A post is plain text."""

import html
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qs

from apprise import NotifyBase, NotifyFormat

# The arguments of `Apprise.notify`. Without a `body_format`, Apprise sends the body unchanged.
Message = dict[str, Any]

_LINK = re.compile(r"https?://\S+")
_SLACK_DESTINATION = ("channel", "thread_ts", "username")


def _teams(service: Any, address: str, text: str) -> Message:
    """A card's Markdown joins single lines, and shows the backslashes that Apprise would add."""
    linked = _LINK.sub(r"[\g<0>](\g<0>)", text)
    return {"body": "\n\n".join(line for line in linked.splitlines() if line)}


def _slack(service: Any, address: str, text: str) -> Message:
    """Apprise sends an attachment, and Slack folds all but its first lines away."""
    send = service._send

    def send_as_message(url: str, payload: Message, **options: Any) -> Any:
        if "attachments" in payload and not service.template:
            payload = {key: payload[key] for key in _SLACK_DESTINATION if key in payload}
            payload["text"] = html.escape(text, quote=False)
        return send(url, payload, **options)

    service._send = send_as_message
    return {"body": text, "body_format": NotifyFormat.TEXT}


def _discord(service: Any, address: str, text: str) -> Message:
    """Apprise knows `thread`, but Discord's own addresses say `thread_id`."""
    if threads := parse_qs(address.partition("?")[2]).get("thread_id"):
        service.thread_id = threads[0]
    return {"body": text}


def _google_chat(service: Any, address: str, text: str) -> Message:
    """It would show the escapes that Apprise adds to text."""
    return {"body": text}


def _matrix(service: Any, address: str, text: str) -> Message:
    """Apprise would create a room or a user whose name was mistyped, and report success."""
    service._room_create = lambda room: None
    service._register = lambda: False
    return _other(service, address, text)


def _other(service: Any, address: str, text: str) -> Message:
    # Apprise has no class for e-mail services, but they alone prefer HTML and take a title.
    is_mail = service._formats()[0] == NotifyFormat.HTML and service.title_maxlen
    subject = text.partition("\n")[0] if is_mail else ""
    return {"title": subject, "body": text, "body_format": NotifyFormat.TEXT}


_BY_CLASS: dict[str, Callable[[Any, str, str], Message]] = {
    "NotifyWorkflows": _teams,
    "NotifySlack": _slack,
    "NotifyDiscord": _discord,
    "NotifyGoogleChat": _google_chat,
    "NotifyMatrix": _matrix,
}


def prepare(service: NotifyBase, address: str, text: str) -> Message:
    """Set up the service that Apprise made from the address, and return what to send with it."""
    return _BY_CLASS.get(type(service).__name__, _other)(service, address, text)
