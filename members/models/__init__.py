"""These have the app label and the migrations of `game`, so that `dumpdata game` carries them."""

from members.models.chat import Announcement, Chat
from members.models.games import Game, Standing
from members.models.roster import Joining, Member, RevokedToken

__all__ = ["Announcement", "Chat", "Game", "Joining", "Member", "RevokedToken", "Standing"]
