from game.models import Puzzle, Tally
from tests.support.admin import YESTERDAY, text_of


def test_the_home_page_leads_with_adding_sharing_and_results(curator, edition, settings):
    settings.PUBLIC_URL = "https://school.example/"
    assert "Nobody has finished a daily game yet." in text_of(curator.get("/admin/"))
    for tries, count in [(3, 2), (6, 1)]:
        Tally.objects.create(puzzle=Puzzle.objects.get(date=YESTERDAY), tries=tries, count=count)
    page = text_of(curator.get("/admin/"))
    assert "1 of the next 7 days has a word." in page
    assert f'href="{curator.root}game/import/?schedule_from=2027-01-13"' in page
    assert f'value="https://school.example/{edition.path}"' in page
    assert "Sunday 10 January: 3 games, with 4.0 guesses on average." in page
