import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game import editions
from game.models import Puzzle, Word
from game.play import practice, puzzles
from game.words import playable
from game.worker import cache
from tests.support.data import add_puzzle, main

# PostgreSQL's revision changes once a transaction, so these edits must be committed.
pytestmark = pytest.mark.django_db(transaction=True)


def run_sql(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


@pytest.mark.parametrize(
    ("write", "changed"),
    [
        (lambda: Word.objects.create(text="zorua"), "zorua"),
        (lambda: Word.objects.create(text="hello", role="blocked", edition=main()), "hello"),
        (lambda: Word.objects.bulk_create([Word(text="zorua")]), "zorua"),
        (lambda: Word.objects.filter(text="hello").update(role="blocked"), "hello"),
        (lambda: run_sql("DELETE FROM game_word WHERE text = 'hello'"), "hello"),
    ],
    ids=["save", "an edition's own", "bulk insert", "bulk update", "raw delete"],
)
def test_every_kind_of_write_to_words_is_noticed(small_bank, write, changed):
    before = playable.role_of(changed, main())
    write()
    assert playable.role_of(changed, main()) != before


def test_edited_and_deleted_puzzles_are_noticed(small_bank):
    link = add_puzzle("crane")
    assert puzzles.find(link.public_id, edition=main()).clue == ""
    Puzzle.objects.update(clue="A bird")
    assert puzzles.find(link.public_id, edition=main()).clue == "A bird"
    link.delete()
    with pytest.raises(puzzles.NoSuchPuzzle):
        puzzles.find(link.public_id, edition=main())


def test_the_copy_is_kept_until_the_next_check(small_bank, monkeypatch):
    seconds = [0.0]
    monkeypatch.setattr(cache, "CHECK_SECONDS", 1)
    monkeypatch.setattr(cache, "monotonic", lambda: seconds[0])
    assert not playable.role_of("zorua", main())
    Word.objects.create(text="zorua")
    assert not playable.role_of("zorua", main())
    seconds[0] = 1
    assert playable.role_of("zorua", main())


def test_an_edition_first_seen_between_two_checks_is_forgotten_once_deleted(
    make_edition, monkeypatch
):
    seconds = [0.0]
    monkeypatch.setattr(cache, "CHECK_SECONDS", 1)
    monkeypatch.setattr(cache, "monotonic", lambda: seconds[0])
    cache.edition("main")
    first = make_edition("year-3")
    assert cache.edition("year-3") == first
    editions.delete(first)
    second = make_edition("year-3")
    seconds[0] = 1
    assert cache.edition("year-3") == second


def test_practice_writes_no_word_and_leaves_a_guess_needing_no_query(make_edition):
    edition, words = make_edition("year-3"), list(Word.objects.values())
    puzzle = practice.deal(edition=edition)
    puzzle.accepts("hello")
    for _ in range(20):
        practice.deal(edition=edition)
    with CaptureQueriesContext(connection) as queries:
        assert puzzles.find(puzzle.public_id, edition=edition).accepts("hello")
    # Tests check the revisions every time, where a worker does so once a second.
    assert [query for query in queries if "revision" not in query["sql"]] == []
    assert list(Word.objects.values()) == words


def test_threads_that_ask_at_once_share_one_reading(small_bank):
    reads, edition = [], main()

    @cache.per_edition(1)
    def read_slowly(edition):
        reads.append(time.sleep(0.05))
        return edition.slug

    def ask(_):
        with closing(connection):
            return read_slowly(edition)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(8))) == ["main"] * 8
    assert len(reads) == 1


def test_a_request_keeps_no_connection_that_only_the_cache_needed(small_bank):
    """In a crowd, four such requests held PostgreSQL's whole pool while they rendered pages."""
    count_words = cache.per_edition(1)(lambda edition: Word.objects.count())

    def request(edition):
        # Django never closes a database that is in memory, and ours is one.
        connection.is_in_memory_db = lambda: False
        cache.edition("main")
        after_check = connection.connection
        return after_check, count_words(edition) > 0, connection.connection

    with ThreadPoolExecutor(1) as other_thread:
        assert other_thread.submit(request, main()).result() == (None, True, None)
