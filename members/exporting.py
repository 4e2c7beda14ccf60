"""Every member's games as CSV that a spreadsheet keeps as text."""

from collections.abc import Iterator

from django.db.models import Exists, F, OuterRef

from game.lists.exporting import as_csv, csv_lines, table_csv
from game.models import Edition, Puzzle
from game.rules.lists.shielding import shield
from members import names, progress
from members.models import Game, Member, Team

HEADER = ("date", "name", "word", "won", "tries", "hints", "points", "guesses", "late")
_BOOLEAN = {True: "true", False: "false", None: ""}


def results_csv(edition: Edition, *, revealed: bool = True) -> Iterator[str]:
    """A puzzle at a time, since a year of a full edition is tens of megabytes.

    The dailies come first, the oldest first, and then sets' words and links, which have no date.
    """
    teams = {team.pk: shield(team.name) for team in Team.objects.of(edition)}
    yield as_csv([*HEADER, "team"] if teams else HEADER, [])
    with_games = Puzzle.objects.of(edition).filter(
        Exists(Game.objects.filter(puzzle=OuterRef("pk")))
    )
    in_order = with_games.order_by(F("date").asc(nulls_last=True), "pk")
    for pk, day, word in in_order.values_list("pk", "date", "answer"):
        shown = "" if progress.is_secret(day, edition) and not revealed else shield(word)
        games = Game.objects.filter(puzzle=pk).values_list(
            "member__name",
            "member__team",
            "won",
            "tries",
            "hints_taken",
            "points",
            "guesses",
            "late",
        )
        rows = []
        by_name = sorted(games, key=lambda row: names.order(row[0]))
        for name, team, won, *counts, guesses, late in by_name:
            tried = shown and shield(" ".join(guesses))
            row = [day, shield(name), shown, _BOOLEAN[won], *counts, tried, _BOOLEAN[late]]
            rows.append([*row, teams.get(team, "")] if teams else row)
        yield csv_lines(rows)


def copy_files(edition: Edition) -> dict[str, Iterator[str]]:
    """The members' part of an edition's copy. It leaves out their links, which are secrets."""
    members = Member.objects.of(edition).order_by("pk")
    if not members.exists():
        return {}
    games = Game.objects.filter(member__edition=edition).order_by("pk")
    about = {
        "name": "member__name",
        "id": "puzzle__public_id",
        "date": "puzzle__date",
        "set": "puzzle__word_set__title",
        "word": "puzzle__answer",
    }
    own = ["won", "tries", "points", "late", "guesses", "hints", "began", "finished"]
    listed = {name: name for name in ["name", "approved", "joined"]}
    files = {}
    if (teams := Team.objects.of(edition).order_by("pk")).exists():
        listed["team"] = "team__name"
        files["teams.csv"] = table_csv(teams, {"name": "name", "time_zone": "time_zone"})
    return files | {
        "members.csv": table_csv(members, listed),
        "members-games.csv": table_csv(games, about | {name: name for name in own}),
    }
