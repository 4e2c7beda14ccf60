from django.urls import path, re_path

from game import views

urlpatterns = [
    path("", views.home, name="home"),
    re_path(r"^daily/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})$", views.daily_game, name="daily"),
    path("archive", views.archive, name="archive"),
    path("practice", views.practice_game, name="practice"),
    path("challenge", views.challenge_maker, name="challenge_maker"),
    # Any text, so that a mangled link gets its own explanation.
    path("challenge/<path:word_id>", views.challenge_game, name="challenge"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]
