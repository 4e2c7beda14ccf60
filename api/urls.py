from django.urls import path

from api import views

game_routes = [
    path("guess", views.guess, name="guess"),
    path("daily", views.daily_puzzle, name="daily"),
    path("puzzles/<int:wordId>", views.puzzle_by_id, name="puzzle"),
    path("sets", views.open_lists, name="sets"),
    path("sets/<int:setId>", views.word_set, name="set"),
    path("play-again", views.play_again, name="play-again"),
    path("challenge", views.challenge, name="challenge"),
    path("hint", views.hint, name="hint"),
    path("summary", views.summary, name="summary"),
    path("readership", views.readership, name="readership"),
    path("analysis", views.analysis, name="analysis"),
]
urlpatterns = [*game_routes, path("schema", views.schema, name="schema")]
