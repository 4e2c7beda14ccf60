from django.urls import path

from game.admin.results import daily_views, readership_views

urlpatterns = [
    path("results/", daily_views.results_view, name="game_results"),
    path("readership/", readership_views.readership_view, name="game_readership"),
    path("export/readership/", readership_views.export_view, name="game_export_readership"),
]
