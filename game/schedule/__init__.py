"""Which days have a daily, and which word each has."""

from game.schedule.days import (
    Content,
    between,
    clear_answers,
    clear_days,
    is_today_begun,
    move_day,
    set_days,
    start_today,
)

__all__ = [
    "Content",
    "between",
    "clear_answers",
    "clear_days",
    "is_today_begun",
    "move_day",
    "set_days",
    "start_today",
]
