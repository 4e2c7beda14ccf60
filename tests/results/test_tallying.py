from datetime import UTC, date, datetime

import pytest

from game.models import StartTally, Tally
from game.results import tallying
from game.worker.receipts import Report
from tests.support.data import add_puzzle

EARLY, LATE = (datetime(2027, 1, 4, hour, tzinfo=UTC) for hour in (9, 10))

pytestmark = pytest.mark.parametrize(
    ("model", "field"), [(Tally, "tries"), (StartTally, "last_played")]
)


@pytest.fixture
def puzzles(db):
    return [add_puzzle("zorua", date=date(2026, 1, day)).pk for day in range(1, 31)]


def counts(model, field):
    return sorted(model._base_manager.values_list("puzzle", field, "count"))


def test_thirty_puzzles_are_counted_in_five_queries(
    model, field, puzzles, django_assert_num_queries
):
    first, *others = puzzles
    tallying.add({-1: Report(first, 3, EARLY), -2: Report(first, 4, EARLY)}, model, field)
    with django_assert_num_queries(5):
        tallying.add({pk: Report(pk, 3, LATE) for pk in puzzles}, model, field)
    assert counts(model, field) == [(first, 3, 2), (first, 4, 1), *((pk, 3, 1) for pk in others)]


def test_an_earlier_report_of_a_game_takes_the_place_of_a_later_one(model, field, puzzles):
    for value, at in [(4, LATE), (2, EARLY), (3, LATE)]:
        tallying.add({7: Report(puzzles[0], value, at)}, model, field)
    assert counts(model, field) == [(puzzles[0], 2, 1)]
