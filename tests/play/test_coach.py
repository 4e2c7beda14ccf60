import threading
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from game.models import Role, Word
from game.play import coach
from game.rules.solver import analysis
from game.worker import queues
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
    coach._bots.clear()
    coach.cache.clear()
    assert analyse() == before


@pytest.mark.django_db(transaction=True)
def test_only_an_edit_that_matters_to_the_bot_costs_it_its_opener():
    first = coach._bot(5, main())
    edit("crane", definition="a bird")
    edit("bird", role=Role.BLOCKED)
    assert coach._bot(5, main()) is first
    edit("crane", role=Role.GUESS)
    assert coach._bot(5, main()) is not first


def test_analyses_take_turns_and_hold_no_connection_meanwhile(monkeypatch):
    state = threading.local()
    second_arrived, inside, seen = threading.Event(), [], []

    def close():
        state.connected = False
        if inside:
            second_arrived.set()

    def read_bank(length, edition):
        seen.append(("read", state.connected, len(inside)))
        state.connected = True

    def compute(*arguments, **options):
        inside.append(state)
        first_inside.set()
        assert second_arrived.wait(30)
        seen.append(("computed", state.connected, len(inside)))
        inside.pop()

    def request():
        state.connected = True
        coach.analyse("crane", ["crane"], hard_mode=False, edition=mock.sentinel.edition)

    first_inside = threading.Event()
    monkeypatch.setattr(queues, "connection", mock.Mock(in_atomic_block=False, close=close))
    monkeypatch.setattr(coach, "_bot", read_bank)
    monkeypatch.setattr(analysis, "analyse", compute)
    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(request)
        assert first_inside.wait(30)
        pool.submit(request).result()
        first.result()
    assert seen[:2] == [("read", True, 0), ("computed", False, 1)]
    assert seen[2:] == [("read", False, 0), ("computed", False, 1)]
