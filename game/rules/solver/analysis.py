"""Replaying a game beside the bot."""

from collections.abc import Sequence

from game.rules.patterns import encode, pattern_of
from game.rules.scoring import score
from game.rules.solver import marks
from game.rules.solver.bot import Bot
from game.rules.solver.lexicon import decode
from game.rules.solver.position import Position, start
from game.rules.solver.report import Analysis, Turn
from game.rules.words import FAILED_TRIES, MAX_TRIES


def analyse(bot: Bot, answer: str, guesses: Sequence[str], *, hard_mode: bool) -> Analysis:
    """Mark a game, finished or not. Neither the answer nor the guesses need be in the bank."""
    if len(guesses) > MAX_TRIES:
        raise ValueError(f"A game has at most {MAX_TRIES} guesses.")
    position = _first_position(bot, answer, hard_mode)
    turns = []
    for row, guess in enumerate(guesses):
        bot_guess = bot.choose(position)
        outcomes = marks.words_to_find(position.patterns(encode([guess])[0]), len(answer))
        bot_outcomes = marks.words_to_find(position.patterns(bot_guess), len(answer))
        position = _play(position, answer, guess)
        after = len(position.words_left)
        turns.append(
            Turn(
                guess=guess,
                before=len(outcomes),
                after=after,
                skill=marks.skill(outcomes, bot_outcomes, position.tries_left),
                luck=marks.luck(outcomes, 0 if guess == answer else after),
                bot_guess=decode(bot_guess),
                fits=all(score(guess, past) == score(answer, past) for past in guesses[:row]),
                possible=not outcomes.all(),
            )
        )
    # The opener is a habit and a sure thing is no luck, so they count only when nothing else can.
    return Analysis(
        skill=marks.mean([turn.skill for turn in turns[1:] or turns]),
        luck=marks.mean([turn.luck for turn in [t for t in turns if t.before > 1] or turns]),
        bot_tries=bot_tries(bot, answer, hard_mode=hard_mode),
        turns=tuple(turns),
    )


def bot_tries(bot: Bot, answer: str, *, hard_mode: bool) -> int:
    """Count the tries that the bot needs for a word, playing alone. A loss counts as seven."""
    position = _first_position(bot, answer, hard_mode)
    for tries in range(1, MAX_TRIES + 1):
        guess = decode(bot.choose(position))
        if guess == answer:
            return tries
        position = _play(position, answer, guess)
    return FAILED_TRIES


def _first_position(bot: Bot, answer: str, hard_mode: bool) -> Position:
    return start(bot.lexicon, hard_mode=hard_mode, also=encode([answer])[0])


def _play(position: Position, answer: str, guess: str) -> Position:
    letters, pattern = encode([guess])[0], pattern_of(score(answer, guess))
    return position.after(letters, pattern, position.patterns(letters) == pattern)
