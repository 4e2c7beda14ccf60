"""The solver in alphabets other than a to z."""

import random
from dataclasses import replace

import pytest

from game.rules.hints import ShownHint
from game.rules.solver.analysis import analyse, bot_tries
from game.rules.solver.bot import Bot
from game.rules.solver.lexicon import build_lexicon

RHYMES = ["бочка", "дочка", "кочка", "ночка", "почка", "точка"]
GEORGIAN_AND_ARMENIAN = "".join(map(chr, [*range(0x561, 0x587), *range(0x10D0, 0x10F1)]))


def bot_for(targets, others=()):
    words = [(text, 10, True) for text in targets] + [(text, 50, False) for text in others]
    return Bot(build_lexicon(5, words))


def rows(found):
    return [(turn.before, turn.after, turn.skill, turn.bot_guess) for turn in found.turns]


def test_a_russian_game_is_marked():
    bot = bot_for(RHYMES, ["бидон"])
    found = analyse(bot, "дочка", ["бидон", "дочка"], hard_mode=False)
    assert rows(found) == [(6, 1, 99, "бидон"), (1, 1, 99, "дочка")]
    assert found.bot_tries == 2


def test_a_hint_may_name_any_letter():
    hints = [ShownHint("т", try_number=5)]
    found = analyse(bot_for(RHYMES), "точка", [*RHYMES[:4], "почка"], hard_mode=False, hints=hints)
    assert rows(found)[4] == (1, 1, 0, "точка")


def test_a_game_may_use_letters_that_no_word_of_the_bank_has():
    found = analyse(bot_for(RHYMES), "въезд", ["съезд", "въезд"], hard_mode=True)
    assert rows(found) == [(7, 1, 73, "бочка"), (1, 1, 99, "въезд")]


def test_an_accented_letter_is_not_its_plain_one():
    found = analyse(bot_for(["cañon", "canon"]), "cañon", ["canon", "cañon"], hard_mode=False)
    assert rows(found) == [(2, 1, 99, "canon"), (1, 1, 99, "cañon")]


@pytest.mark.parametrize("hard_mode", [False, True])
def test_renaming_the_letters_changes_no_mark_and_no_choice(hard_mode):
    chance, latin = random.Random(0), "acegikmoqsuwyz"
    words = list(dict.fromkeys("".join(chance.choices(latin, k=5)) for _ in range(1500)))
    to_cyrillic = str.maketrans(latin, "абвгдежзиклмня")
    renamed = [word.translate(to_cyrillic) for word in words]
    plain, cyrillic = (
        analyse(bot_for(bank[:120], bank[120:]), bank[0], bank[200:204], hard_mode=hard_mode)
        for bank in (words, renamed)
    )
    expected = tuple(
        replace(turn, guess=guess, bot_guess=turn.bot_guess.translate(to_cyrillic))
        for turn, guess in zip(plain.turns, renamed[200:204], strict=True)
    )
    assert cyrillic == replace(plain, turns=expected)


def test_the_bot_wins_in_an_alphabet_of_64_letters():
    chance = random.Random(0)
    words = ["".join(chance.choices(GEORGIAN_AND_ARMENIAN[:64], k=5)) for _ in range(2000)]
    bot = bot_for(words[:100], words[100:])
    assert len(bot.lexicon.alphabet) == 64
    assert max(bot_tries(bot, answer, hard_mode=False) for answer in words[:100]) <= 6


def test_a_larger_alphabet_is_refused():
    with pytest.raises(ValueError, match="64 letters, not 65"):
        bot_for([letter * 5 for letter in GEORGIAN_AND_ARMENIAN[:65]])
