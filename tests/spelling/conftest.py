import pytest

from game.play import sets
from game.schedule import Content
from members import roster
from tests.support.api import Api


@pytest.fixture
def open_class(transactional_db, clock, make_edition):
    return make_edition("open")


@pytest.fixture
def named_class(transactional_db, clock, make_edition):
    return make_edition("named", members_only=True)


@pytest.fixture
def make_list(user):
    """`make_list(edition, "believe: I believe you.", "of")` is a spelling list."""

    def make(edition, *lines, title="Week 3", spelling=True, **options):
        rows = (line.partition(": ") for line in lines)
        words = [Content.spelled(word, edition.alphabet, sentence) for word, _, sentence in rows]
        return sets.create(title, words, user, spelling=spelling, **options, edition=edition)

    return make


@pytest.fixture
def pupil(client, user):
    """The API as a new member of that edition calls it."""

    def pupil(name, edition):
        token = roster.add([name], user, edition=edition)[0].token
        return Api(type(client)(headers={"Authorization": f"Bearer {token}"}), edition)

    return pupil
