from datetime import date

import pytest
from django.contrib.auth.models import User
from django.test import Client

from game import history, schedule
from tests.support.data import content


class Api:
    def __init__(self, client, edition):
        self.client, self.root = client, f"/{edition.path if edition else ''}api/"

    def get(self, route, **query):
        return self.client.get(self.root + route, query).json()

    def post(self, route, **body):
        return self.client.post(self.root + route, body, content_type="application/json").json()

    def guess(self, puzzle, guess, try_number=1, **more):
        return self.post("guess", wordId=puzzle["wordId"], guess=guess, tryNo=try_number, **more)

    def summary(self, puzzle, *guesses, **more):
        return self.post("summary", wordId=puzzle["wordId"], guesses=guesses, **more)


@pytest.fixture(autouse=True)
def _committed(transactional_db, clock):
    """PostgreSQL's revisions change once a transaction. Today is Monday 4 January 2027."""


@pytest.fixture
def api(client):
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
        schedule.set_days(plans, user, edition=edition)

    return put


@pytest.fixture
def start(plan, user):
    return lambda edition, text: schedule.start_today(plan(edition, text), user, edition=edition)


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
