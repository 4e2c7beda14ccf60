"""The steps in docs/deploying.md that move a site from SQLite to PostgreSQL."""

import json
from itertools import product

import pytest

from tests.compat import stored_sites, upgrading
from tests.support import postgres

DUMP = ["dumpdata", "auth.group", "auth.user", "admin", "game", "--natural-foreign"]
COUNT_ANALYSES = """
from django.db import connection
with connection.cursor() as cursor:
    cursor.execute("SELECT analyze_count FROM pg_stat_user_tables WHERE relname = 'game_word'")
    print(cursor.fetchone()[0])
"""


@pytest.fixture
def destination(empty_site):
    with postgres.running() as database:
        yield empty_site(WORDLE_DATABASE_URL=database.url)


def load_and_check(name, site, dump):
    site.manage("migrate")
    site.manage("loaddata", dump)
    upgrading.check_everything(name, site)
    # New rows get new ids.
    site.manage("edition", "year-4", "--language", "it")
    assert site.post("/e/year-4/api/challenge", {"word": "radio"}).ok


def test_a_site_moves_with_every_edition_and_id(empty_site, destination, tmp_path):
    source = upgrading.restore("2.0.0-office", empty_site())
    source.manage("prepare")
    source.manage(*DUMP, "--output", tmp_path / "site.json")
    load_and_check("2.0.0-office", destination, tmp_path / "site.json")


@pytest.mark.parametrize(
    "name",
    [
        "1.0.0-delegated",
        "2.0.0-spanish",
        pytest.param("2.0.0-office", marks=pytest.mark.exhaustive),
        pytest.param("2.0.0-school", marks=pytest.mark.exhaustive),
    ],
)
def test_an_earlier_releases_dump_loads(name, destination, released_fixtures, tmp_path):
    dump = tmp_path / "site.json"
    dump.write_text(json.dumps(stored_sites.whole_dump(name, released_fixtures)))
    load_and_check(name, destination, dump)


def test_postgresql_counts_words_as_soon_as_many_are_written(destination, tmp_path):
    def analyses():
        return int(destination.shell(COUNT_ANALYSES))

    destination.manage("prepare")
    after_loading = analyses()
    destination.manage("prepare")
    assert analyses() == after_loading + 1

    words = ("zq" + "".join(letters) for letters in product("abcdefghijk", repeat=3))
    (listed := tmp_path / "guesses.csv").write_text(
        "word,role\n" + "".join(f"{word},guess\n" for word in words)
    )
    destination.manage("import_words", listed)
    assert analyses() == after_loading + 2
