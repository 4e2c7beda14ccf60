from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User
from django.test import Client

from game.editions.curators import ensure_group
from game.models import Role, Word
from tests.support.data import add_puzzle
from tests.support.desk import TARGETS, TODAY, TOMORROW, YESTERDAY


@pytest.fixture(autouse=True)
def desk(db, clock):
    """Monday noon. Yesterday had APPLE, today has CRANE and tomorrow has GHOST."""
    clock.move_to(datetime(2027, 1, 11, 12, tzinfo=UTC))
    Word.objects.bulk_create(
        [
            *(Word(text=text, difficulty=difficulty) for text, difficulty in TARGETS.items()),
            *(Word(text=text, role=Role.GUESS) for text in ["adieu", "book", "books", "cranes"]),
            Word(text="nasty", role=Role.BLOCKED),
        ]
    )
    for day, text in [(YESTERDAY, "apple"), (TODAY, "crane"), (TOMORROW, "ghost")]:
        add_puzzle(text, date=day, note=f"All about {text}")


@pytest.fixture
def teacher():
    """A member of the Curators group, and no more than that."""
    user = User.objects.create(username="teacher", is_staff=True)
    user.groups.add(ensure_group())
    return user


@pytest.fixture
def curator(teacher):
    """The teacher's browser."""
    client = Client()
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def pass_midnight(clock):
    return lambda: clock.move_to(datetime(2027, 1, 12, 0, 0, 1, tzinfo=UTC))
