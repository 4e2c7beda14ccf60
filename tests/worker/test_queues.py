import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError

from game.worker import queues
from game.worker.queues import BoundedQueue, Busy, one_at_a_time


def test_those_who_wait_share_an_outage_and_the_next_to_come_tries_again(monkeypatch):
    waiting, tries = threading.Semaphore(0), []
    monkeypatch.setattr(queues, "release_connection", waiting.release)

    @one_at_a_time
    def query():
        tries.append(1)
        if len(tries) == 1:
            assert all(waiting.acquire(timeout=30) for _ in range(4))
            raise OperationalError("away")
        return "back"

    with ThreadPoolExecutor(5) as pool:
        calls = [pool.submit(query) for _ in range(5)]
    assert [repr(call.exception()) for call in calls] == ["OperationalError('away')"] * 5
    assert (query(), len(tries)) == ("back", 2)


def test_a_bounded_queue_refuses_past_its_places_and_its_patience_and_then_recovers():
    queue = BoundedQueue(places=2, seconds=0.01)
    for _ in range(2):
        with queue.place(), queue.turn(), queue.place():
            with pytest.raises(Busy), queue.place():
                pass
            with pytest.raises(Busy), queue.turn():
                pass
