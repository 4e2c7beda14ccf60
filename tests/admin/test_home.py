from game.models import Puzzle, Tally
from tests.support.desk import YESTERDAY, text_of


def test_the_home_page_leads_with_adding_sharing_and_results(curator, settings):
    settings.PUBLIC_URL = "https://school.example/"
    assert "Nobody has finished a daily game yet." in text_of(curator.get("/admin/"))
    for tries, count in [(3, 2), (6, 1)]:
        Tally.objects.create(puzzle=Puzzle.objects.get(date=YESTERDAY), tries=tries, count=count)
    page = text_of(curator.get("/admin/"))
    assert "1 of the next 7 days has a word." in page
    assert 'href="/admin/game/import/?schedule_from=2027-01-13"' in page
    assert 'value="https://school.example/"' in page
    assert "Sunday 10 January: 3 games, with 4.0 guesses on average." in page
