"""How long the curator's pages and bulk actions take: python -m benchmarks.desk

It prepares a temporary site with the shipped bank on SQLite, and sends each request in process.
"""

import time
from collections.abc import Iterator
from datetime import timedelta
from io import StringIO

from django.core.management import call_command
from django.test import Client

from benchmarks.site import in_process

WORDS = "/admin/game/word/"


def requests() -> Iterator[tuple[str, str, dict[str, object] | None]]:
    from game import clock

    first = clock.today() + timedelta(days=1)
    year = {"first": first, "last": first + timedelta(days=364), "level": "harder"}
    yield "Fill a year", f"/admin/game/calendar/{first:%Y-%m}/fill/", year
    yield "Home", "/admin/", None
    yield "A month", "/admin/game/calendar/", None
    yield "The dictionary", WORDS, None
    yield "A search", f"{WORDS}?q=rate", None
    yield "Four filters", f"{WORDS}?length=5&level=harder&used=no&defined=yes", None
    everything = {"select_across": 1, "_selected_action": 1, "confirmed": 1, "unblock": 1}
    for action in ["make_target", "keep_as_guess", "block"]:
        yield f"Select all, {action}", WORDS, {"action": action, **everything}


def measure() -> None:
    from django.contrib.auth.models import User

    from game.models import Word

    call_command("prepare", stdout=StringIO(), stderr=StringIO())
    client = Client(headers={"host": "localhost"})
    curator = User.objects.create_superuser("curator")
    client.force_login(curator, "django.contrib.auth.backends.ModelBackend")
    client.get(WORDS)  # Loads the templates.
    print(f"{Word.objects.count():,} words")
    for name, address, form in requests():
        wall, cpu = time.perf_counter(), time.process_time()
        response = client.post(address, form) if form else client.get(address)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        if response.status_code != (302 if form else 200):
            raise SystemExit(f"{name} gave status {response.status_code}.")
        print(f"{name:28} {wall:6.2f} s ({cpu:.2f} s of CPU)")


if __name__ == "__main__":
    with in_process():
        measure()
