"""What members cost: python -m benchmarks.members

It prepares a temporary site with the shipped bank on SQLite, and sends each request in process.
The members' edition has 2,000 members, who each played every day of the last year.
"""

import time
from collections.abc import Callable
from datetime import date, timedelta
from io import StringIO
from random import Random
from statistics import median
from typing import TYPE_CHECKING, Any

from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.site import in_process

if TYPE_CHECKING:
    from game.models import Edition

MEMBERS = 2000
DAYS = 365
GUESSES = 300
# Each member's result on a day, made up from the two keys.
_GAMES = """
INSERT INTO game_game
    (member_id, puzzle_id, guesses, hints, tries, hints_taken, won, points, began, finished)
SELECT m.id, p.id, '["slate", "round", "chimp", "hello"]', '[]', 4, 0, 1,
    (m.id * m.id + p.id * m.id / 7) %% 7, p.date || ' 12:00:00', p.date || ' 12:05:00'
FROM game_puzzle p CROSS JOIN game_member m WHERE p.edition_id = %s ORDER BY p.date
"""
_STANDINGS = """
INSERT INTO game_standing (member_id, month, points, played, won)
SELECT member_id, date(began, 'start of month'), sum(points), count(*), sum(won)
FROM game_game GROUP BY 1, 2
"""


@transaction.atomic
def play_a_year(edition: "Edition", today: date) -> None:
    from game.models import Puzzle
    from game.words import dictionary
    from game.worker import cache

    texts = Random(1).sample(sorted(cache.targets(5, edition=edition)), DAYS)
    Puzzle.objects.bulk_create(
        Puzzle(edition=edition, answer=word, date=today - timedelta(days=ago))
        for ago, word in enumerate(dictionary.own(texts, edition).values(), 1)
    )
    with connection.cursor() as cursor:
        cursor.execute(_GAMES, [edition.pk])
        cursor.execute(_STANDINGS)


def timed(work: Callable[..., object], *arguments: object) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    wall, cpu = time.perf_counter(), time.process_time()
    work(*arguments)
    return time.perf_counter() - wall, time.process_time() - cpu


def medians(times: list[tuple[float, float]]) -> str:
    wall, cpu = (median(each) * 1000 for each in zip(*times, strict=True))
    return f"{wall:7.1f} ms ({cpu:.1f} ms of CPU)"


def report(name: str, work: Callable[[], object]) -> None:
    work()
    times = [timed(work) for _ in range(5)]
    with CaptureQueriesContext(connection) as queries:
        work()
    # Once a second a worker checks for changes, whatever it is asked.
    count = sum("revision" not in query["sql"] for query in queries)
    print(f"{name:30} {medians(times)}, queries: {count}")


def measure() -> None:
    from django.contrib.auth.models import User

    from game import clock, editions, history
    from game.worker import backlog
    from members import roster
    from members.models import Game

    call_command("prepare", stdout=StringIO(), stderr=StringIO())
    user, today = history.command_line_user(), clock.today()
    editions.create("open", user)
    team = editions.create("team", user, members_only=True)
    members = roster.add([f"Member {n}" for n in range(MEMBERS)], user, edition=team)
    play_a_year(team, today)
    client = Client(headers={"host": "localhost"})

    def ask(path: str, body: object = None, member: int = 0) -> Any:
        headers = {"Authorization": f"Bearer {members[member].token}"}
        if body is None:
            reply = client.get(path, headers=headers)
        else:
            reply = client.post(path, body, "application/json", headers=headers)
        if reply.status_code != 200:
            raise SystemExit(f"{path} gave status {reply.status_code}.")
        # As a real request does. The test client keeps it open.
        connection.close()
        return reply.json()

    # Counts wait in memory, as they do in a worker.
    backlog.start()
    times: dict[str, list[tuple[float, float]]] = {"open": [], "team": []}
    ids = {slug: ask(f"/e/{slug}/api/daily")["wordId"] for slug in times}
    for member in range(GUESSES):
        for slug, taken in times.items():
            guess = {"wordId": ids[slug], "guess": "slate", "tryNo": 1}
            taken.append(timed(ask, f"/e/{slug}/api/guess", guess, member))
    backlog.stop()
    if Game.objects.filter(puzzle__date=today).count() != GUESSES:
        raise SystemExit("The members' guesses were not all stored.")
    print(f"{'An open guess':30} {medians(times['open'])}")
    print(f"{'A guess by a member':30} {medians(times['team'])}")

    desk = Client(headers={"host": "localhost"})
    owner = User.objects.create_superuser("owner")
    desk.force_login(owner, "django.contrib.auth.backends.ModelBackend")

    def open_page(path: str) -> bytes:
        page = desk.get(f"/admin/e/team/game/{path}")
        if page.status_code != 200:
            raise SystemExit(f"{path} gave status {page.status_code}.")
        return page.getvalue()

    yesterday = today - timedelta(days=1)
    report("The table, with past winners", lambda: ask("/e/team/api/table"))
    report("A day's results", lambda: ask(f"/e/team/api/results?date={yesterday}"))
    report("A member's games", lambda: ask("/e/team/api/me"))
    report("The desk's grid, the whole page", lambda: open_page("progress/"))
    report("The desk's table", lambda: open_page("table/"))
    report("The desk's links", lambda: open_page("members/links/"))
    report("A page of cards", lambda: open_page("members/cards/"))


if __name__ == "__main__":
    with in_process():
        measure()
