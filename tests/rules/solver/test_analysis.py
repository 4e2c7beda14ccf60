"""The analysis, held to a slow and obvious reading of docs/coach.md."""

import math
import random
from fractions import Fraction

import pytest

from game.rules.hints import ShownHint
from game.rules.scoring import score
from game.rules.solver.analysis import analyse, bot_tries
from game.rules.solver.bot import Bot
from game.rules.solver.lexicon import build_lexicon
from game.rules.words import LENGTHS

ATCH = ["batch", "catch", "hatch", "latch", "match"]


def bot_for(targets, others=(), length=5):
    words = [(text, 10, True) for text in targets] + [(text, 50, False) for text in others]
    return Bot(build_lexicon(length, words))


def fitting(words, answer, guess):
    return [word for word in words if score(word, guess) == score(answer, guess)]


def still_to_find(words, answer, guess):
    return 0 if guess == answer else len(fitting(words, answer, guess))


def tries_to_finish(words, tries):
    if words == 0:
        return 0
    if tries == 0:
        return 2
    if tries == 1:
        return 3 - 2 / words
    return 2 - 1 / words + max(0, math.log2(words / 2)) / 7


def saving(words, guess, tries):
    after = [tries_to_finish(still_to_find(words, answer, guess), tries) for answer in words]
    return tries_to_finish(len(words), tries) - sum(after) / len(words)


def slow_luck(words, answer, guess):
    got = still_to_find(words, answer, guess)
    others = [still_to_find(words, other, guess) for other in words]
    beaten = sum(1 if left > got else Fraction(1, 2) if left == got else 0 for left in others)
    return 99 * Fraction(beaten) / len(words)


def rounded(value):
    return math.floor(value + Fraction(1, 2) + Fraction(1, 10**7))


@pytest.mark.parametrize("hard_mode", [False, True])
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("length", LENGTHS)
def test_counts_skill_and_luck_match_the_reference(length, seed, hard_mode):
    chance = random.Random(f"{length} {seed}")
    spelt = ("".join(chance.choices("aabcdefgh"[: 4 + seed], k=length)) for _ in range(70))
    words = list(dict.fromkeys(spelt))
    targets, others, unknown = words[:-15], words[-15:-3], words[-3:]
    answer = chance.choice([targets, others, unknown][seed % 3])
    # Repeats keep many words left until the last rows.
    guesses = [chance.choice(words)] * chance.randint(1, 5) + chance.sample(words, 4)
    guesses = [guess for guess in guesses if guess != answer][:5] + [answer] * (seed % 2)

    found = analyse(bot_for(targets, others, length), answer, guesses, hard_mode=hard_mode)

    left = targets + others if answer in others else list({*targets, answer})
    assert [turn.guess for turn in found.turns] == guesses
    for row, turn in enumerate(found.turns, start=1):
        share = saving(left, turn.guess, 6 - row) / saving(left, turn.bot_guess, 6 - row)
        assert turn.skill == rounded(99 * min(share, 1))
        assert turn.luck == rounded(slow_luck(left, answer, turn.guess))
        assert (turn.before, turn.possible) == (len(left), turn.guess in left)
        left = fitting(left, answer, turn.guess)
        assert turn.after == len(left)
    skills = [turn.skill for turn in found.turns[1:]]
    lucks = [turn.luck for turn in found.turns if turn.before > 1]
    assert found.skill == rounded(Fraction(sum(skills), len(skills)))
    assert found.luck == rounded(Fraction(sum(lucks), len(lucks)))


def turns_of(answer, *guesses, targets=ATCH, others=("climb",)):
    return analyse(bot_for(targets, others), answer, guesses, hard_mode=False).turns


def test_a_coin_toss_takes_full_skill_and_is_lucky_only_when_won():
    [lost], [won] = (turns_of(answer, "catch", targets=ATCH[:2]) for answer in ATCH[:2])
    assert (lost.skill, lost.luck, won.skill, won.luck) == (99, 25, 99, 74)


def test_a_repeated_guess_takes_no_skill_and_has_ordinary_luck():
    again = turns_of("match", "batch", "batch")[1]
    assert (again.before, again.after, again.skill, again.luck) == (4, 4, 0, 50)
    assert not again.fits


def test_a_word_can_fit_the_clues_without_being_possible():
    turn = turns_of("match", "batch", "watch")[1]
    assert (turn.fits, turn.possible) == (True, False)


def test_on_the_last_row_only_a_possible_answer_takes_skill():
    probe, gamble = (turns_of("match", *["fuzzy"] * 5, last)[5] for last in ("climb", "latch"))
    assert (probe.skill, gamble.skill) == (0, 99)
    assert probe.bot_guess in ATCH


def test_a_gamble_on_the_fifth_row_is_marked_below_a_sure_win():
    gamble = turns_of("latch", *["fuzzy"] * 4, "batch", targets=["batch", "latch", "match"])[4]
    assert (gamble.bot_guess, gamble.skill) == ("climb", 74)


def test_a_game_with_no_guesses_has_no_marks():
    found = analyse(bot_for(ATCH, ["climb"]), "match", [], hard_mode=False)
    assert (found.skill, found.luck, found.turns, found.bot_tries) == (None, None, (), 2)


def test_a_lone_guess_gives_the_overall_marks():
    found = analyse(bot_for(ATCH, ["climb"]), "match", ["match"], hard_mode=False)
    [turn] = found.turns
    assert (found.skill, found.luck) == (turn.skill, turn.luck)
    assert (turn.after, turn.luck) == (1, 89)


@pytest.mark.parametrize("others", [[], ["climb"]])
def test_with_no_targets_an_answer_outside_the_bank_is_the_one_word_left(others):
    found = analyse(bot_for([], others), "crane", ["climb", "crane"], hard_mode=False)
    assert [(turn.before, turn.skill) for turn in found.turns] == [(1, 0), (1, 99)]
    assert (found.luck, found.bot_tries) == (50, 1)


RARE = ["bills", "dills", "fills", "gills", "kills"]


def rare_bot(*known):
    words = [(text, 95, False) for text in RARE] + [(text, 10, True) for text in known]
    return Bot(build_lexicon(5, words))


@pytest.mark.parametrize("hard_mode", [False, True])
@pytest.mark.parametrize("known", [(), ("crane",), ("crane", "badge", "hills")])
@pytest.mark.parametrize("answer", RARE)
def test_the_rarest_words_are_counted_but_only_the_answer_is_named(answer, known, hard_mode):
    found = analyse(rare_bot(*known), answer, ["hills"] * 6, hard_mode=hard_mode)
    assert [turn.after for turn in found.turns] == [5] * 6
    assert {turn.bot_guess for turn in found.turns} <= {answer, *known}


def test_the_bot_tells_the_rarest_words_apart_with_one_that_it_knows():
    turns = analyse(rare_bot("badge"), "kills", ["hills", "fills"], hard_mode=False).turns
    assert (turns[1].before, turns[1].bot_guess, turns[1].possible) == (5, "badge", True)


def test_the_bot_does_not_peek_at_a_rare_answer():
    assert [bot_tries(rare_bot(), answer, hard_mode=False) for answer in RARE] == [1, 2, 3, 4, 5]


def test_a_false_hint_is_refused():
    false = [ShownHint("z", try_number=5)]
    with pytest.raises(ValueError, match="true of the answer"):
        analyse(bot_for(ATCH), "match", ["batch"] * 5, hard_mode=False, hints=false)


def test_more_rows_than_a_game_has_are_refused():
    with pytest.raises(ValueError, match="at most 6"):
        turns_of("match", *["batch"] * 7)
