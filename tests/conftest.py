import shutil
from datetime import UTC, date, datetime

import hypothesis
import pytest
import time_machine
from django.contrib.auth.models import User
from django.core.cache import caches
from django.test import Client

from game import editions, history
from game.models import Word
from game.schedule import set_days, start_today
from game.words import banks
from game.worker import cache
from tests.support import words
from tests.support.api import Api
from tests.support.data import add_puzzle, content
from tests.support.site import Site, write_fixtures

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=["too_slow", "function_scoped_fixture"],
)
hypothesis.settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker(
            "django_db"
        ):
            item.add_marker("database")


@pytest.fixture(autouse=True)
def _fresh_worker(monkeypatch):
    """Start with nothing in memory, and see each change to the bank at once."""
    monkeypatch.setattr(cache, "CHECK_SECONDS", 0)
    cache.clear()
    caches["default"].clear()


@pytest.fixture
def clock():
    """Noon on 4 January 2027, until a test calls `clock.move_to`."""
    with time_machine.travel(datetime(2027, 1, 4, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture
def small_bank(db):
    Word.objects.bulk_create(Word(**fields) for fields in words.entries())


@pytest.fixture(scope="session")
def small_fixtures(tmp_path_factory):
    return write_fixtures(tmp_path_factory.mktemp("fixtures"), words.entries())


@pytest.fixture
def make_edition(small_bank, small_fixtures, settings):
    """`make_edition("year-3", tries=8)`. Its shipped English is the small bank."""
    settings.FIXTURE_DIRS = [small_fixtures]
    banks.load_all()
    return lambda slug, **fields: editions.create(slug, history.command_line_user(), **fields)


@pytest.fixture
def schedule(small_bank):
    """`schedule("2027-01-04", "crane")` makes that daily, past days too."""

    def make(day, text, **fields):
        return add_puzzle(text, date=date.fromisoformat(day), **fields)

    return make


@pytest.fixture
def api(client):
    """`api(year3).get("daily")`. With no edition, main's."""
    return lambda edition=None: Api(client, edition)


@pytest.fixture
def user():
    return history.command_line_user()


@pytest.fixture
def plan():
    return content


@pytest.fixture
def put(plan, user):
    """`put(edition, 5, "ice age")` schedules that day of January."""

    def put(edition, day, spelling):
        plans = {date(2027, 1, day): plan(edition, spelling)}
        set_days(plans, user, edition=edition)

    return put


@pytest.fixture
def start(plan, user):
    return lambda edition, text: start_today(plan(edition, text), user, edition=edition)


@pytest.fixture
def sign_in():
    """`sign_in("ms-lee", year3)` is the browser of a new account that curates those editions."""

    def sign_in(name, *editions, **fields):
        account = User.objects.create(username=name, is_staff=True, **fields)
        account.editions.set(editions)
        browser = Client()
        browser.force_login(account, "django.contrib.auth.backends.ModelBackend")
        browser.account = account
        return browser

    return sign_in


@pytest.fixture(scope="session")
def prepared_site(tmp_path_factory):
    """A site with the small bank, prepared once. Its first daily, on 1 January 2027, is OTTER."""
    directory = tmp_path_factory.mktemp("prepared")
    site = Site(directory, TEST_FIXTURES=write_fixtures(directory / "fixtures", words.entries()))
    site.set_time("2027-01-01T12:00:00Z")
    site.manage("prepare")
    site.sql("UPDATE game_puzzle SET answer = 'otter'")
    return site


@pytest.fixture(scope="session")
def copy_site(prepared_site, tmp_path_factory):
    """Make a copy of the prepared site, not started, at noon on 4 January 2027."""

    def copy(**env):
        shared = {name: prepared_site.env[name] for name in ["TEST_FIXTURES", "TEST_STATIC_ROOT"]}
        site = Site(tmp_path_factory.mktemp("site"), **shared | env)
        shutil.copy(prepared_site.database, site.database)
        site.set_time("2027-01-04T12:00:00Z")
        return site

    return copy


@pytest.fixture
def make_site(copy_site):
    """Start a site for this test alone, with any WORDLE_* variables. Today's word is CRANE."""
    sites = []

    def make(*, workers=1, **env):
        site = copy_site(**env)
        sites.append(site)
        site.schedule("2027-01-04", "crane")
        return site.start_prepared(workers)

    yield make
    for site in sites:
        site.kill()


@pytest.fixture
def own_site(make_site):
    """A running site whose clock and bank this test may change."""
    return make_site()


@pytest.fixture(scope="session")
def site(copy_site):
    """A running site that tests share, so none may change its clock or bank.

    The dailies of 1 to 4 January 2027 are OTTER, APPLE, SHIRT and, today, CRANE.
    """
    site = copy_site(WORDLE_RATE_LIMIT=0)
    for day, word in enumerate(["apple", "shirt", "crane"], start=2):
        site.schedule(f"2027-01-0{day}", word)
    yield site.start_prepared()
    site.kill()
