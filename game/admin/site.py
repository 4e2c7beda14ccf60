"""The admin site: its home, its menu and its routes."""

from functools import partial
from types import SimpleNamespace
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.context_processors import PermWrapper
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver, path

from game.admin import access, home, menu, pages, submitting
from game.admin.urls import ROUTES
from game.admin.words.model_admins import TargetAdmin, WordAdmin
from game.admin.words.refused import RefusedGuessAdmin
from game.models import RefusedGuess, Target, Word


class DeskSite(admin.AdminSite):
    site_header = site_title = f"{settings.SITE_NAME} desk"
    index_title = "Home"
    index_template = "admin/game/home.html"
    routes = ROUTES

    def __init__(self, name: str = "admin") -> None:
        super().__init__(name)
        self.register(Word, WordAdmin)
        self.register(Target, TargetAdmin)
        self.register(RefusedGuess, RefusedGuessAdmin)

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """Every page passes through here, Django's own lists and forms too."""
        return super().admin_view(submitting.only_once(pages.explain_refusal(view)), cacheable)

    def get_urls(self) -> list[URLResolver | URLPattern]:
        own = [
            path(f"game/{route}", self.admin_view(view), name=f"game_{name}")
            for route, view, name in self.routes
        ]
        return [*own, *super().get_urls()]

    def menu_items(self, request: HttpRequest) -> list[menu.Item]:
        return menu.items(request)

    def home_context(self, request: HttpRequest) -> dict[str, Any]:
        return home.context(request)

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        if not self.has_permission(request):
            return []
        apps = {app["app_label"]: app for app in super().get_app_list(request, app_label)}
        if not pages.edition(request).is_main:
            apps = {label: app for label, app in apps.items() if label == "game"}
        listed = {model["admin_url"]: model for model in apps.pop("game", {}).get("models", [])}
        rows = []
        for item in self.menu_items(request):
            if pages.may(request, *(f"game.{name}" for name in item.permissions)):
                address = pages.address(request, f"game_{item.route}")
                custom = {"object_name": item.route, "admin_url": address, "view_only": True}
                heading = {"heading": item.heading, "is_folded": item.heading == menu.MORE}
                rows.append(listed.get(address, custom) | {"name": item.name} | heading)
        if not rows or app_label not in (None, "game"):
            return list(apps.values())
        address = pages.address(request, "app_list", "game")
        game = {"name": "Game", "app_label": "game", "app_url": address, "models": rows}
        return [game, *apps.values()]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        context = super().each_context(request)
        if not self.has_permission(request):
            return context
        edition, editions = pages.edition(request), access.editions_of(pages.curator(request))
        return context | {
            "edition": edition,
            "desks": [(each, pages.desk_of(each)) for each in editions if len(editions) > 1],
            # So that a template's `perms.game.…` answers for this desk, as `pages.may` does.
            "perms": PermWrapper(
                SimpleNamespace(
                    has_perm=partial(pages.may, request),
                    has_module_perms=pages.curator(request).has_module_perms,
                )
            ),
            "site_header": f"{edition} desk",
            "site_title": f"{edition} desk",
            "site_url": f"{settings.SUB_PATH}/{edition.path}",
        }

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        user = pages.curator(request)
        if pages.edition(request).is_main and not user.has_module_perms("auth"):
            first = access.editions_of(user).first()
            if first and not first.is_main:
                return redirect(pages.desk_of(first))
            if not first and user.has_perm(access.ADD_EDITION):
                return redirect(pages.address(request, "game_edition_add"))
        return super().index(request, self.home_context(request))
