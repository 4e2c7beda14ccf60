from django.urls import path

from game.admin.links import board_views, link_views, share_views

urlpatterns = [
    path("board/", board_views.board_view, name="game_board"),
    path("links/", link_views.links_view, name="game_links"),
    path("links/<int:public_id>/", link_views.link_view, name="game_link"),
    path("links/<int:public_id>/preview/", link_views.preview_view, name="game_link_preview"),
    path("links/<int:public_id>/delete/", link_views.delete_view, name="game_link_delete"),
    path("share/", share_views.share_view, name="game_share"),
]
