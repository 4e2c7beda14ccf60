"""Spell words and answers in the tiles that an edition's own keyboard now gives them.

2.0.0 took a final form with a key, such as ς or ם, for a letter of its own. On a keyboard with ș
and ț it dropped the cedilla of ş and ţ, and the other way round.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
TWINS = dict(zip("şţșț", "șțşţ", strict=True))


class Spelling(NamedTuple):
    """One of the words that share a row."""

    row: Any
    text: str
    meaning: str
    is_target: bool


def new_tiles(tiles: str, spelling: str, keyboard: str) -> str:
    letters = [each for each in spelling.lower() if each.isalpha()]
    if len(letters) == len(tiles):
        twins = {key: twin for key, twin in TWINS.items() if twin in keyboard}
        pairs = zip(letters, tiles, strict=True)
        tiles = "".join(
            tile if tile == letter else twins.get(letter, tile) for letter, tile in pairs
        )
    return tiles.translate(FINAL_FORMS)


def spellings_of(row: Any) -> list[Spelling]:
    own, listed = row.display or row.text, row.homographs or {}
    dealt = [text for text, its in listed.items() if its["target"]] or [own]
    meanings = {own: ""} | {text: its["meaning"] for text, its in listed.items()}
    return [
        Spelling(row, text, meaning, row.role == "target" and text in dealt)
        for text, meaning in (meanings | {own: row.definition}).items()
    ]


def respell_words(words: Any, edition: Any) -> None:
    """Rows may split or join. Each keeps its id where it can, since the history names it by that."""
    by_tiles = defaultdict(list)
    changed = set()
    for row in words.filter(edition=edition).order_by("pk").iterator():
        for spelling in spellings_of(row):
            tiles = new_tiles(row.text, spelling.text, edition.keyboard)
            by_tiles[tiles].append(spelling)
            if tiles != row.text:
                changed |= {tiles, row.text}
    for tiles in changed:
        words.filter(edition=edition, text=tiles).delete()
    taken = set()
    for tiles in sorted(changed & by_tiles.keys()):
        row = by_tiles[tiles][0].row
        pk = None if row.pk in taken else row.pk
        taken.add(row.pk)
        words.create(pk=pk, edition=edition, **fields_of(tiles, by_tiles[tiles]))


def fields_of(tiles: str, spellings: list[Spelling]) -> dict[str, Any]:
    own = spellings[0]
    is_blocked = any(each.row.role == "blocked" for each in spellings)
    targets = [each for each in spellings if each.is_target and not is_blocked]
    homographs = {
        each.text: {"meaning": "" if each is own else each.meaning, "target": each in targets}
        for each in spellings
    }
    return {
        "language": own.row.language,
        "text": tiles,
        "display": "" if own.text == tiles else own.text,
        "definition": own.meaning,
        "role": "blocked" if is_blocked else "target" if targets else "guess",
        "chosen": any(each.row.chosen for each in targets),
        "familiarity": own.row.familiarity,
        "difficulty": own.row.difficulty,
        "homographs": homographs if len(homographs) > 1 else None,
    }


def respell_game(game: Any, old_answer: str, answer: str) -> None:
    guesses = [
        answer if each == old_answer else each.translate(FINAL_FORMS) for each in game.guesses
    ]
    # A guess that missed only by a letter's form would now be a win that the game never had.
    game.guesses = [each for each in guesses if each != answer or game.won is not None]
    game.tries = len(game.guesses)
    for hint in game.hints:
        place = old_answer.find(hint["letter"]) if hint["position"] is None else hint["position"]
        hint["letter"] = answer[place]
    game.save(update_fields=["guesses", "tries", "hints"])


def respell_puzzles(puzzles: Any, edition: Any) -> None:
    for puzzle in puzzles.filter(edition=edition):
        spelling = puzzle.display or puzzle.answer
        answer = new_tiles(puzzle.answer, spelling, edition.keyboard)
        if answer != puzzle.answer:
            display = "" if spelling == answer else spelling
            puzzles.filter(pk=puzzle.pk).update(answer=answer, display=display)
        for game in puzzle.games.all():
            respell_game(game, puzzle.answer, answer)


def respell(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    editions, words, puzzles = (
        apps.get_model("game", name)._default_manager for name in ("Edition", "Word", "Puzzle")
    )
    for edition in editions.all():
        if any(ord(key) in FINAL_FORMS or key in TWINS for key in edition.keyboard):
            respell_words(words, edition)
            respell_puzzles(puzzles, edition)


class Migration(migrations.Migration):
    dependencies = [("game", "0014_edition_kinds")]
    operations = [migrations.RunPython(respell)]
