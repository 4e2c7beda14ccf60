"""The admin site with the organiser's routes, menu and home, which an open edition never shows."""

from functools import partial

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.admin.editions import copying
from game.admin.home import Home
from game.admin.menu import Section, Tab
from game.admin.request import AdminRequest
from game.admin.site import GameAdminSite
from game.models import Edition
from members import exporting
from members.admin import common, home, start_views, team_views, urls
from members.admin.team_words import has_houses
from members.classroom.admin import views as classroom

_Tab = partial(
    Tab, permissions=(common.MANAGE,), when=lambda request: common.has_members(request.edition)
)
TABS = [
    _Tab(Section.PLAYERS, _("Names"), "game_members_start", when=start_views.is_offered),
    _Tab(Section.PLAYERS, _("Names"), "game_members"),
    _Tab(Section.PLAYERS, _("Add names"), "game_members_add"),
    _Tab(Section.PLAYERS, _("Teams"), "game_teams", when=team_views.has_tab),
    # Renames the tab above.
    _Tab(
        Section.PLAYERS,
        pgettext_lazy("of a school", "Houses"),
        "game_teams",
        when=lambda request: has_houses(request.edition) and team_views.has_tab(request),
    ),
    _Tab(Section.PLAYERS, _("Links and cards"), "game_members_links"),
    _Tab(Section.PLAYERS, _("Joining"), "game_joining"),
    _Tab(Section.PLAYERS, _("Chat"), "game_chat"),
    _Tab(Section.RESULTS, _("Who has played"), "game_progress", permissions=common.SEE_GAMES),
    _Tab(Section.RESULTS, _("League table"), "game_table", permissions=("game.view_tally",)),
]


class MembersAdminSite(GameAdminSite):
    urlpatterns = [*classroom.urlpatterns, *GameAdminSite.urlpatterns, *urls.urlpatterns]
    tabs = [*TABS, *GameAdminSite.tabs]

    def copy_files(self, edition: Edition) -> copying.Files:
        return {**super().copy_files(edition), **exporting.copy_files(edition)}

    def describe_home(self, request: AdminRequest) -> Home:
        described = super().describe_home(request)
        return home.with_names(described, request) if request.edition.members_only else described
