import sqlite3
from contextlib import closing

import pytest

from tests.browser.conftest import browser, context, new_context, page  # noqa: F401
from tests.compat import observing, stored_sites

pytest.register_assert_rewrite("tests.compat.upgrading")


@pytest.fixture(scope="module")
def upgraded(release, copy_site):
    site = copy_site()
    site.database.unlink()
    with closing(sqlite3.connect(site.database)) as database:
        database.executescript((release / "database.sql").read_text())
    yield site.start("--workers", "1")
    site.kill()


@pytest.fixture(scope="session")
def released_fixtures(tmp_path_factory):
    return stored_sites.released_fixtures(tmp_path_factory.mktemp("released"))


@pytest.fixture
def empty_site(copy_site, released_fixtures):
    """Make a site with no database and the whole shipped banks, with any WORDLE_* variables."""
    sites = []

    def make(**env):
        sites.append(site := copy_site(TEST_FIXTURES=released_fixtures, WORDLE_RATE_LIMIT=0, **env))
        site.database.unlink()
        site.set_time(observing.RECORDED_AT)
        return site

    yield make
    for site in sites:
        site.kill()
