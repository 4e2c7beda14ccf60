"""Which days have a daily, and which word each has."""

from game.schedule.days import (
    Content,
    between,
    clear_answers,
    clear_days,
    move_day,
    set_days,
    start_today,
)
from game.schedule.today import first_open_day, is_today_begun, lock, team_ahead

__all__ = [
    "Content",
    "between",
    "clear_answers",
    "clear_days",
    "first_open_day",
    "is_today_begun",
    "lock",
    "move_day",
    "set_days",
    "start_today",
    "team_ahead",
]
