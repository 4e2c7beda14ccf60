"""Which days have a daily, and which word each has."""

from game.schedule.days import (
    Plan,
    between,
    clear_days,
    is_locked,
    move_day,
    set_days,
    start_today,
)

__all__ = ["Plan", "between", "clear_days", "is_locked", "move_day", "set_days", "start_today"]
