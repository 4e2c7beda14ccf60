"""Unless a test moves the clock, it is Monday 4 January 2027 in UTC, and Tuesday in the east."""

from datetime import date

import pytest

from game.models import Puzzle
from members import roster, teams
from members.models import Member
from tests.members.conftest import Visitor

EAST, WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"


class Colleague(Visitor):
    def __init__(self, client, member):
        super().__init__(client, member.edition, member.token)
        self.member = member

    def today(self):
        reply = self.get("daily").json()
        return reply.get("error", reply)["today"]

    def win(self, **query):
        """Solve a daily at the first try, and return the game."""
        word_id = self.daily(**query)
        self.play(word_id, Puzzle.objects.get(public_id=word_id).answer)
        return next(game for game in self.games() if game["wordId"] == word_id)


@pytest.fixture(autouse=True)
def _no_rate_limit(settings):
    settings.RATE_LIMIT = 0


@pytest.fixture
def make_team(team, user):
    return lambda name, zone="": teams.make(name, user, zone, edition=team)


@pytest.fixture
def newcomer(client, team, user):
    def newcomer(name, own_team=None):
        [member] = roster.add([name], user, edition=team)
        Member.objects.filter(pk=member.pk).update(team=own_team)
        team.refresh_from_db()
        return Colleague(client, member)

    return newcomer


@pytest.fixture
def ann(newcomer):
    return newcomer("Ann")


@pytest.fixture
def move(team, user):
    return lambda who, to: teams.move({to: [who.member.pk]}, user, edition=team)


@pytest.fixture
def east(make_team):
    return make_team("East", EAST)


@pytest.fixture
def west(make_team):
    return make_team("West", WEST)


@pytest.fixture
def kiri(newcomer, east, west):
    return newcomer("Kiri", east)


@pytest.fixture
def pago(newcomer, east, west):
    return newcomer("Pago", west)


def january(day):
    return date(2027, 1, day)
