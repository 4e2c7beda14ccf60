"""What became of each submitted form, kept where every worker and machine can read it.

Each is a short-lived row in the table of sessions, whose primary key lets only one request
claim it. It signs nobody in, and nobody can work out its key without the site's secret.
"""

import json
from datetime import timedelta
from typing import NamedTuple

from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import MessageDecoder, MessageEncoder
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

KEPT_FOR = timedelta(hours=1)


class Outcome(NamedTuple):
    address: str
    messages: list[Message]
    session_key: str | None


def claim(key: str) -> bool:
    """Whether this request is the first with the key, and so must `settle` or `release` it."""
    SessionStore.clear_expired()
    blank = {"session_data": SessionStore().encode({}), "expire_date": timezone.now() + KEPT_FOR}
    return Session.objects.get_or_create(session_key=key, defaults=blank)[1]


def settle(key: str, outcome: Outcome) -> None:
    data = SessionStore().encode({"outcome": json.dumps(outcome, cls=MessageEncoder)})
    Session.objects.filter(session_key=key).update(session_data=data)


def release(key: str) -> None:
    Session.objects.filter(session_key=key).delete()


def outcome_of(key: str) -> Outcome | None:
    stored = SessionStore(key).get("outcome")
    return Outcome(*json.loads(stored, cls=MessageDecoder)) if stored else None
