import itertools
import string

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game import history
from game.models import EditionState, Role, Word
from game.words import cautions
from tests.support.admin import (
    TODAY,
    YESTERDAY,
    edition_under_test,
    filled_in,
    in_main_alone,
    schedule,
    send,
    text_of,
    url,
    word,
)
from tests.support.data import dictionary_of

WORDS = "/admin/game/word/"


def add_guesses(count):
    texts = map("".join, itertools.product("q", *[string.ascii_lowercase[:18]] * 3))
    Word.objects.bulk_create(
        Word(text=text, role=Role.GUESS, difficulty=5) for text in itertools.islice(texts, count)
    )


def listed(curator, query, address=WORDS):
    return [row.text for row in curator.get(f"{address}?{query}").context["cl"].result_list]


def act(curator, action, *texts, query="", **extra):
    ids = [word(text).pk for text in texts]
    return send(curator, f"{WORDS}?{query}", action=action, _selected_action=ids, **extra)


def test_search_puts_the_exact_word_first_and_then_those_that_start_with_it(curator):
    Word.objects.bulk_create(Word(text=text) for text in ["ebook", "abooks"])
    assert listed(curator, "q=BOOK") == ["book", "books", "abooks", "ebook"]
    assert listed(curator, "q=slate,+heart") == ["heart", "slate"]
    assert listed(curator, "q=%25") == []


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("role__exact=blocked", ["nasty"]),
        ("length=4", ["book"]),
        ("length=banana", []),
        ("level=easier", ["heart", "slate", "train"]),
        ("level=harder&defined=no", ["fuzzy", "jazzy"]),
        ("level=middling&used=no", ["crane", "ghost"]),
    ],
)
def test_filters_narrow_the_list(curator, query, expected):
    Word.objects.filter(text="mummy").update(definition="A preserved body.")
    assert listed(curator, query) == expected


def test_the_targets_list_holds_only_targets(curator):
    assert listed(curator, "q=crane", url("target_changelist")) == ["crane"]


def test_a_list_takes_the_same_queries_however_many_rows_it_has(curator):
    def queries():
        with CaptureQueriesContext(connection) as made:
            curator.get(WORDS)
        return len(made)

    few = queries()
    add_guesses(150)
    assert queries() == few


def test_a_new_word_is_rated_unless_the_curator_gives_a_difficulty(
    curator, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        send(curator, url("target_add"), text="Zelda", role="target")
        send(curator, url("target_add"), text="Mario", role="target", difficulty="2.5")
    assert 1 < word("zelda").difficulty <= 7
    assert word("mario").difficulty == 2.5


def test_adding_a_known_guess_as_a_target_promotes_it_and_warns_of_a_plural(curator):
    Word.objects.filter(text="books").update(definition="Things to read.")
    page = send(curator, url("target_add"), text="books", role="target")
    assert (word("books").role, word("books").definition) == (Role.TARGET, "Things to read.")
    assert "BOOKS looks like a plural" in text_of(page)


def test_adding_a_blocked_word_says_that_it_is_blocked(curator):
    assert "as “Blocked”" in text_of(send(curator, url("word_add"), text="nasty", role="target"))
    assert word("nasty").role == Role.BLOCKED


@in_main_alone
def test_a_word_cannot_be_respelled_or_deleted(curator, admin_client):
    pk = word("slate").pk
    send(curator, url("word_change", pk), text="other", role="target", difficulty=3.4)
    assert admin_client.post(url("word_delete", pk), {"post": "yes"}).status_code == 403
    act(admin_client, "delete_selected", "slate", post="yes")
    assert dictionary_of(edition_under_test()).find(["slate", "other"]).keys() == {"slate"}


def edit_in_place(curator, text, page=None, **edits):
    address = f"{url('target_changelist')}?q={text}"
    typed = {f"form-0-{name}": value for name, value in ({"role": "target"} | edits).items()}
    return send(curator, address, **filled_in(page or curator.get(address), _save=1, **typed))


def test_a_list_left_open_does_not_undo_another_curators_edit(curator):
    page = curator.get(f"{url('target_changelist')}?q=slate")
    Word.objects.filter(text="slate").update(role=Role.BLOCKED)
    edit_in_place(curator, "slate", page, definition="A rock.")
    assert (word("slate").role, word("slate").definition) == (Role.BLOCKED, "A rock.")


@pytest.mark.parametrize("difficulty", ["0", "8", "nan", "hard"])
def test_a_bad_difficulty_is_refused_beside_its_own_word(curator, difficulty):
    listing = edit_in_place(curator, "apple", difficulty=difficulty).context["cl"]
    assert (listing.result_list[0].text, *listing.formset.errors[0]) == ("apple", "difficulty")
    assert word("apple").difficulty == 4.0


def test_emptying_a_difficulty_brings_back_an_estimate(curator, django_capture_on_commit_callbacks):
    Word.objects.filter(text="slate").update(difficulty=1)
    with django_capture_on_commit_callbacks(execute=True):
        edit_in_place(curator, "slate", difficulty="")
    assert word("slate").difficulty > 1


def test_editing_in_place_saves_blocks_and_records(curator):
    page = edit_in_place(curator, "ghost", role="blocked", definition="A spirit.")
    assert "off 1 day: Tuesday 12 January 2027" in text_of(page)
    history = curator.get(url("target_history", word("ghost").pk), follow=True)
    assert 'Blocked. Changed the meaning. <span class="quiet">Was an answer.' in text_of(history)


def test_blocking_leaves_the_days_that_were_played(curator):
    EditionState.objects.update(begun_day=TODAY)
    page = act(curator, "block", "apple", "crane", "ghost", index=0)
    assert "off 1 day: Tuesday 12 January 2027" in text_of(page)
    assert schedule() == {YESTERDAY: "apple", TODAY: "crane"}
    assert (
        list(map(history.split, LogEntry.objects.all())).count(("Blocked.", "Was an answer.")) == 3
    )


def test_select_all_asks_first_and_then_changes_every_match(curator):
    add_guesses(1500)
    everything = {"query": "role__exact=guess", "select_across": 1}
    assert "changes 1,504 words to “Blocked”" in text_of(
        act(curator, "block", "book", index=0, **everything)
    )
    assert word("book").role == Role.GUESS
    act(curator, "block", "book", confirmed="yes", **everything)
    assert not dictionary_of(edition_under_test()).filter(role=Role.GUESS).exists()
    assert word("slate").role == Role.TARGET
    assert LogEntry.objects.get().object_repr == "1,504 words"


def test_making_targets_rates_them_and_unblocks_only_when_asked(curator):
    act(curator, "make_target", "adieu", "nasty", confirmed="yes")
    assert (word("adieu").role, word("nasty").role) == (Role.TARGET, Role.BLOCKED)
    assert word("adieu").difficulty is not None
    act(curator, "keep_as_guess", "nasty", confirmed="yes", unblock="on")
    assert word("nasty").role == Role.GUESS


def test_plurals_are_told_from_words_that_merely_end_in_s(edition):
    plurals = {"books", "cats", "boxes", "flies"}
    assert (
        cautions.plurals(
            [*plurals, "glass", "bonus", "james", "iris"], edition=edition_under_test()
        )
        == plurals
    )


def test_of_two_edits_of_one_definition_the_second_is_told_of_the_first(curator):
    address = f"{WORDS}?q=slate"
    page = curator.get(address)
    Word.objects.filter(text="slate").update(definition="A rock.")
    rest = {"form-0-role": "target", "_save": 1}
    told = send(curator, address, **filled_in(page, **rest, **{"form-0-definition": "A tile."}))
    assert "This became “A rock.” after you opened the page." in text_of(told)
    assert word("slate").definition == "A rock."
    send(curator, address, **filled_in(told, **rest))
    assert word("slate").definition == "A tile."


def test_a_row_sent_twice_is_one_edit_and_no_conflict(curator):
    page = curator.get(f"{url('target_changelist')}?q=slate")
    for _ in range(2):
        assert edit_in_place(curator, "slate", page, definition="A rock.").redirect_chain
    assert LogEntry.objects.count() == 1


def test_a_words_own_page_tells_of_a_colleagues_edit_of_the_same_field(curator):
    address = url("word_change", word("slate").pk)
    page = curator.get(address)
    send(curator, address, role="blocked", difficulty=3.4, definition="A rock.")
    told = send(curator, address, **filled_in(page, role="guess"))
    assert "This became “Blocked” after you opened the page." in text_of(told)
    send(curator, address, **filled_in(told, role="guess"))
    assert (word("slate").role, word("slate").definition) == (Role.GUESS, "A rock.")
