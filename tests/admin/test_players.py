from django.contrib.admin.models import LogEntry

from game.models import Puzzle, RefusedGuess, Role, Tally
from tests.support.data import main
from tests.support.desk import YESTERDAY, send, text_of, url, word


def test_results_show_the_histogram_beside_the_prediction(curator):
    puzzle = Puzzle.objects.get(date=YESTERDAY)
    for tries, count in [(3, 4), (4, 2), (7, 2)]:
        Tally.objects.create(puzzle=puzzle, tries=tries, count=count)
    today, yesterday = curator.get(url("results")).context["rows"]
    assert today["crowd"] is None
    assert (yesterday["difficulty"], yesterday["crowd"].mean) == (4.0, 4.25)
    assert [bar.games for bar in yesterday["crowd"].bars] == [0, 0, 4, 2, 0, 0, 2]
    assert "8 games, with 4.3 guesses" in text_of(curator.get(url("day", YESTERDAY)))


def test_refused_guesses_are_listed_most_frequent_first_without_blocked_words(curator):
    for text, count in [("aaaaa", 1), ("yeets", 9), ("nasty", 20)]:
        RefusedGuess.objects.create(edition=main(), text=text, count=count)
    rows = curator.get(url("refusedguess_changelist")).context["cl"].result_list
    assert [row.text for row in rows] == ["yeets", "aaaaa"]


def test_one_click_allows_a_refused_guess_and_a_second_does_no_harm(curator):
    RefusedGuess.objects.create(edition=main(), text="yeets", count=9)
    for _ in range(2):
        send(curator, url("refusedguess_changelist"), allow="yeets")
    assert word("yeets").role == Role.GUESS
    assert not RefusedGuess.objects.exists()
    assert LogEntry.objects.get().change_message == "Allowed as a guess."


def test_refused_guesses_can_be_removed_from_the_list(curator):
    junk = RefusedGuess.objects.create(edition=main(), text="aaaaa", count=1)
    send(curator, url("refusedguess_changelist"), action="dismiss", _selected_action=junk.pk)
    assert not RefusedGuess.objects.exists()
