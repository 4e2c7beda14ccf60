from django.urls import URLPattern, path, re_path
from django.views.generic import RedirectView

from game.pages import brand_views, embedding, views

DAY = "(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})"


def page_routes(pattern: str, view: views.View, name: str) -> list[URLPattern]:
    """A page's address, and the same with a final slash, which people and editors add."""
    without_slash = RedirectView.as_view(pattern_name=name, query_string=True, permanent=True)
    return [re_path(f"^{pattern}/$", without_slash), re_path(f"^{pattern}$", view, name=name)]


urlpatterns = [
    path("", views.home, name="home"),
    *page_routes(f"daily/{DAY}", views.daily_game, "daily"),
    *page_routes(f"preview/{DAY}/(?P<word_id>.+)", views.day_preview, "day_preview"),
    *page_routes("archive", views.archive, "archive"),
    *page_routes("table", views.table, "table"),
    *page_routes("practice", views.practice_game, "practice"),
    *page_routes("challenge", views.challenge_maker, "challenge_maker"),
    # Any text, so that a mangled link gets its own explanation.
    *page_routes("challenge/(?P<word_id>.+)", views.challenge_game, "challenge"),
    *page_routes("set/(?P<set_id>.+)", views.word_set, "set"),
    path("embed.js", embedding.script, name="embed_script"),
    path("manifest.webmanifest", brand_views.manifest, name="manifest"),
    path("brand/<slug:picture>.png", brand_views.brand_picture, name="brand_picture"),
]
