"""The admin site with the organiser's routes, menu and home, which an open edition never shows."""

from typing import Any

from game.admin import menu, pages
from game.admin.editions import copying
from game.admin.request import AdminRequest
from game.admin.site import GameAdminSite
from game.models import Edition
from members import exporting
from members.admin import (
    common,
    urls,
)
from members.models import Chat

MEMBERS = "Members"
MENU = [
    menu.MenuItem(MEMBERS, "Names and links", "members", ["change_edition"]),
    menu.MenuItem(MEMBERS, "Who played", "progress", ["view_puzzle", "view_tally"]),
    menu.MenuItem(MEMBERS, "League table", "table", ["view_tally"]),
    menu.MenuItem(MEMBERS, "Chat", "chat", ["change_edition"]),
]


class MembersAdminSite(GameAdminSite):
    index_template = "admin/members/home.html"
    urlpatterns = [*GameAdminSite.urlpatterns, *urls.urlpatterns]

    def menu_items(self, request: AdminRequest) -> list[menu.MenuItem]:
        items = super().menu_items(request)
        if not common.has_members(request.edition):
            return items
        after_words = sum(item.heading == menu.WORDS for item in items)
        return [*items[:after_words], *MENU, *items[after_words:]]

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
