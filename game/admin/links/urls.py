from django.urls import path

from game.admin.links import (
    board_views,
    link_views,
    new_list,
    set_settings,
    set_views,
    set_word_views,
    share_views,
)

urlpatterns = [
    path("board/", board_views.board_view, name="game_board"),
    path("links/", link_views.links_view, name="game_links"),
    path("links/<int:public_id>/", link_views.link_view, name="game_link"),
    path("links/<int:public_id>/preview/", link_views.preview_view, name="game_link_preview"),
    path("links/<int:public_id>/delete/", link_views.delete_view, name="game_link_delete"),
    path("sets/", set_views.sets_view, name="game_sets"),
    path("sets/new/", new_list.new_list_view, name="game_set_add"),
    path("sets/<int:public_id>/", set_views.set_view, name="game_set"),
    path("sets/<int:public_id>/settings/", set_settings.settings_view, name="game_set_settings"),
    path("sets/<int:public_id>/board/", set_views.board_view, name="game_set_board"),
    path("sets/<int:public_id>/schedule/", new_list.to_calendar_view, name="game_set_schedule"),
    path("sets/<int:public_id>/preview/", set_views.preview_view, name="game_set_preview"),
    path("sets/<int:public_id>/delete/", set_views.delete_view, name="game_set_delete"),
    path("sets/<int:public_id>/add/", set_word_views.add_view, name="game_set_word_add"),
    path("sets/<int:public_id>/<int:word_id>/", set_word_views.word_view, name="game_set_word"),
    path(
        "sets/<int:public_id>/<int:word_id>/remove/",
        set_word_views.remove_view,
        name="game_set_word_remove",
    ),
    path("share/", share_views.share_view, name="game_share"),
]
