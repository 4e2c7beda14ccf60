import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection

from game.models import Puzzle, Word
from game.play import puzzles
from game.worker import cache

# PostgreSQL's revision changes once a transaction, so these edits must be committed.
pytestmark = pytest.mark.django_db(transaction=True)


def run_sql(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


@pytest.mark.parametrize(
    ("write", "changed"),
    [
        (lambda: Word.objects.create(text="zorua"), "zorua"),
        (lambda: Word.objects.bulk_create([Word(text="zorua")]), "zorua"),
        (lambda: Word.objects.filter(text="hello").update(role="blocked"), "hello"),
        (lambda: run_sql("DELETE FROM game_word WHERE text = 'hello'"), "hello"),
    ],
    ids=["save", "bulk insert", "bulk update", "raw delete"],
)
def test_every_kind_of_write_to_words_is_noticed(small_bank, write, changed):
    before = cache.accepted(5)
    write()
    assert cache.accepted(5) ^ before == {changed}


def test_edited_and_deleted_puzzles_are_noticed(small_bank):
    link = Puzzle.objects.create(answer=Word.objects.get(text="crane"))
    assert puzzles.find(link.public_id).clue == ""
    Puzzle.objects.update(clue="A bird")
    assert puzzles.find(link.public_id).clue == "A bird"
    link.delete()
    with pytest.raises(puzzles.NoSuchPuzzle):
        puzzles.find(link.public_id)


def test_the_copy_is_kept_until_the_next_check(small_bank, monkeypatch):
    seconds = [0.0]
    monkeypatch.setattr(cache, "CHECK_SECONDS", 1)
    monkeypatch.setattr(cache, "monotonic", lambda: seconds[0])
    assert "zorua" not in cache.accepted(5)
    Word.objects.create(text="zorua")
    assert "zorua" not in cache.accepted(5)
    seconds[0] = 1
    assert "zorua" in cache.accepted(5)


def test_a_puzzle_that_a_player_creates_does_not_empty_the_copy(small_bank):
    before = cache.targets(5)
    puzzles.for_word("crane")
    assert cache.targets(5) is before


def test_a_crowd_that_meets_an_empty_copy_reads_the_words_once(small_bank, monkeypatch):
    reads = []
    of = Word.everywhere.of

    def read_slowly(edition):
        reads.append(time.sleep(0.05))
        return of(edition)

    def ask(_):
        with closing(connection):
            return cache.accepted(5)

    monkeypatch.setattr(Word.everywhere, "of", read_slowly)
    with ThreadPoolExecutor(8) as pool:
        assert all("crane" in words for words in pool.map(ask, range(8)))
    assert len(reads) == 1
