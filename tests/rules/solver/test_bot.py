import random
from collections import Counter, defaultdict
from functools import cache

import pytest

from benchmarks.bot import shipped_words
from game.rules.patterns import encode
from game.rules.scoring import score
from game.rules.solver import bot as bot_module
from game.rules.solver import budget, lexicon, search
from game.rules.solver.analysis import analyse, bot_tries
from game.rules.solver.bot import Bot
from game.rules.solver.lexicon import build_lexicon, decode
from game.rules.solver.position import obeying, start
from tests.support.patterns import pattern_of

ATCH = ["batch", "catch", "hatch", "latch", "match"]


def bot_for(targets, **familiarity_of_others):
    words = [(text, 20, True) for text in targets]
    words += [(text, level, False) for text, level in familiarity_of_others.items()]
    return Bot(build_lexicon(len(words[0][0]), words))


def choices(bot, answer, *guesses, hard_mode=False):
    return [turn.bot_guess for turn in analyse(bot, answer, guesses, hard_mode=hard_mode).turns]


def random_words(chance, count, alphabet, length=4):
    return list(dict.fromkeys("".join(chance.choices(alphabet, k=length)) for _ in range(count)))


def is_legal(word, guess, colors):
    revealed = Counter(letter for letter, color in zip(guess, colors, strict=True) if color != "x")
    greens = all(word[at] == guess[at] for at, color in enumerate(colors) if color == "g")
    return greens and revealed <= Counter(word)


def fewest_tries(targets, words):
    @cache
    def total(left):
        costs = []
        for guess in words:
            groups = defaultdict(tuple)
            for answer in left:
                if answer != guess:
                    groups[score(answer, guess)] += (answer,)
            if left not in groups.values():
                costs.append(len(left) + sum(map(total, groups.values())))
        return min(costs)

    return total(tuple(targets))


@pytest.fixture(scope="module")
def shipped():
    words = shipped_words(5)
    return Bot(build_lexicon(5, words)), [text for text, _, is_target in words if is_target]


@pytest.mark.parametrize("seed", range(8))
def test_on_a_small_bank_the_bot_is_as_good_as_trying_everything(seed):
    words = random_words(random.Random(seed), 24, "abcdefghijkl")
    targets = words[:16]
    bot = bot_for(targets, **dict.fromkeys(words[16:], 50))
    total = sum(bot_tries(bot, answer, hard_mode=False) for answer in targets)
    assert total == fewest_tries(targets, words)


def tries_for_every_word(bot, position):
    assert position.tries_left > 0
    guess = bot.choose(position)
    patterns = position.patterns(guess)
    for pattern in set(patterns.tolist()):
        if pattern == pattern_of("ggggg"):
            yield 7 - position.tries_left
        else:
            rest = position.after(guess, pattern, patterns == pattern)
            yield from tries_for_every_word(bot, rest)


def test_the_bot_solves_every_shipped_five_letter_target(shipped):
    bot, targets = shipped
    tries = list(tries_for_every_word(bot, start(bot.lexicon, hard_mode=False)))
    assert len(tries) == len(targets)
    assert sum(tries) / len(tries) < 3.43


def test_answers_that_gave_the_same_colours_get_the_same_choice(shipped):
    bot, targets = shipped
    blanks = [word for word in targets if not set(word) & set("adieu")]
    found = set()
    for answer in blanks[::20]:
        # A remembered move would hide a difference.
        bot._moves.clear()
        found.add(tuple(choices(bot, answer, "adieu", "about")))
    assert len(found) == 1


def test_a_challenge_word_does_not_change_the_opener(shipped):
    bot, targets = shipped
    assert choices(bot, "xxxxx", "adieu") == choices(bot, targets[0], "adieu")


@pytest.mark.parametrize(("climb", "blimp", "expected"), [(20, 40, "climb"), (40, 20, "blimp")])
def test_the_more_familiar_of_two_equal_guesses_is_chosen(climb, blimp, expected):
    bot = bot_for(["batch", "hatch", "latch", "match"], climb=climb, blimp=blimp)
    assert choices(bot, "match", "fuzzy") == [expected]


def test_an_unfamiliar_word_is_chosen_only_to_save_a_game():
    bot = bot_for(ATCH, blimp=80)
    # With three tries left, guessing the four words in turn could lose.
    first, *_, fourth = choices(bot, "match", "fuzzy", "dizzy", "fizzy", "jiffy")
    assert (first, fourth) == ("batch", "blimp")


def test_the_shipped_bot_advises_familiar_words(shipped):
    bot, targets = shipped
    levels = {text: level for text, level, is_target in shipped_words(5) if not is_target}
    for answer in random.Random(0).sample(targets, 20):
        assert max(levels.get(word, 0) for word in choices(bot, answer, "audio", "crest")) <= 50


def test_the_more_familiar_of_two_words_left_is_chosen():
    bot = Bot(build_lexicon(5, [("batch", 35, True), ("match", 10, True)]))
    assert choices(bot, "batch", "fuzzy") == ["match"]


def test_the_rarest_words_are_played_only_if_they_are_targets():
    misses = ["fuzzy", "dizzy", "fizzy", "jiffy"]
    assert choices(bot_for(ATCH, climb=80), "match", *misses)[-1] == "climb"
    assert choices(bot_for(ATCH, climb=95), "match", *misses)[-1] == "batch"
    rare_target = Bot(build_lexicon(5, [("batch", 95, True)]))
    assert choices(rare_target, "match", "fuzzy") == ["batch"]


def test_an_answer_that_the_bot_may_not_play_waits_until_it_is_the_only_word_left():
    # CLIMB would be the best guess by far, and BATCH is left beside it after FUZZY.
    assert choices(bot_for(ATCH), "climb", "fuzzy", "match", "climb") == ["batch", "batch", "climb"]


def test_hard_mode_gives_up_a_probe_that_drops_the_greens():
    bot = bot_for(ATCH, climb=20)
    assert choices(bot, "match", "watch", "match")[1] == "climb"
    assert choices(bot, "match", "watch", "match", hard_mode=True)[1] == "batch"


@pytest.mark.parametrize("seed", range(5))
def test_hard_mode_allows_exactly_the_words_that_use_the_clues(seed):
    chance = random.Random(seed)
    words = random_words(chance, 300, "abcd", 5)
    for _ in range(10):
        answer, guess = chance.sample(words, 2)
        colors = score(answer, guess)
        found = obeying(encode(words), None, encode([guess])[0], pattern_of(colors))
        assert [words[at] for at in found] == [w for w in words if is_legal(w, guess, colors)]


def test_in_hard_mode_every_choice_uses_all_earlier_clues():
    chance = random.Random(0)
    words = random_words(chance, 600, "abcdefghij", 5)
    targets = words[:100]
    bot = bot_for(targets, **dict.fromkeys(words[100:], 10))
    for _ in range(15):
        answer, *guesses = chance.sample(targets, 5)
        for row, choice in enumerate(choices(bot, answer, *guesses, hard_mode=True)):
            assert all(is_legal(choice, past, score(answer, past)) for past in guesses[:row])


def test_words_that_cannot_be_told_apart_in_time_count_as_seven():
    targets = [first + "ill" for first in "bdfghkmpst"]
    bot = bot_for(targets)
    tries = [bot_tries(bot, answer, hard_mode=False) for answer in targets]
    assert tries == [1, 2, 3, 4, 5, 6, 7, 7, 7, 7]


def test_the_bot_still_wins_with_no_work_to_spend(monkeypatch):
    monkeypatch.setattr(budget, "MOVE", budget.Budget(cells=1, width=4, work=0))
    monkeypatch.setattr(budget, "OPENER", budget.Budget(cells=1, width=4, work=0))
    words = random_words(random.Random(0), 200, "abcdefghijklmnop", 6)
    bot = bot_for(words)
    assert max(bot_tries(bot, answer, hard_mode=False) for answer in words) <= 6


def test_a_large_bank_is_never_scored_in_full(monkeypatch):
    sizes, score_all = [], search.score_all

    def counted(guesses, answers):
        sizes.append(len(guesses) * len(answers))
        return score_all(guesses, answers)

    monkeypatch.setattr(search, "score_all", counted)
    words = random_words(random.Random(0), 7_000, "abcdefghijklmnop", 8)
    choices(bot_for(words), words[0], "zzzzzzzz", "zzzzzzzz")
    assert 0 < max(sizes) <= budget.OPENER.cells


def test_the_bot_knows_every_target_but_only_so_many_other_words(monkeypatch):
    monkeypatch.setattr(lexicon, "MOST_OTHER_WORDS", 2)
    known = bot_for(["match"], about=10, zebra=15, climb=15, blimp=40).lexicon
    assert [decode(word) for word in known.letters] == ["about", "climb", "match"]
    assert known.targets.tolist() == [2]


def test_only_so_many_moves_are_remembered(monkeypatch):
    monkeypatch.setattr(bot_module, "MOVES_REMEMBERED", 2)
    bot = bot_for(ATCH, climb=20)
    assert [bot_tries(bot, answer, hard_mode=False) for answer in ATCH] == [2] * 5
    assert len(bot._moves) == 2


def test_the_opener_is_computed_for_the_bank_at_hand():
    words = random_words(random.Random(0), 80, "abcdefgh")
    bot = bot_for(words, wxyz=10)
    assert decode(bot.choose(start(bot.lexicon, hard_mode=False))) in words
