import re

import pytest

from game.play import sets
from races.models import Race
from tests.members.conftest import *  # noqa: F403

ADMIN = "/admin/e/team/game/"


class Host:
    """A curator who has pressed Race, and the projector's page that it opened."""

    def __init__(self, browser, word_set):
        self.browser = browser
        self.page = browser.post(f"{ADMIN}sets/{word_set.public_id}/race/", follow=True)
        self.race = Race.objects.get(pk=re.search(r"races/(\d+)/projector", self.address)[1])
        self.headers = {"Authorization": f"Bearer {self.race.key}"}

    @property
    def address(self):
        return self.page.redirect_chain[-1][0]

    def poll(self, **query):
        return self.browser.get("/e/team/api/race/wall", query, headers=self.headers)

    def wall(self):
        return self.poll().json()

    def press(self, step, **fields):
        fields = {"step": step, "position": self.wall().get("position", 0), **fields}
        assert self.browser.post(f"{ADMIN}races/{self.race.pk}/step/", fields).status_code == 204
        return self.wall()

    def record(self):
        return self.browser.get(f"{ADMIN}races/{self.race.pk}/")


@pytest.fixture
def week(plan, team, user):
    words = [plan("crane", clue="A tall bird"), plan("otter", note="It swims")]
    return sets.create("Week 3", words, user, edition=team)


@pytest.fixture
def open_race(organiser, week):
    return lambda word_set=week, browser=organiser: Host(browser, word_set)


@pytest.fixture
def host(open_race):
    return open_race()


@pytest.fixture
def racer(member):
    """A new member who has joined the race."""

    def racer(name):
        pupil = member(name)
        pupil.post("race/join")
        pupil.scene = lambda: pupil.get("race").json()
        pupil.word_id = lambda: pupil.scene()["puzzle"]["wordId"]
        pupil.tries = lambda words: pupil.play(pupil.word_id(), words)
        return pupil

    return racer
