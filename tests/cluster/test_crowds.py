from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from benchmarks.server.burst import burst
from tests.support import postgres
from tests.support.crowds import play_together
from tests.support.site import wait_until


@pytest.fixture(scope="module")
def machines(copy_site):
    """Two servers of one worker each, and a connection to the PostgreSQL that they share."""
    with ExitStack() as stack:
        url = stack.enter_context(postgres.running()).url
        sites = [copy_site(WORDLE_DATABASE_URL=url, WORDLE_RATE_LIMIT=0) for _ in range(2)]
        for site, options in zip(sites, [[], ["--no-prepare"]], strict=True):
            stack.callback(site.kill)
            site.start("--workers", "1", *options)
        yield *sites, stack.enter_context(psycopg.connect(url, autocommit=True))


def begin_day(day, *sites):
    for site in sites:
        site.set_time(f"{day}T00:00:00Z")


def test_400_pupils_open_a_new_day_finish_it_and_ask_for_more(machines):
    first, second, _ = machines
    begin_day("2027-01-05", first, second)
    play_together(first, second)


def test_games_sent_to_both_machines_are_counted_once_after_a_lock_is_lifted(machines):
    *sites, database = machines
    begin_day("2027-01-06", *sites)
    word_id = sites[0].get("/api/daily").json()["wordId"]
    last_try = {"wordId": word_id, "guess": "hello", "tryNo": 6}
    games = [last_try | {"gameId": f"pupil-{n:03}"} for n in range(100)]
    with database.transaction(), ThreadPoolExecutor(2) as pool:
        database.execute("LOCK TABLE game_tally")
        for replies in pool.map(lambda site: burst(site.port, "/api/guess", games), sites):
            assert {reply.status for reply in replies} == {200}
        wait_until(lambda: all("wait to be written" in site.log.read_text() for site in sites))
    wait_until(lambda: all("being written again" in site.log.read_text() for site in sites))
    counts = "SELECT count FROM game_tally JOIN game_puzzle p ON puzzle_id = p.id WHERE date = %s"
    assert database.execute(counts, ["2027-01-06"]).fetchall() == [(100,)]
