import random

import numpy as np
import pytest

from game.rules.difficulty import simulation
from game.rules.difficulty.simulation import mean_tries, player_salts, recall_times, word_names
from game.rules.patterns import encode
from game.rules.scoring import score
from game.rules.words import FAILED_TRIES, LENGTHS, MAX_TRIES


def times_of(words, weights, players, seed=0):
    return recall_times(word_names(encode(words)), np.array(weights), player_salts(players, seed))


def play(answer, known, opener, time_of):
    """Play one game the obvious way."""
    fitting, guess = {*known, answer}, opener
    for turn in range(1, MAX_TRIES + 1):
        if guess == answer:
            return turn
        fitting = {word for word in fitting if score(word, guess) == score(answer, guess)}
        guess = min(fitting, key=time_of.get)
    return FAILED_TRIES


def solve_all(words, weights, opener, players):
    everyone = np.ones(len(words), dtype=bool)
    return mean_tries(
        words, weights, known=everyone, asked=everyone, openers=[opener], players=players, seed=0
    )


@pytest.mark.parametrize("batch_rows", [1, simulation.BATCH_ROWS])
@pytest.mark.parametrize("length", LENGTHS)
def test_playing_every_word_at_once_equals_playing_one_game_at_a_time(
    length, batch_rows, monkeypatch
):
    monkeypatch.setattr(simulation, "BATCH_ROWS", batch_rows)
    rng = random.Random(length)
    # Few letters make many repeats, and a large family makes some games run out of tries.
    jumbled = {"".join(rng.choices("abcde", k=length)) for _ in range(60)}
    words = sorted(jumbled | {first + "z" * (length - 1) for first in "fghijklmnopq"})
    weights = np.array([rng.uniform(0.05, 1) for _ in words])
    known = np.array([rng.random() < 0.75 for _ in words])
    asked = np.array([rng.random() < 0.6 for _ in words])
    answers, vocabulary = np.array(words)[asked].tolist(), np.array(words)[known].tolist()
    openers, players = [answers[0], "abcdexyw"[:length], vocabulary[1]], 8

    games = np.array(
        [
            [
                play(answer, vocabulary, openers[player % 3], dict(zip(words, times, strict=True)))
                for answer in answers
            ]
            for player, times in enumerate(times_of(words, weights, players, seed=3))
        ]
    )
    found = mean_tries(
        words, weights, known=known, asked=asked, openers=openers, players=players, seed=3
    )

    assert {1, 2, 3, FAILED_TRIES} <= set(games.flat)
    assert found.tolist() == games.mean(axis=0).tolist()


def test_a_family_takes_one_guess_a_word_and_a_failure_counts_seven():
    family = [first + "ight" for first in "flmnrstw"]

    tries = solve_all(family, np.ones(len(family)), "fight", players=1)

    assert sorted(tries) == [1, 2, 3, 4, 5, 6, 7, 7]


def test_players_choose_among_fitting_words_in_proportion_to_weight():
    tries = solve_all(["light", "might"], np.array([3.0, 1.0]), "crane", players=4000)

    assert tries == pytest.approx([2.25, 2.75], abs=0.03)


def test_the_seed_alone_decides_how_soon_a_word_comes_to_mind():
    alone = times_of(["crane"], [1.0], 20)[:, 0]

    assert (times_of(["slate", "crane"], [1.0, 1.0], 20)[:, 1] == alone).all()
    assert not set(times_of(["crane"], [1.0], 20, seed=1)[:, 0]) & set(alone)
