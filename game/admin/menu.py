"""The admin's menu, under its headings."""

from typing import NamedTuple

from game.admin import access
from game.admin.request import AdminRequest

WORDS, LOOKING_BACK, SETTING_UP = "Words", "Looking back", "Setting up"
# Folded away, on a site that is one open game.
MORE = "More"


class MenuItem(NamedTuple):
    heading: str
    name: str
    route: str
    permissions: list[str]
    is_basic: bool = False


MENU = [
    MenuItem(WORDS, "Calendar", "calendar", ["view_puzzle"], is_basic=True),
    MenuItem(WORDS, "Import a list", "import", ["add_word", "change_word"], is_basic=True),
    MenuItem(WORDS, "Get a link", "links", ["view_puzzle"], is_basic=True),
    MenuItem(WORDS, "Sets", "sets", ["view_puzzle"]),
    MenuItem(WORDS, "Targets", "target_changelist", ["view_target"], is_basic=True),
    MenuItem(WORDS, "Dictionary", "word_changelist", ["view_word"], is_basic=True),
    MenuItem(LOOKING_BACK, "Results", "results", ["view_tally"], is_basic=True),
    MenuItem(LOOKING_BACK, "Readership", "readership", ["view_tally"]),
    MenuItem(
        LOOKING_BACK,
        "Refused guesses",
        "refusedguess_changelist",
        ["view_refusedguess"],
        is_basic=True,
    ),
    MenuItem(LOOKING_BACK, "History", "history", ["view_word", "view_puzzle"], is_basic=True),
    MenuItem(SETTING_UP, "Share and embed", "share", ["view_puzzle"]),
    MenuItem(SETTING_UP, "Brand", "brand", ["change_edition"]),
    MenuItem(SETTING_UP, "Settings", "settings", ["change_edition"]),
]


def items(request: AdminRequest) -> list[MenuItem]:
    """In order, whether or not the account may open them."""
    if access.editions_of(request.user)[1:2].exists():
        return [*MENU, MenuItem(SETTING_UP, "All editions", "editions", [])]
    listed = [*MENU, MenuItem(SETTING_UP, "Make an edition", "edition_add", ["add_edition"])]
    edition = request.edition
    if edition.members_only or not edition.is_main:
        return listed
    more = [item._replace(heading=MORE) for item in listed if not item.is_basic]
    return [*(item for item in listed if item.is_basic), *more]
