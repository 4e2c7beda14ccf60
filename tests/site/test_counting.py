"""Counts on their way from real workers to the database."""

import os
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

from tests.support.site import wait_until

TODAY = 100000020270104


def finish(site, tries, **game):
    body = {"wordId": TODAY, "guess": "crane", "tryNo": tries, **game}
    assert site.post("/api/guess", body).json()["correct"]


def bar(site, tries, **game):
    body = {"wordId": TODAY, "guesses": ["slate"] * (tries - 1) + ["crane"], **game}
    return site.post("/api/summary", body).json()["crowd"][str(tries)]


def tallies(site):
    return dict(site.sql("SELECT tries, count FROM game_tally"))


def wait_for_log(site, text):
    wait_until(lambda: text in site.log.read_text(), 20)


@contextmanager
def long_import(site):
    with closing(sqlite3.connect(site.database, timeout=20)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def stop(site):
    site.process.send_signal(signal.SIGTERM)
    assert site.process.wait(30) == 0


def test_concurrent_workers_count_each_game_once_even_across_a_restart(make_site):
    site = make_site(workers=2)
    games = [{"gameId": f"game-no-{n // 3}"} for n in range(150)] + [{}] * 50
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda game: finish(site, 3, **game), games))
    stop(site)
    assert tallies(site) == {3: 100}

    site.restart()
    finish(site, 2, gameId="game-no-7")
    finish(site, 5, gameId="a-new-game")
    wait_until(lambda: 5 in tallies(site), 20)
    assert tallies(site) == {3: 100, 5: 1}

    # Nobody visits again.
    assert len(site.sql("SELECT * FROM game_countedgame")) == 101
    site.set_time("2027-01-06T01:30:00Z")
    wait_until(lambda: not site.sql("SELECT * FROM game_countedgame"), 20)
    assert tallies(site) == {3: 100, 5: 1}


def test_two_machines_show_a_players_own_game_and_keep_its_first_finish(make_site):
    first = make_site()
    second = make_site(WORDLE_DATABASE_URL=f"sqlite:///{first.database}")
    for site in [first, second]:
        site.set_time("2027-01-04T12:00:00Z")
    finish(first, 1)
    wait_until(lambda: tallies(first), 20)
    finish(first, 2)
    # With no id, the other machine has the game only once it is written.
    wait_until(lambda: bar(second, 2) == 1, 20)

    with long_import(first):
        finish(first, 3, gameId="in-two-tabs")
        assert [bar(site, 3, gameId="in-two-tabs") for site in [first, second]] == [1, 1]
        assert bar(first, 3) == 1
        # Frozen, the machine that heard first will be the last to write.
        os.killpg(first.process.pid, signal.SIGSTOP)
    finish(second, 4, gameId="in-two-tabs")
    wait_until(lambda: tallies(first) == {1: 1, 2: 1, 4: 1}, 20)
    os.killpg(first.process.pid, signal.SIGCONT)
    wait_until(lambda: tallies(first) == {1: 1, 2: 1, 3: 1}, 20)
    assert bar(second, 3, gameId="in-two-tabs") == 1


def test_a_failed_write_is_logged_and_tried_again_until_the_server_stops(own_site):
    # Or the mark that today is begun would wait to be written too.
    own_site.post("/api/guess", {"wordId": TODAY, "guess": "slate", "tryNo": 2})
    with long_import(own_site):
        finish(own_site, 3)
        wait_for_log(own_site, "1 counts wait to be written: database is locked")
    wait_for_log(own_site, "Counts are being written again")
    assert tallies(own_site) == {3: 1}

    with long_import(own_site):
        finish(own_site, 3)
        finish(own_site, 4)
        stop(own_site)
    assert "2 counts were lost: the server stopped" in own_site.log.read_text()


def test_counts_that_cannot_be_written_are_bounded_in_number_and_in_time(copy_site):
    site = copy_site()
    site.schedule("2027-01-04", "crane")
    # SQLite gives a file that may not grow the error of a full disk.
    code = f"""
import time
from django.db.backends.signals import connection_created
from game.worker import backlog
from game.results import counters
from game.models import Edition
from game.play import puzzles

def fill_disk(connection, **details):
    connection.cursor().execute("PRAGMA max_page_count = 1")

connection_created.connect(fill_disk)
backlog.MOST_WAITING, backlog.GIVE_UP_SECONDS = 5000, 2
puzzle = puzzles.find({TODAY}, edition=Edition.objects.get())
# All are added before the writer starts, so that they make one batch.
backlog.is_started = lambda: True
for _ in range(5007):
    counters.count_finish(puzzle, 3, None)
backlog.is_started = lambda: False
backlog.start()
while backlog._size():
    time.sleep(0.1)
"""
    log = site.manage("shell", "--command", code).stderr
    assert "5000 counts were lost: database or disk is full" in log
    assert "7 counts were lost: 5000 were waiting already" in log
    assert tallies(site) == {}
