from django.urls import path

from game.admin.sets import new_list, set_views, settings_views, word_views

urlpatterns = [
    path("sets/", set_views.sets_view, name="game_sets"),
    path("sets/new/", new_list.new_list_view, name="game_set_add"),
    path("sets/<int:public_id>/", set_views.set_view, name="game_set"),
    path("sets/<int:public_id>/settings/", settings_views.settings_view, name="game_set_settings"),
    path("sets/<int:public_id>/board/", set_views.board_view, name="game_set_board"),
    path("sets/<int:public_id>/schedule/", new_list.to_calendar_view, name="game_set_schedule"),
    path("sets/<int:public_id>/preview/", set_views.preview_view, name="game_set_preview"),
    path("sets/<int:public_id>/delete/", set_views.delete_view, name="game_set_delete"),
    path("sets/<int:public_id>/add/", word_views.add_view, name="game_set_word_add"),
    path("sets/<int:public_id>/<int:word_id>/", word_views.word_view, name="game_set_word"),
    path(
        "sets/<int:public_id>/<int:word_id>/remove/",
        word_views.remove_view,
        name="game_set_word_remove",
    ),
]
