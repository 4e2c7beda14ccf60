from django.urls import path

from game.admin.lists import exporting, import_views

urlpatterns = [
    path("import/", import_views.import_view, name="game_import"),
    path("export/words/", exporting.export_words_view, name="game_export_words"),
    path("export/schedule/", exporting.export_schedule_view, name="game_export_schedule"),
]
