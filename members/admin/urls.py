from django.urls import path

from members.admin import (
    add_views,
    chat_views,
    grid_views,
    joining_views,
    link_views,
    member_views,
    roster_views,
    start_views,
    table_views,
    team_views,
)

urlpatterns = [
    path("members/", roster_views.roster_view, name="game_members"),
    path("members/start/", start_views.start_view, name="game_members_start"),
    path("members/add/", add_views.add_view, name="game_members_add"),
    path("members/remove/", roster_views.remove_view, name="game_members_remove"),
    path("members/links/", link_views.links_view, name="game_members_links"),
    path("members/cards/", link_views.cards_view, name="game_members_cards"),
    path("members/joining/", joining_views.joining_view, name="game_joining"),
    path("members/joining/board/", joining_views.board_view, name="game_joining_board"),
    path("members/move/", team_views.move_view, name="game_members_move"),
    path("members/teams/", team_views.teams_view, name="game_teams"),
    path("members/teams/<int:team_id>/", team_views.team_view, name="game_team"),
    path("members/teams/<int:team_id>/delete/", team_views.delete_view, name="game_team_delete"),
    path("members/<int:member_id>/", member_views.member_view, name="game_member"),
    path("members/<int:member_id>/replace/", member_views.replace_view, name="game_member_replace"),
    path("progress/", grid_views.grid_view, name="game_progress"),
    path(
        "progress/<int:member_id>/<int:public_id>/", member_views.game_view, name="game_member_game"
    ),
    path("table/", table_views.table_view, name="game_table"),
    path("chat/", chat_views.chat_view, name="game_chat"),
    path("export/members/", link_views.export_view, name="game_export_members"),
    path("export/grid/", grid_views.export_grid_view, name="game_export_grid"),
    path("export/results/", grid_views.export_results_view, name="game_export_results"),
]
