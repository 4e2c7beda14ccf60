"""The admin site: its home, its menu and its routes."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver, path, reverse

from game.admin import access, home, menu, pages, submissions, urls
from game.admin.accounts import accepting, inviting
from game.admin.editions import copying
from game.admin.request import AdminRequest
from game.admin.words.refused_admin import RefusedGuessAdmin
from game.admin.words.word_admin import TargetAdmin, WordAdmin
from game.models import Edition, RefusedGuess, Target, Word


def _signed_out(request: AdminRequest) -> HttpResponse:
    messages.error(request, "Nothing was saved: you were signed out. Sign in, and send it again.")
    # Some forms go to an address that has no page. The sign-in page checks where it leads.
    return redirect_to_login(
        request.headers.get("Referer", request.get_full_path()), reverse("admin:login")
    )


class GameAdminSite(admin.AdminSite):
    site_header = site_title = f"{settings.SITE_NAME} desk"
    index_title = "Home"
    index_template = "admin/home.html"
    urlpatterns = urls.urlpatterns

    def __init__(self, name: str = "admin") -> None:
        super().__init__(name)
        self.register(Word, WordAdmin)
        self.register(Target, TargetAdmin)
        self.register(RefusedGuess, RefusedGuessAdmin)

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """Every page passes through here, Django's own lists and forms too."""

        @wraps(view)
        def wrapper(request: AdminRequest, *args: Any, **kwargs: Any) -> Any:
            try:
                return submissions.earlier_response(request) or view(request, *args, **kwargs)
            except PermissionDenied:
                return pages.forbidden(request)

        for_staff = super().admin_view(wrapper, cacheable)

        @wraps(for_staff)
        def for_anyone(request: AdminRequest, *args: Any, **kwargs: Any) -> Any:
            is_lost = request.method == "POST" and request.path != reverse("admin:logout")
            if is_lost and not self.has_permission(request):
                return _signed_out(request)
            return for_staff(request, *args, **kwargs)

        return for_anyone

    def get_urls(self) -> list[URLResolver | URLPattern]:
        own = [
            path(f"game/{each.pattern}", self.admin_view(each.callback), name=str(each.name))
            for each in self.urlpatterns
        ]
        site_wide = [
            path("accounts/", self.admin_view(inviting.accounts_view), name="accounts"),
            path("invitation/<slug:token>/", accepting.accept_view, name="invitation"),
        ]
        return [*own, *site_wide, *super().get_urls()]

    def menu_items(self, request: AdminRequest) -> list[menu.MenuItem]:
        return menu.items(request)

    def home_context(self, request: AdminRequest) -> dict[str, Any]:
        return home.context(request)

    def copy_files(self, edition: Edition) -> copying.Files:
        return copying.files(edition)

    def get_app_list(self, request: AdminRequest, app_label: str | None = None) -> list[Any]:
        if not self.has_permission(request):
            return []
        apps = {app["app_label"]: app for app in super().get_app_list(request, app_label)}
        if not request.edition.is_main:
            apps = {label: app for label, app in apps.items() if label == "game"}
        if request.user.is_superuser and "auth" in apps:
            page = {"name": "Accounts", "object_name": "accounts", "view_only": True}
            apps["auth"]["models"].insert(0, page | {"admin_url": reverse("admin:accounts")})
        listed = {model["admin_url"]: model for model in apps.pop("game", {}).get("models", [])}
        rows = []
        for item in self.menu_items(request):
            if request.user.has_perms([f"game.{name}" for name in item.permissions]):
                address = pages.admin_url(request, f"game_{item.route}")
                custom = {"object_name": item.route, "admin_url": address, "view_only": True}
                heading = {"heading": item.heading, "is_folded": item.heading == menu.MORE}
                rows.append(listed.get(address, custom) | {"name": item.name} | heading)
        if not rows or app_label not in (None, "game"):
            return list(apps.values())
        address = pages.admin_url(request, "app_list", "game")
        game = {"name": "Game", "app_label": "game", "app_url": address, "models": rows}
        return [game, *apps.values()]

    def each_context(self, request: AdminRequest) -> dict[str, Any]:
        context = super().each_context(request)
        if not self.has_permission(request):
            return context
        edition, editions = request.edition, access.editions_of(request.user)
        return context | {
            "edition": edition,
            "edition_switcher": [
                (each, pages.edition_admin_url(each)) for each in editions if len(editions) > 1
            ],
            "site_header": f"{edition} desk",
            "site_title": f"{edition} desk",
            "is_local": pages.is_local(request.build_absolute_uri()),
            "site_url": f"{settings.SUB_PATH}/{edition.path}",
        }

    def index(self, request: AdminRequest, extra_context: Any = None) -> Any:
        user = request.user
        if request.edition.is_main and not user.has_module_perms("auth"):
            own = list(access.editions_of(user))
            if own and not own[0].is_main:
                page = "index" if len(own) == 1 else "game_editions"
                return redirect(pages.edition_admin_url(own[0], page))
            if not own and user.has_perm(access.ADD_EDITION):
                return redirect(pages.admin_url(request, "game_edition_add"))
        return super().index(request, self.home_context(request))
