from game.models import Puzzle, Tally
from game.play import sets
from game.schedule import Content
from tests.support.admin import YESTERDAY, add_puzzle, text_of, url


def test_results_show_the_histogram_beside_the_prediction(curator):
    puzzle = Puzzle.objects.get(date=YESTERDAY)
    for tries, count in [(3, 4), (4, 2), (7, 2)]:
        Tally.objects.create(puzzle=puzzle, tries=tries, count=count)
    today, yesterday = curator.get(url("results")).context["days"]
    assert today["crowd"] is None
    assert (yesterday["difficulty"], yesterday["crowd"].mean) == (4.0, 4.25)
    assert [bar.games for bar in yesterday["crowd"].bars] == [0, 0, 4, 2, 0, 0, 2]
    assert "8 games. Average attempts: 4.3" in text_of(curator.get(url("day", YESTERDAY)))


def test_results_count_lists_and_links_as_well_as_days(curator, teacher, edition):
    homework = sets.create("Week 3", [Content("slate"), Content("heart")], teacher, edition=edition)
    sets.create("Not played", [Content("train")], teacher, edition=edition)
    homework.puzzles.filter(answer="heart").update(max_tries=4)
    slate, heart = homework.puzzles.in_order()
    day, link = Puzzle.objects.get(date=YESTERDAY), add_puzzle("mummy")
    for puzzle, tries, count in [(slate, 5, 3), (heart, 5, 1), (link, 2, 2), (day, 3, 1)]:
        Tally.objects.create(puzzle=puzzle, tries=tries, count=count)
    page = curator.get(url("results"))
    assert "7 games have been finished." in text_of(page)
    listed, linked = page.context["undated"]
    assert (listed["title"], listed["crowd"].solved, listed["crowd"].games) == ("Week 3", 3, 4)
    assert (linked["word"], linked["crowd"].mean) == ("mummy", 2)
