import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection, connections

from game.models import Role, Word
from game.play import coach
from game.rules.solver import analysis
from game.worker import cache
from tests.support.data import main

pytestmark = pytest.mark.usefixtures("small_bank")


def analyse(answer="crane", guesses=("fuzzy", "crane")):
    return coach.analyse(answer, guesses, hard_mode=False, edition=main())


def edit(text, **fields):
    Word.objects.filter(text=text).update(**fields)


def test_the_words_left_are_the_targets_of_the_answers_length():
    assert analyse().turns[0].before == 12
    assert analyse("elephant", ["mountain"]).turns[0].before == 3


def test_an_answer_that_is_no_target_is_one_of_the_accepted_words():
    assert analyse("hello").turns[0].before == 40


@pytest.mark.django_db(transaction=True)
def test_a_new_target_counts_at_once():
    analyse()
    edit("hello", role=Role.TARGET)
    assert analyse().turns[0].before == 13


@pytest.mark.django_db(transaction=True)
def test_a_word_is_never_suggested_again_once_blocked():
    blocked = []
    for _ in range(5):
        word = analyse("hello").turns[0].bot_guess
        assert word not in blocked
        edit(word, role=Role.BLOCKED)
        blocked.append(word)


def test_a_game_whose_words_were_blocked_since_keeps_its_counts():
    counts = [(turn.before, turn.after) for turn in analyse().turns]
    edit("fuzzy", role=Role.BLOCKED)
    edit("crane", role=Role.BLOCKED)
    found = analyse()
    assert [(turn.before, turn.after) for turn in found.turns] == counts
    assert "crane" not in [turn.bot_guess for turn in found.turns]


def test_a_length_with_no_words_at_all_is_still_analysed():
    Word.objects.update(role=Role.BLOCKED)
    assert [turn.skill for turn in analyse().turns] == [0, 99]


def test_the_schedule_changes_nothing(schedule):
    before = analyse()
    for day, text in enumerate(["apple", "shirt", before.turns[0].bot_guess], start=1):
        schedule(f"2099-01-0{day}", text)
    cache.clear()
    assert analyse() == before


@pytest.fixture
def watch(monkeypatch):
    """`watch(action)` calls `action(bot)` as each analysis begins its sums."""
    compute = analysis.analyse

    def watch(action):
        def watched(bot, *arguments, **options):
            action(bot)
            return compute(bot, *arguments, **options)

        monkeypatch.setattr(analysis, "analyse", watched)

    return watch


@pytest.mark.django_db(transaction=True)
def test_only_an_edit_that_matters_to_the_bot_costs_it_its_opener(watch):
    bots = []
    watch(bots.append)
    analyse()
    edit("crane", definition="a bird")
    edit("bird", role=Role.BLOCKED)
    analyse()
    edit("crane", role=Role.GUESS)
    analyse()
    assert [bot is bots[0] for bot in bots] == [True, True, False]


@pytest.mark.django_db(transaction=True)
def test_analyses_take_turns(watch):
    edition, alone = main(), threading.Lock()

    def linger(bot):
        assert alone.acquire(blocking=False)
        time.sleep(0.05)
        alone.release()

    def ask(_):
        with closing(connection):
            return coach.analyse("crane", ["fuzzy", "crane"], hard_mode=False, edition=edition)

    expected = analyse()
    watch(linger)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(4))) == [expected] * 4


@pytest.mark.django_db(transaction=True)
def test_an_analysis_hands_back_its_connection_before_its_sums(watch, monkeypatch):
    events = []

    def query(execute, *arguments):
        events.append("query")
        return execute(*arguments)

    # Django never really closes SQLite's test database, which is in memory.
    monkeypatch.setattr(connections["default"], "close", lambda: events.append("close"))
    watch(lambda bot: events.append("sums"))
    with connection.execute_wrapper(query):
        analyse()
    assert events[-3:] == ["query", "close", "sums"]
