"""Races' games as CSV that a spreadsheet keeps as text."""

from django.db.models import QuerySet

from game.lists.exporting import as_csv
from game.models import Edition
from game.rules.lists.shielding import shield
from races.models import RaceGame

HEADER = ("date", "race", "word", "name", "won", "tries", "seconds", "guesses")


def games_csv(games: QuerySet[RaceGame], *, edition: Edition) -> str:
    in_order = games.order_by("word__race", "word__position", "member__name")
    rows = (
        (
            edition.clock.date_at(game.word.race.opened),
            shield(game.word.race.title),
            shield(game.word.puzzle.spelling),
            shield(game.member.name),
            "true" if game.won else "false",
            game.tries,
            game.milliseconds / 1000,
            shield(" ".join(row["guess"] for row in game.rows)),
        )
        for game in in_order.select_related("word__race", "word__puzzle", "member").iterator()
    )
    return as_csv(HEADER, rows)
