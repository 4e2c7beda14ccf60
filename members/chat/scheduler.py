"""The thread in each worker that posts at the chosen hour, so that a site needs no cron.

It is not the thread that writes counts, since a chat may hang. With no chat, a check is one query.
"""

import logging
import threading
from datetime import datetime

from django.conf import settings
from django.db import Error, connection

from game import clock
from members.chat import announcing, timetable
from members.models import Chat

logger = logging.getLogger(__name__)

# With the five that counts may take, within gunicorn's graceful timeout.
STOP_SECONDS = 2

_starting = threading.Lock()
_stopping = threading.Event()
_thread: threading.Thread | None = None

# By each chat's key, its posting hour and state when it was last dealt with.
Seen = dict[int, object]


def post_due(seen: Seen) -> Seen:
    """Pass it what it last returned, which spares a chat's queries until something changes."""
    now, states = clock.now(), seen.copy()
    due: dict[Chat, datetime] = {}
    for chat in announcing.chats():
        if (hour := timetable.current_hour(chat, now)) and timetable.may_retry(chat, now):
            states[chat.pk] = (hour, chat.first_day, chat.failed)
            if states[chat.pk] != seen.get(chat.pk) and timetable.posts_at(chat, hour):
                due[chat] = hour
    for edition, days, failure in announcing.announce(due):
        if failure:
            logger.warning("%s: the post of %s failed. %s", edition.slug, days[-1], failure)
            del states[edition.pk]
    return states


def _keep_posting() -> None:
    seen: Seen = {}
    while not _stopping.is_set():
        try:
            seen = post_due(seen)
        except Error as error:
            # Requests report an outage of the database. The next check tries again.
            logger.info("Chats were not checked: %s", type(error).__name__)
        except Exception:
            logger.exception("Chats were not checked")
        connection.close()
        _stopping.wait(settings.CHAT_CHECK_SECONDS)


def start() -> None:
    """Start this process's thread, unless it runs. A thread does not survive a fork."""
    global _thread
    if _thread and _thread.is_alive():
        return
    with _starting:
        if not (_thread and _thread.is_alive()) and not _stopping.is_set():
            _thread = threading.Thread(target=_keep_posting, name="chat", daemon=True)
            _thread.start()


def stop() -> None:
    """Give a post that is on its way the time to be recorded."""
    _stopping.set()
    if _thread:
        _thread.join(STOP_SECONDS)
