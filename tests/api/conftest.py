"""Every test here that asks for an edition runs twice: on main, and on a further edition."""

from datetime import date

import pytest

from game.models import Edition
from tests.support.data import add_puzzle


@pytest.fixture(params=["main", "year-3"])
def edition(request, db):
    return Edition.objects.get_or_create(slug=request.param)[0]


@pytest.fixture
def root(edition):
    return f"/{edition.path}"


@pytest.fixture
def schedule(small_bank, edition):
    return lambda day, text, **more: add_puzzle(text, edition, date=date.fromisoformat(day), **more)


@pytest.fixture
def today(clock, schedule):
    """Today's puzzle, CRANE, in an edition whose first daily was three days ago."""
    schedule("2027-01-01", "otter")
    return schedule("2027-01-04", "crane")


@pytest.fixture
def get(client, root):
    return lambda path, *args, **more: client.get(f"{root}api/{path}", *args, **more)


@pytest.fixture
def post(client, root):
    return lambda path, **body: client.post(f"{root}api/{path}", body, "application/json")


@pytest.fixture
def guess(post, today):
    def send(word, try_number=1, word_id=today.public_id):
        return post("guess", wordId=word_id, guess=word, tryNo=try_number)

    return send
