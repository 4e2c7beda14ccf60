"""On PostgreSQL, editions that are importing hold up no other, even in one worker."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support import postgres
from tests.support.site import wait_until

# More than a worker has connections.
IMPORTING = [f"importing-{number}" for number in range(5)]
SET_UP = f"""
from game import editions, history
for slug in {[*IMPORTING, "other"]}:
    editions.create(slug, history.command_line_user())
"""
# An import holds this lock for as long as it writes.
LOCK = """
SELECT FROM game_editionstate
WHERE id IN (SELECT id FROM game_edition WHERE slug LIKE 'importing-%') FOR UPDATE
"""


@pytest.fixture(scope="module")
def site(copy_site):
    with postgres.running() as server:
        site = copy_site(WORDLE_DATABASE_URL=server.url)
        try:
            site.start("--workers", "1").shell(SET_UP)
            yield site
        finally:
            site.kill()


def test_another_edition_plays_and_is_counted_while_imports_hold_their_locks(site):
    url = site.env["WORDLE_DATABASE_URL"]

    def guess(slug, puzzle):
        body = {"wordId": puzzle.json()["wordId"], "guess": "slate", "tryNo": 6}
        assert site.post(f"/e/{slug}/api/guess", body).json()["valid"]

    def count(query):
        with psycopg.connect(url) as database:
            return database.execute(f"SELECT count(*) FROM {query}").fetchone()[0]

    with ThreadPoolExecutor(len(IMPORTING)) as pool, psycopg.connect(url) as imports:
        imports.execute(LOCK)
        first_visits = [pool.submit(site.get, f"/e/{slug}/api/daily") for slug in IMPORTING]
        for slug in [*IMPORTING, "other"]:
            guess(slug, site.post(f"/e/{slug}/api/play-again", {}))
        guess("other", site.get("/e/other/api/daily"))
        wait_until(lambda: count("game_tally"), seconds=10)
        assert not any(visit.done() for visit in first_visits)

    assert [visit.result().status_code for visit in first_visits] == [200] * len(IMPORTING)
    wait_until(lambda: count("game_editionstate WHERE played") == len(IMPORTING) + 1)
