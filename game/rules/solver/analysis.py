"""Replaying a game beside the bot. Text becomes the solver's numbers here, and turns back here."""

from collections.abc import Sequence

import numpy as np

from game.rules.hints import ShownHint
from game.rules.patterns import Letters, encode, score_all
from game.rules.scoring import score
from game.rules.solver import marks
from game.rules.solver.bot import Bot
from game.rules.solver.lexicon import Lexicon, decode
from game.rules.solver.position import Position, start, start_with_dictionary
from game.rules.solver.report import Analysis, Candidates, Turn
from game.rules.words import FAILED_TRIES, MAX_TRIES


def analyse(
    bot: Bot,
    answer: str,
    guesses: Sequence[str],
    *,
    hard_mode: bool,
    hints: Sequence[ShownHint] = (),
) -> Analysis:
    """Mark a game, finished or not. Neither the answer nor the guesses need be in the bank."""
    if len(guesses) > MAX_TRIES:
        raise ValueError(f"A game has at most {MAX_TRIES} guesses.")
    if not all(hint.is_true_of(answer) for hint in hints):
        raise ValueError("A hint must be true of the answer.")
    alphabet = bot.lexicon.alphabet_with([answer, *guesses])
    secret, *played = encode([answer, *guesses], alphabet)
    pool, position = _first_position(bot.lexicon, secret, hard_mode)
    turns = []
    for row, (guess, letters) in enumerate(zip(guesses, played, strict=True)):
        new_hints = [hint for hint in hints if hint.try_number == row + 1]
        for hint in new_hints:
            position = position.told(alphabet.index(hint.letter), hint.position)
        bot_guess = _choice_to_show(bot, position, secret)
        outcomes = marks.words_to_find(position.patterns(letters), len(answer))
        bot_outcomes = marks.words_to_find(position.patterns(bot_guess), len(answer))
        position = _play(position, secret, letters)
        after = len(position.words_left)
        turns.append(
            Turn(
                guess=guess,
                before=len(outcomes),
                after=after,
                skill=marks.skill(outcomes, bot_outcomes, position.tries_left),
                luck=marks.luck(outcomes, 0 if guess == answer else after),
                bot_guess=decode(bot_guess, alphabet),
                fits=_fits(guess, answer, guesses[:row], hints),
                possible=not outcomes.all(),
                hinted=bool(new_hints),
            )
        )
    # The opener is a habit and a sure thing is no luck, so they count only when nothing else can.
    return Analysis(
        skill=marks.mean([turn.skill for turn in turns[1:] or turns]),
        luck=marks.mean([turn.luck for turn in [t for t in turns if t.before > 1] or turns]),
        bot_tries=bot_tries(bot, answer, hard_mode=hard_mode),
        turns=tuple(turns),
        pool=pool,
    )


def bot_tries(bot: Bot, answer: str, *, hard_mode: bool) -> int:
    """Count the tries that the bot needs for a word, alone and unhinted. A loss counts as seven."""
    [secret] = encode([answer], bot.lexicon.alphabet_with([answer]))
    _, position = _first_position(bot.lexicon, secret, hard_mode)
    for tries in range(1, MAX_TRIES + 1):
        guess = bot.choose(position)
        if np.array_equal(guess, secret):
            return tries
        position = _play(position, secret, guess)
    return FAILED_TRIES


def _first_position(
    lexicon: Lexicon, answer: Letters, hard_mode: bool
) -> tuple[Candidates, Position]:
    # Whoever chose a word that is no target could have chosen any other.
    if lexicon.is_guess_only(answer):
        return Candidates.DICTIONARY, start_with_dictionary(lexicon, hard_mode=hard_mode)
    return Candidates.TARGETS, start(lexicon, hard_mode=hard_mode, also=answer)


def _choice_to_show(bot: Bot, position: Position, answer: Letters) -> Letters:
    """A very rare word may be vulgar, so the answer stands in when the bot has to pick one."""
    choice = bot.choose(position)
    return answer if bot.lexicon.find(choice) is None else choice


def _fits(guess: str, answer: str, earlier: Sequence[str], hints: Sequence[ShownHint]) -> bool:
    return all(score(guess, past) == score(answer, past) for past in earlier) and all(
        hint.is_true_of(guess) for hint in hints if hint.try_number <= len(earlier) + 1
    )


def _play(position: Position, answer: Letters, guess: Letters) -> Position:
    pattern = int(score_all(guess[None], answer[None])[0, 0])
    return position.after(guess, pattern, position.patterns(guess) == pattern)
