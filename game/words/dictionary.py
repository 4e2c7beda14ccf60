"""Reading and changing an edition's words. A shipped word is copied when it is first changed."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from game.batches import batches
from game.models import Edition, Puzzle, Role, SeenWord, Word
from game.models.words import WordQuerySet
from game.rules.difficulty.traits import RAREST
from game.words import storage

_COLUMNS = ["edition_id", "language", *SeenWord._fields[:-1]]


def find(texts: Collection[str], edition: Edition) -> dict[str, SeenWord]:
    """The word of each of these tiles that has one."""
    return Word.objects.seen_by(edition).find(texts)


def pars(puzzles: Collection[Puzzle], edition: Edition) -> dict[int, float]:
    """By each puzzle's key, where its rules have par."""
    words = find({puzzle.answer for puzzle in puzzles}, edition)
    return {
        puzzle.pk: words[puzzle.answer].par
        for puzzle in puzzles
        if puzzle.answer in words
        and edition.rules_for(puzzle.answer, puzzle.display, puzzle.max_tries).has_par
    }


def blocked(puzzles: Iterable[Puzzle], edition: Edition) -> Collection[str]:
    """Those of their answers that are blocked."""
    words = Word.objects.seen_by(edition).with_role(Role.BLOCKED)
    return words.find({puzzle.answer for puzzle in puzzles}).keys()


def commonest(words: WordQuerySet, most: int, rarest: int = RAREST) -> list[SeenWord]:
    """The targets and up to `most` other accepted words, the commonest first."""
    ordered = words.order_by("familiarity", "text")
    others = ordered.with_role(Role.GUESS).filter(familiarity__lte=rarest)[:most]
    found = [*ordered.targets().read(), *others.read()]
    return sorted(found, key=lambda word: (word.familiarity, word.text))


def save(words: Iterable[SeenWord], edition: Edition, *, update: list[str] | None = None) -> None:
    """Make these the edition's own rows. `update` names the fields that an existing row takes."""
    place, target, guess = (edition.pk, edition.language), Role.TARGET.value, Role.GUESS.value
    rows = (
        (
            *place,
            word.text,
            # A new meaning must not keep a shipped target out of a wider pool.
            target if word.is_outside_pool and word.role == guess else str(word.role),
            word.display,
            word.definition,
            word.difficulty,
            word.familiarity,
            word.chosen,
            json.dumps(word.homographs) if word.homographs else None,
            word.incidental,
        )
        # In the order of the index, which is then quicker to write.
        for word in sorted(words, key=lambda word: word.text)
    )
    storage.upsert(_COLUMNS, rows, conflict="(edition_id, text)", update=update)


def change(words: Collection[SeenWord], edition: Edition, **fields: Any) -> None:
    """Set these fields alone, so that a colleague's change to others stands."""
    fields["incidental"] = False
    changes = fields | {"is_outside_pool": False} if "role" in fields else fields
    save((word._replace(**changes) for word in words), edition, update=list(fields))


def row_ids(texts: Collection[str], edition: Edition) -> dict[str, int]:
    """The ids of the edition's own rows, by which the history names words."""
    own = Word.objects.of(edition).values_list("text", "pk")
    return {text: pk for batch in batches(texts) for text, pk in own.filter(text__in=batch)}
