"""The admin site with the organiser's routes, menu and home, which an open edition never shows."""

from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _

from game.admin import pages
from game.admin.editions import copying
from game.admin.menu import Section, Tab
from game.admin.request import AdminRequest
from game.admin.site import GameAdminSite
from game.models import Edition
from members import exporting
from members.admin import (
    common,
    urls,
)
from members.classroom.admin import views as classroom
from members.models import Chat

_Tab = partial(
    Tab, permissions=(common.MANAGE,), when=lambda request: common.has_members(request.edition)
)
TABS = [
    _Tab(Section.PLAYERS, _("Names"), "game_members"),
    _Tab(Section.PLAYERS, _("Add names"), "game_members_add"),
    _Tab(Section.PLAYERS, _("Links and cards"), "game_members_links"),
    _Tab(Section.PLAYERS, _("Joining"), "game_joining"),
    _Tab(Section.PLAYERS, _("Chat"), "game_chat"),
    _Tab(Section.RESULTS, _("Who has played"), "game_progress", permissions=common.SEE_GAMES),
    _Tab(Section.RESULTS, _("League table"), "game_table", permissions=("game.view_tally",)),
]


class MembersAdminSite(GameAdminSite):
    index_template = "admin/members/home.html"
    urlpatterns = [*classroom.urlpatterns, *GameAdminSite.urlpatterns, *urls.urlpatterns]
    tabs = [*TABS, *GameAdminSite.tabs]

    def copy_files(self, edition: Edition) -> copying.Files:
        return {**super().copy_files(edition), **exporting.copy_files(edition)}

    def home_context(self, request: AdminRequest) -> dict[str, Any]:
        context, edition = super().home_context(request), request.edition
        if not (edition.members_only and request.user.has_perm(common.MANAGE)):
            return context
        waiting = common.members(request).waiting().order_by("pk").values_list("name", flat=True)
        return context | {
            "member_count": common.members(request).approved().count(),
            "waiting_count": len(waiting),
            "waiting_names": pages.some_of(list(waiting)),
            "has_chat_failed": Chat.objects.filter(edition=edition).exclude(failure="").exists(),
        }
