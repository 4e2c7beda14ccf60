"""The ways in which a list, or one row of it, cannot be read."""

from game.rules.wording import gettext as _


class UnreadableList(Exception):
    """The whole list is refused. The message names the cause and the fix."""


class BadRow(Exception):
    """One row is refused. The message is the reason."""


def wrong_format(fault: str) -> UnreadableList:
    advice = _("Save it as .xlsx, CSV or plain text, or copy the list and paste it.")
    return UnreadableList(f"{fault} {advice}")
