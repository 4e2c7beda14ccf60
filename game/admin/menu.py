"""The admin's menu: five or six sections for each kind of edition, with their pages as tabs."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.admin import access, pages
from game.admin.request import AdminRequest
from game.models.editions import EditionKind

Text = str | Promise


class Section(Enum):
    LISTS = auto()
    WORDS = auto()
    CALENDAR = auto()
    PLAYERS = auto()
    RESULTS = auto()
    SETTINGS = auto()
    # No edition's. The account's name in the header opens it.
    ACCOUNT = auto()


class Tab(NamedTuple):
    section: Section
    name: Text
    route: str
    permissions: tuple[str, ...] = ()
    when: Callable[[AdminRequest], bool] = lambda request: True
    # Served at /admin/ alone, whichever edition links to it.
    is_site_wide: bool = False


class Link(NamedTuple):
    name: Text
    address: str
    is_current: bool


class Menu(NamedTuple):
    sections: list[Link]
    # Of the section that is open, unless the page lies deeper than its tabs.
    tabs: list[Link]
    account: str


_LISTS = Section.LISTS, pgettext_lazy("of words", "Lists")
_CALENDAR = Section.CALENDAR, _("Calendar")
_RESULTS = Section.RESULTS, pgettext_lazy("of all players", "Results")
_SETTINGS = Section.SETTINGS, _("Settings")
SECTIONS: dict[str, list[tuple[Section, Text]]] = {
    EditionKind.CLASS: [_LISTS, _CALENDAR, (Section.PLAYERS, _("Pupils")), _RESULTS, _SETTINGS],
    EditionKind.TEAM: [_CALENDAR, _LISTS, (Section.PLAYERS, _("People")), _RESULTS, _SETTINGS],
    EditionKind.PUBLIC: [
        _CALENDAR,
        (Section.WORDS, _("Words")),
        _LISTS,
        (Section.PLAYERS, _("Readers")),
        _RESULTS,
        _SETTINGS,
    ],
}


def _is_kind(kind: EditionKind) -> Callable[[AdminRequest], bool]:
    return lambda request: request.edition.kind == kind


_SEE, _COUNT, _CHANGE = ("game.view_puzzle",), ("game.view_tally",), ("game.change_edition",)
# A section opens on the first of its tabs that the account may see. A later tab with the same
# route renames the earlier one.
TABS = [
    Tab(Section.LISTS, pgettext_lazy("of words", "Lists"), "game_sets", _SEE),
    Tab(Section.LISTS, _("Single words"), "game_links", _SEE),
    Tab(Section.WORDS, _("Add words"), "game_import", ("game.add_word", "game.change_word")),
    Tab(Section.WORDS, _("Answers"), "game_target_changelist", ("game.view_target",)),
    Tab(Section.WORDS, _("Dictionary"), "game_word_changelist", ("game.view_word",)),
    Tab(
        Section.WORDS,
        _("Refused guesses"),
        "game_refusedguess_changelist",
        ("game.view_refusedguess",),
    ),
    Tab(Section.CALENDAR, _("Calendar"), "game_calendar", _SEE),
    Tab(Section.CALENDAR, _("Holidays"), "game_holidays", _CHANGE),
    Tab(Section.PLAYERS, _("Share and embed"), "game_share", _SEE),
    Tab(Section.PLAYERS, _("Share"), "game_share", _SEE, when=_is_kind(EditionKind.CLASS)),
    Tab(Section.RESULTS, _("Word by word"), "game_results", _COUNT),
    Tab(Section.RESULTS, _("Day by day"), "game_readership", _COUNT),
    Tab(
        Section.RESULTS,
        _("Readership"),
        "game_readership",
        _COUNT,
        when=_is_kind(EditionKind.PUBLIC),
    ),
    Tab(Section.SETTINGS, _("Name and rules"), "game_settings", _CHANGE),
    Tab(Section.SETTINGS, _("Logo and colour"), "game_brand", _CHANGE),
    Tab(Section.SETTINGS, _("Colleagues"), "game_colleagues", (access.MANAGE_CURATORS,)),
    Tab(Section.SETTINGS, _("History"), "game_history", ("game.view_word", *_SEE)),
    Tab(
        Section.SETTINGS,
        _("Close or delete"),
        "game_close",
        _CHANGE,
        when=lambda request: not request.edition.is_main,
    ),
    Tab(Section.ACCOUNT, _("My games"), "game_editions"),
    Tab(Section.ACCOUNT, _("Change password"), "password_change"),
    Tab(
        Section.ACCOUNT,
        _("Accounts"),
        "accounts",
        when=lambda request: request.user.is_superuser,
        is_site_wide=True,
    ),
    Tab(
        Section.ACCOUNT, _("Users"), "auth_user_changelist", ("auth.view_user",), is_site_wide=True
    ),
    Tab(
        Section.ACCOUNT,
        _("Groups"),
        "auth_group_changelist",
        ("auth.view_group",),
        is_site_wide=True,
    ),
]


def build(request: AdminRequest, tabs: Iterable[Tab]) -> Menu:
    """What this account may open, with the request's page marked."""
    names = dict(SECTIONS[request.edition.kind])
    shown: dict[Section, dict[str, Text]] = {each: {} for each in [*names, Section.ACCOUNT]}
    for tab in tabs:
        if request.user.has_perms(tab.permissions) and tab.when(request):
            # A class and a team keep their dictionary behind their lists.
            shown.get(tab.section, shown[Section.LISTS])[_address(tab)] = tab.name
    above = [
        each for section in shown.values() for each in section if request.path.startswith(each)
    ]
    current = max(above, key=len, default="")
    siblings = next((section for section in shown.values() if request.path in section), {})
    return Menu(
        sections=[
            Link(name, next(iter(shown[section])), current in shown[section])
            for section, name in names.items()
            if shown[section]
        ],
        tabs=[Link(name, address, address == current) for address, name in siblings.items()],
        account=next(iter(shown[Section.ACCOUNT])),
    )


def _address(tab: Tab) -> str:
    return pages.site_admin_url(tab.route) if tab.is_site_wide else reverse(f"admin:{tab.route}")
