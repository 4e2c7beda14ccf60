from django.urls import path

from game.admin.accounts import inviting
from game.admin.editions import (
    brand_views,
    closing_views,
    colleague_views,
    list_views,
    settings_views,
)

urlpatterns = [
    path("brand/", brand_views.brand_view, name="game_brand"),
    path("settings/", settings_views.settings_view, name="game_settings"),
    path("settings/time-zone/", settings_views.time_zone_view, name="game_time_zone"),
    path("settings/colleagues/", colleague_views.colleagues_view, name="game_colleagues"),
    path("settings/colleagues/invite/", inviting.invite_colleague_view, name="game_invite"),
    path("settings/close/", closing_views.close_view, name="game_close"),
    path("settings/copy/", closing_views.copy_view, name="game_edition_copy"),
    path("settings/delete/", closing_views.delete_view, name="game_edition_delete"),
    path("editions/", list_views.editions_view, name="game_editions"),
    path("editions/new/", list_views.add_view, name="game_edition_add"),
]
