from datetime import UTC, date, datetime

import pytest

from game import history, schedule
from game.play import sets
from members import roster
from tests.support.data import content


class Visitor:
    """Someone who calls an edition's API, with a token or without."""

    def __init__(self, client, edition, token=None):
        self.client, self.root = client, f"/{edition.path}api/"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, route, **query):
        return self.client.get(self.root + route, query, headers=self.headers)

    def post(self, route, **body):
        return self.client.post(self.root + route, body, "application/json", headers=self.headers)

    def daily(self, **query):
        return self.get("daily", **query).json()["wordId"]

    def guess(self, word_id, word, try_number=1, **more):
        return self.post("guess", wordId=word_id, guess=word, tryNo=try_number, **more)

    def play(self, word_id, words, first_try=1):
        for try_number, word in enumerate(words.split(), first_try):
            assert self.guess(word_id, word, try_number).json()["valid"]

    def games(self):
        return self.get("me").json()["games"]


@pytest.fixture
def user(db):
    return history.command_line_user()


@pytest.fixture
def team(transactional_db, clock, make_edition):
    """A members' edition, at noon on Monday 4 January 2027."""
    return make_edition("team", members_only=True, contact="Ms Lee in room 4")


@pytest.fixture
def visitor(client, team):
    return lambda token=None, edition=team: Visitor(client, edition, token)


@pytest.fixture
def member(visitor, team, user):
    def member(name, edition=team):
        return visitor(roster.add([name], user, edition=edition)[0].token, edition)

    return member


@pytest.fixture
def ann(member):
    return member("Ann")


@pytest.fixture
def plan(team):
    def plan(spelling, edition=team, **texts):
        return content(edition, spelling, **texts)

    return plan


@pytest.fixture
def start(plan, team, user):
    """Give today a word, and return its id."""

    def start(spelling, edition=team, **texts):
        today = schedule.start_today(plan(spelling, edition, **texts), user, edition=edition)
        return today.public_id

    return start


@pytest.fixture
def put(plan, team, user):
    def put(day, spelling, edition=team):
        schedule.set_days({date(2027, 1, day): plan(spelling, edition)}, user, edition=edition)

    return put


@pytest.fixture
def set_word(plan, team, user):
    """The id of SHIRT, which is a set's word."""
    return sets.create("Week 3", [plan("shirt")], user, edition=team).puzzles.get().public_id


@pytest.fixture
def go_to(clock):
    return lambda moment: clock.move_to(datetime.fromisoformat(moment).replace(tzinfo=UTC))


@pytest.fixture
def organiser(sign_in, team):
    """The browser of the team's curator, who is no superuser."""
    return sign_in("lee", team)
