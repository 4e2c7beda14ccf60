"""These have the app label and the migrations of `game`, so that `dumpdata game` carries them."""

from members.models.chat import Announcement, Chat
from members.models.games import Game, Standing
from members.models.lessons import DayPass, Lesson
from members.models.roster import Joining, Member, RevokedToken, Team

__all__ = [
    "Announcement",
    "Chat",
    "DayPass",
    "Game",
    "Joining",
    "Lesson",
    "Member",
    "RevokedToken",
    "Standing",
    "Team",
]
