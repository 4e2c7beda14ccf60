import sqlite3
from contextlib import closing

import pytest

from tests.browser.conftest import browser, context, new_context, page  # noqa: F401


@pytest.fixture(scope="module")
def upgraded(release, copy_site):
    site = copy_site()
    site.database.unlink()
    with closing(sqlite3.connect(site.database)) as database:
        database.executescript((release / "database.sql").read_text())
    yield site.start("--workers", "1")
    site.kill()
