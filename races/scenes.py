"""What the projector and a pupil are told of a race. Neither gets a word before it has closed."""

from datetime import datetime
from typing import Any

from game.models import Edition
from game.play import puzzles
from game.play.puzzles import LivePuzzle
from game.worker import cache
from races import standings
from races.models import Race, RaceGame, RaceWord, Stage
from races.standings import Standing

Scene = dict[str, Any]


def pupils_version(race: Race | None, now: datetime) -> str:
    """Changes when the race moves on, and not with other pupils' guesses."""
    if race is None or (stage := race.stage(now)) == Stage.PAUSED:
        return "none"
    return f"{race.pk}-{race.position}-{stage}"


def projectors_version(race: Race, racers: int, now: datetime) -> str:
    """Removing a member changes only the number of racers."""
    return f"{pupils_version(race, now)}-{race.revision}-{racers}"


def for_pupil(race: Race | None, member_id: int, now: datetime, *, edition: Edition) -> Scene:
    version = pupils_version(race, now)
    if race is None or (stage := race.stage(now)) == Stage.PAUSED:
        return {"version": version, "stage": "none"}
    scene, puzzle = _shared(race, stage, now, edition)
    racers = set(race.racers.values_list("member", flat=True))
    scene |= {"version": version, "joined": member_id in racers}
    if puzzle:
        own = RaceGame.objects.filter(word=puzzle.pk, member=member_id)
        rows = own.values_list("rows", flat=True).first() or []
        scene |= {"puzzle": puzzles.describe(puzzle), "guesses": rows}
    if stage in (Stage.ANSWER, Stage.PODIUM):
        changes = projectors_version(race, len(racers), now)
        everyone = _standings(edition, race, race.words_closed(now), changes)
        scene["leaders"] = [
            _leader(each) | {"you": each.member_id == member_id}
            for each in standings.leaders(everyone)
        ]
        scene["solved"] = sum(each.solved for each in everyone if each.member_id == member_id)
    return scene


def for_projector(race: Race, stage: Stage, now: datetime, *, edition: Edition) -> Scene:
    """Boards are in the order of arrival, which ranks nobody and moves none of them."""
    racers = list(race.racers.order_by("pk").values_list("member", "member__name"))
    version = projectors_version(race, len(racers), now)
    if stage == Stage.PAUSED:
        return {"version": version, "stage": stage}
    scene, puzzle = _shared(race, stage, now, edition)
    games: dict[int, Scene] = {}
    if puzzle:
        described = puzzles.describe(puzzle)
        scene["puzzle"] = {
            "length": 0 if puzzle.rules.spoken else described["length"],
            "maxTries": described["maxTries"],
            "clue": described["clue"],
        }
        played = RaceGame.objects.filter(word=puzzle.pk).values_list("member", "rows", "won")
        games = {
            member_id: {"rows": [_colors(row) for row in rows], "won": won}
            for member_id, rows, won in played
        }
    if stage in (Stage.ANSWER, Stage.PODIUM):
        everyone = standings.of(race, race.words_closed(now))
        scene["leaders"] = [_leader(each) for each in standings.leaders(everyone)]
    empty: Scene = {"rows": [], "won": None}
    boards = [{"id": pk, "name": name, **games.get(pk, empty)} for pk, name in racers]
    return scene | {"version": version, "racers": boards}


@cache.per_edition(2)
def _latest_words(edition: Edition, race_id: int, position: int) -> dict[int, LivePuzzle]:
    """The current word and the one before, by position."""
    latest = RaceWord.objects.filter(race=race_id, position__range=(position - 1, position))
    return {
        number: puzzles.find(public_id, edition=edition)
        for number, public_id in latest.values_list("position", "puzzle__public_id")
    }


@cache.per_edition(1)
def _standings(edition: Edition, race: Race, words: int, version: str) -> list[Standing]:
    """A whole class asks for the same ones."""
    return standings.of(race, words)


def _shared(
    race: Race, stage: Stage, now: datetime, edition: Edition
) -> tuple[Scene, LivePuzzle | None]:
    scene: Scene = {
        "stage": stage,
        "title": race.title,
        "position": race.position,
        "size": race.size,
    }
    words = _latest_words(edition, race.pk, race.position)
    if stage != Stage.ANSWER and (previous := words.get(race.words_closed(now))):
        # The host may have moved on before it was shown.
        scene["previous"] = previous.spelling
    if stage not in (Stage.WORD, Stage.ANSWER):
        return scene, None
    if (puzzle := words.get(race.position)) is None:
        # Deleted since its row was read.
        raise puzzles.NoSuchPuzzle
    if stage == Stage.ANSWER:
        meaning = {"definition": puzzle.definition or None, "note": puzzle.note or None}
        scene["answer"] = {"display": puzzle.spelling, **meaning}
    elif race.word_closes:
        scene |= {"seconds": race.seconds, "secondsLeft": (race.word_closes - now).total_seconds()}
    return scene, puzzle


def _colors(row: dict[str, Any]) -> str:
    """With a space wherever a spelling lacks a letter."""
    colors = list(row["colors"])
    for position in reversed(row.get("missing", [])):
        colors.insert(position, " ")
    return "".join(colors)


def _leader(standing: Standing) -> Scene:
    return {
        "place": standing.place,
        "name": standing.name,
        "tries": standing.tries,
        "seconds": standing.seconds,
    }
