from django.contrib.admin.models import LogEntry

from game.models import RefusedGuess, Role
from tests.support.admin import (
    edition_under_test,
    send,
    url,
    word,
)


def test_refused_guesses_are_listed_most_frequent_first_without_blocked_words(curator):
    for text, count in [("aaaaa", 1), ("yeets", 9), ("nasty", 20)]:
        RefusedGuess.objects.create(edition=edition_under_test(), text=text, count=count)
    rows = curator.get(url("refusedguess_changelist")).context["cl"].result_list
    assert [row.text for row in rows] == ["yeets", "aaaaa"]


def test_one_click_allows_a_refused_guess_and_a_second_does_no_harm(curator):
    RefusedGuess.objects.create(edition=edition_under_test(), text="yeets", count=9)
    for _ in range(2):
        send(curator, url("refusedguess_changelist"), allow="yeets")
    assert word("yeets").role == Role.GUESS
    assert not RefusedGuess.objects.exists()
    assert LogEntry.objects.get().change_message == "Allowed as a guess."


def test_refused_guesses_can_be_removed_from_the_list(curator):
    junk = RefusedGuess.objects.create(edition=edition_under_test(), text="aaaaa", count=1)
    send(curator, url("refusedguess_changelist"), action="dismiss", _selected_action=junk.pk)
    assert not RefusedGuess.objects.exists()


def test_home_counts_only_the_refused_guesses_that_the_list_shows(curator):
    edition = edition_under_test()
    RefusedGuess.objects.create(edition=edition, text="nasty", count=1)
    assert "dictionary lacks" not in curator.get(f"/admin/{edition.path}").text
    RefusedGuess.objects.create(edition=edition, text="yeets", count=1)
    assert "tried 1 word that" in curator.get(f"/admin/{edition.path}").text
