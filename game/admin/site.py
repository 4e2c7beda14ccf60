"""The admin site: its home, its menu and its routes."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.csrf import csrf_exempt
from django.views.i18n import set_language

from game.admin import access, home, menu, pages, submissions, urls
from game.admin.accounts import accepting, inviting
from game.admin.editions import copying
from game.admin.request import AdminRequest
from game.admin.words.refused_admin import RefusedGuessAdmin
from game.admin.words.word_admin import TargetAdmin, WordAdmin
from game.models import Edition, RefusedGuess, Target, Word


def _signed_out(request: AdminRequest) -> HttpResponse:
    messages.error(
        request, _("Nothing was saved: you were signed out. Sign in, and send it again.")
    )
    # Some forms go to an address that has no page. The sign-in page checks where it leads.
    return redirect_to_login(
        request.headers.get("Referer", request.get_full_path()), reverse("admin:login")
    )


class GameAdminSite(admin.AdminSite):
    site_header = site_title = settings.SITE_NAME
    index_title = gettext_lazy("Home")
    enable_nav_sidebar = False
    index_template = "admin/home.html"
    urlpatterns = urls.urlpatterns
    tabs = menu.TABS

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
        # Open to a stale page too, as it changes nothing but a language.
        language = path("language/", csrf_exempt(set_language), name="language")
        return [*own, *site_wide, language, *super().get_urls()]

    def describe_home(self, request: AdminRequest) -> home.Home:
        return home.describe(request)

    def copy_files(self, edition: Edition) -> copying.Files:
        return copying.files(edition)

    def each_context(self, request: AdminRequest) -> dict[str, Any]:
        context = super().each_context(request)
        if not self.has_permission(request):
            return context
        edition, user = request.edition, request.user
        own = list(access.editions_of(user).values_list("pk", flat=True))
        has_others = any(pk != edition.pk for pk in own)
        # She may have come to make a class. A plain site's operator has not.
        may_want_a_class = not user.is_superuser and user.has_perm(access.ADD_EDITION)
        return context | {
            "edition": edition,
            "menu": menu.build(request, self.tabs),
            "has_other_games": has_others,
            "shows_kind": edition.pk in own and (has_others or not edition.is_main),
            "warns_of_public": edition.pk in own
            and edition.is_main
            and not edition.members_only
            and (has_others or may_want_a_class),
            "site_header": str(edition),
            "site_title": str(edition),
            "is_local": pages.is_local(request.build_absolute_uri()),
            "site_url": f"{settings.SUB_PATH}/{edition.path}",
        }

    def app_index(self, request: AdminRequest, app_label: str, extra_context: Any = None) -> Any:
        """The menu has taken the place of Django's list of the game's tables."""
        if app_label == "game":
            return redirect("admin:index")
        if not request.edition.is_main:
            raise Http404
        return super().app_index(request, app_label, extra_context)

    def index(self, request: AdminRequest, extra_context: Any = None) -> Any:
        user = request.user
        if request.edition.is_main and not user.has_module_perms("auth"):
            own = list(access.editions_of(user))
            if own and not own[0].is_main:
                page = "index" if len(own) == 1 else "game_editions"
                return redirect(pages.edition_admin_url(own[0], page))
            if not own and user.has_perm(access.ADD_EDITION):
                return redirect(pages.admin_url(request, "game_edition_add"))
        return super().index(request, home.context(request, self.describe_home(request)))
