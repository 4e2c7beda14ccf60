from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User
from django.test import Client

from game.editions.curators import ensure_group
from game.models import Edition, Role, Word
from tests.support.admin import TARGETS, TODAY, TOMORROW, YESTERDAY, add_puzzle


class EditionClient(Client):
    """Takes the addresses of main's admin for those of its edition's."""

    def __init__(self, edition):
        super().__init__()
        self.root = f"/admin/{edition.path}"

    def generic(self, method, path, *args, **options):
        if not path.startswith(self.root):
            path = path.replace("/admin/", self.root, 1)
        return super().generic(method, path, *args, **options)


@pytest.fixture(params=["main", "year-3"])
def edition(request, db, clock):
    """Monday noon. Yesterday had APPLE, today has CRANE and tomorrow has GHOST."""
    clock.move_to(datetime(2027, 1, 11, 12, tzinfo=UTC))
    edition, _ = Edition.objects.get_or_create(slug=request.param)
    Word.objects.bulk_create(
        [
            *(Word(text=text, difficulty=difficulty) for text, difficulty in TARGETS.items()),
            *(Word(text=text, role=Role.GUESS) for text in ["adieu", "book", "books", "cranes"]),
            Word(text="nasty", role=Role.BLOCKED),
        ]
    )
    for day, text in [(YESTERDAY, "apple"), (TODAY, "crane"), (TOMORROW, "ghost")]:
        add_puzzle(text, date=day, note=f"All about {text}")
    return edition


@pytest.fixture
def teacher(edition):
    """A member of the Curators group in main, and elsewhere the edition's own curator."""
    teacher = User.objects.create(username="teacher", is_staff=True)
    if edition.is_main:
        teacher.groups.add(ensure_group())
    else:
        edition.curators.add(teacher)
    return teacher


@pytest.fixture
def curator(teacher, edition):
    """The teacher's browser."""
    client = EditionClient(edition)
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def pass_midnight(clock):
    return lambda: clock.move_to(datetime(2027, 1, 12, 0, 0, 1, tzinfo=UTC))
