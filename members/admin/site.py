"""The desk with the organiser's routes, menu and home, which an open edition never shows."""

from typing import Any

from django.http import HttpRequest

from game.admin import menu, pages
from game.admin.site import DeskSite
from members.admin import (
    chat_page,
    frame,
    grid_page,
    handouts,
    joining_page,
    member_page,
    roster_page,
    table_page,
)
from members.models import Chat

MEMBERS = "Members"
MENU = [
    menu.Item(MEMBERS, "Names and links", "members", ["change_edition"]),
    menu.Item(MEMBERS, "Who played", "progress", ["view_puzzle", "view_tally"]),
    menu.Item(MEMBERS, "League table", "table", ["view_tally"]),
    menu.Item(MEMBERS, "Chat", "chat", ["change_edition"]),
]


class MembersDesk(DeskSite):
    index_template = "admin/members/home.html"
    routes = [
        *DeskSite.routes,
        ("members/", roster_page.roster_view, "members"),
        ("members/add/", roster_page.add_view, "members_add"),
        ("members/remove/", roster_page.remove_view, "members_remove"),
        ("members/links/", handouts.links_view, "members_links"),
        ("members/cards/", handouts.cards_view, "members_cards"),
        ("members/joining/", joining_page.joining_view, "joining"),
        ("members/joining/board/", joining_page.board_view, "joining_board"),
        ("members/<int:member_id>/", member_page.member_view, "member"),
        ("members/<int:member_id>/replace/", member_page.replace_view, "member_replace"),
        ("progress/", grid_page.grid_view, "progress"),
        ("progress/<int:member_id>/<int:public_id>/", member_page.game_view, "member_game"),
        ("table/", table_page.table_view, "table"),
        ("chat/", chat_page.chat_view, "chat"),
        ("export/members/", handouts.export_view, "export_members"),
        ("export/grid/", grid_page.export_grid_view, "export_grid"),
        ("export/results/", grid_page.export_results_view, "export_results"),
    ]

    def menu_items(self, request: HttpRequest) -> list[menu.Item]:
        items = super().menu_items(request)
        if not frame.has_members(pages.edition(request)):
            return items
        after_words = sum(item.heading == menu.WORDS for item in items)
        return [*items[:after_words], *MENU, *items[after_words:]]

    def home_context(self, request: HttpRequest) -> dict[str, Any]:
        context, edition = super().home_context(request), pages.edition(request)
        if not (edition.members_only and pages.may(request, frame.MANAGE)):
            return context
        waiting = frame.members(request).waiting().order_by("pk").values_list("name", flat=True)
        return context | {
            "member_count": frame.members(request).approved().count(),
            "waiting_count": len(waiting),
            "waiting_names": pages.some_of(list(waiting)),
            "has_chat_failed": Chat.objects.filter(edition=edition).exclude(failure="").exists(),
        }
