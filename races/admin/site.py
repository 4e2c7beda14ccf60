"""The admin site, with races added."""

from django.urls import path
from django.utils.translation import gettext_lazy as _

from game.admin.editions import copying
from game.admin.menu import Section, Tab
from game.models import Edition
from members.admin import common
from members.admin.site import MembersAdminSite
from members.classroom import lessons
from races import attempts
from races.admin import projector_views, record_views
from races.exporting import games_csv
from races.models import Race, RaceGame

lessons.names_undone.connect(attempts.withdraw)

_routes = [
    path("sets/<int:public_id>/race/", projector_views.open_view, name="game_race_open"),
    path("races/", record_views.races_view, name="game_races"),
    path("races/<int:race_id>/", record_views.record_view, name="game_race"),
    path("races/<int:race_id>/export/", record_views.export_view, name="game_race_export"),
    path("races/<int:race_id>/delete/", record_views.delete_view, name="game_race_delete"),
    path(
        "races/<int:race_id>/projector/", projector_views.projector_view, name="game_race_projector"
    ),
    path("races/<int:race_id>/step/", projector_views.step_view, name="game_race_step"),
]
_tab = Tab(
    Section.RESULTS,
    _("Races"),
    "game_races",
    common.SEE_GAMES,
    when=lambda request: (
        Race.objects.of(request.edition).exists() and common.has_members(request.edition)
    ),
)


class RacesAdminSite(MembersAdminSite):
    urlpatterns = [*MembersAdminSite.urlpatterns, *_routes]
    tabs = [*MembersAdminSite.tabs, _tab]

    def copy_files(self, edition: Edition) -> copying.Files:
        files, games = super().copy_files(edition), RaceGame.objects.filter(member__edition=edition)
        return (
            {**files, "races.csv": [games_csv(games, edition=edition)]} if games.exists() else files
        )
