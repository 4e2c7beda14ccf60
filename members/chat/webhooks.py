"""The addresses that any curator may give, and the JSON that each service takes.

An address must match whole. The patterns admit nothing that two parsers could read differently: no
user, no port but 443, no backslash, no dot or escape in a path, and only the service's own options.
"""

import html
import re
from collections.abc import Callable
from typing import Any, NamedTuple

Json = dict[str, Any]

_LINK = re.compile(r"https?://\S+")


class Service(NamedTuple):
    name: str
    pattern: re.Pattern[str]
    body: Callable[[str], Json]


def _pattern(host: str, folder: str, options: str = "") -> re.Pattern[str]:
    option = rf"(?:{options})=[\w%.~=+/-]*"
    query = rf"(?:\?{option}(?:&{option})*)?" if options else ""
    return re.compile(rf"(?i:https://(?:{host}))(?::443)?/{folder}(?:/[\w@-]+)+/?{query}", re.ASCII)


def teams_markdown(text: str) -> str:
    """Teams joins single lines, and does not link a bare address."""
    linked = _LINK.sub(r"[\g<0>](\g<0>)", text)
    return "\n\n".join(line for line in linked.splitlines() if line)


def _slack(text: str) -> Json:
    return {"text": html.escape(text, quote=False)}


def _discord(text: str) -> Json:
    return {"content": text, "allowed_mentions": {"parse": []}}


def _google_chat(text: str) -> Json:
    return {"text": text}


def _teams_workflow(text: str) -> Json:
    blocks = [
        {"type": "TextBlock", "text": line, "wrap": True, "spacing": "None" if at else "Medium"}
        for paragraph in text.split("\n\n")
        for at, line in enumerate(map(teams_markdown, paragraph.splitlines()))
    ]
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.4",
        "body": blocks,
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "contentUrl": None}
    return {"type": "message", "attachments": [attachment | {"content": card}]}


def _teams_connector(text: str) -> Json:
    return {
        "@type": "MessageCard",
        "@context": "https://schema.org/extensions",
        "summary": text.partition("\n")[0],
        "text": teams_markdown(text),
    }


SERVICES = [
    Service(
        "Slack", _pattern(r"hooks\.slack(?:-gov)?\.com", "(?:services|triggers|workflows)"), _slack
    ),
    Service(
        "Discord",
        _pattern(
            r"(?:canary\.|ptb\.)?discord(?:app)?\.com", r"api(?:/v\d+)?/webhooks", "thread_id|wait"
        ),
        _discord,
    ),
    Service(
        "Microsoft Teams",
        _pattern(
            r"(?:[a-z0-9-]+\.)+(?:logic\.azure|api\.powerplatform)\.com",
            "(?:powerautomate|workflows)",
            "api-version|environmentName|sig|sp|sv|tenantId",
        ),
        _teams_workflow,
    ),
    Service(
        "Microsoft Teams",
        _pattern(r"[a-z0-9-]+\.webhook\.office\.com", "webhook(?:b2)?"),
        _teams_connector,
    ),
    Service(
        "Google Chat",
        _pattern(r"chat\.googleapis\.com", "v1/spaces", "key|messageReplyOption|threadKey|token"),
        _google_chat,
    ),
]


def service_of(address: str) -> Service | None:
    return next((each for each in SERVICES if each.pattern.fullmatch(address)), None)


def missing_options(service: Service, address: str) -> dict[str, str]:
    """What to add to the address's query."""
    if service.body is _discord and "wait=" not in address:
        # Or Discord would report success before it has saved the message.
        return {"wait": "true"}
    if "threadKey=" in address and "messageReplyOption=" not in address:
        # Or Google Chat would ignore the thread.
        return {"messageReplyOption": "REPLY_MESSAGE_FALLBACK_TO_NEW_THREAD"}
    return {}
