from functools import partial

import numpy as np
import pytest

from benchmarks.difficulty import cross_validate, fixed_terms, leave_one_out_error, searched_terms
from game.rules.difficulty.vocabulary import VocabularyWord
from tools.fit_difficulty import count_letters, fit_line, read_humans


@pytest.fixture
def noise():
    rng = np.random.default_rng(0)
    return np.column_stack([np.ones(30), rng.normal(size=(30, 3))]), rng.normal(size=30)


def test_fitting_recovers_a_line():
    rows = [{"a": a, "b": b, "unused": a * b} for a in range(3) for b in range(3)]
    tries = np.array([1 + 0.5 * row["a"] - 2 * row["b"] for row in rows])

    assert fit_line(rows, ["a", "b"], tries) == {"intercept": 1, "a": 0.5, "b": -2}


def test_letters_are_counted_in_plain_common_words_of_one_length():
    bank = [
        VocabularyWord("noon", 10, True),
        VocabularyWord("cats", 10, False),
        VocabularyWord("qoph", 80, False),
    ]

    counts = count_letters([*bank, VocabularyWord("crane", 10, True)], 4)

    assert counts == {"n": 2, "o": 2, "_n": 1, "no": 1, "oo": 1, "on": 1, "n_": 1}


def test_human_results_are_read_oldest_first_and_unlisted_words_are_rare(tmp_path):
    path = tmp_path / "results.csv"
    path.write_text("word,date,mean_guesses\nzzzzz,2030-01-02,6\naaaaa,2030-01-01,3\n")

    words, tries = read_humans(path, [VocabularyWord("aaaaa", 20, True)])

    assert words == [VocabularyWord("aaaaa", 20, True), VocabularyWord("zzzzz", 95, False)]
    assert tries.tolist() == [3, 6]


def test_a_held_out_prediction_never_sees_its_own_result(noise):
    columns, real = noise
    changed = real + 50 * (np.arange(len(real)) == 0)

    for learn in (partial(fixed_terms, columns), partial(searched_terms, [columns, columns**2])):
        before, after = (cross_validate(learn, results, 1)[0] for results in (real, changed))

        assert before[0] == after[0]
        assert (before != after).any()


def test_the_leave_one_out_shortcut_equals_refitting_without_each_word(noise):
    columns, real = noise
    rows = np.arange(len(real))

    misses = [fixed_terms(columns, real, rows != row)[row] - real[row] for row in rows]

    assert leave_one_out_error(columns, real) == pytest.approx(np.mean(np.square(misses)))
