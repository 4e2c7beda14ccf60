import re
import sqlite3
from contextlib import closing

import pytest

from tests.browser.conftest import browser, context, new_context, page  # noqa: F401
from tests.compat import observing, stored_sites
from tests.support.chat import StandIn

pytest.register_assert_rewrite("tests.compat.upgrading")


@pytest.fixture(scope="module")
def chat():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def upgraded(release, copy_site, chat):
    """The recorded site, with the stand-in's port in each chat's address."""
    site = copy_site(TEST_CHAT_SECONDS=0.2)
    site.database.unlink()
    recorded = (release / "database.sql").read_text()
    script = re.sub(r"(?<=json://127\.0\.0\.1:)\d+", str(chat.server_port), recorded)
    with closing(sqlite3.connect(site.database)) as database:
        database.executescript(f"PRAGMA synchronous = OFF; {script}")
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
