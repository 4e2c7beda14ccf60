from game.models import Puzzle, Tally
from tests.support.admin import YESTERDAY, text_of, url


def test_results_show_the_histogram_beside_the_prediction(curator):
    puzzle = Puzzle.objects.get(date=YESTERDAY)
    for tries, count in [(3, 4), (4, 2), (7, 2)]:
        Tally.objects.create(puzzle=puzzle, tries=tries, count=count)
    today, yesterday = curator.get(url("results")).context["rows"]
    assert today["crowd"] is None
    assert (yesterday["difficulty"], yesterday["crowd"].mean) == (4.0, 4.25)
    assert [bar.games for bar in yesterday["crowd"].bars] == [0, 0, 4, 2, 0, 0, 2]
    assert "8 games, with 4.3 guesses" in text_of(curator.get(url("day", YESTERDAY)))
