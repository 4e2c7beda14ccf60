"""Different words with the same tiles, such as WERE and WE'RE, share one row.

Each has its own meaning, and is a target or not. The difficulty is the tiles', and so is a block.
"""

from typing import Any, NamedTuple

from game.models import Role
from game.rules.languages import Language
from game.rules.spelling import is_same_word
from game.words.dictionary import Entry


class WordState(NamedTuple):
    """A row, or one of its words as if that had the row to itself."""

    role: str
    difficulty: float | None = None
    definition: str = ""
    display: str = ""
    chosen: bool = False
    familiarity: int = 50
    homographs: dict[str, Any] | None = None


def state_of(entry: Entry) -> WordState:
    return WordState(
        entry.role,
        entry.difficulty,
        entry.definition,
        entry.display,
        entry.chosen,
        entry.familiarity,
        entry.homographs,
    )


def split(text: str, row: WordState) -> list[WordState]:
    """The words of a row, its own first."""
    if not row.homographs:
        return [row]
    own = row.display or text
    dealt = [spelling for spelling, its in row.homographs.items() if its["target"]] or [own]
    others = {each: its["meaning"] for each, its in sorted(row.homographs.items()) if each != own}
    return [
        _word(text, row, spelling, meaning, is_dealt=spelling in dealt)
        for spelling, meaning in {own: row.definition, **others}.items()
    ]


def pick(text: str, row: WordState, spelling: str, language: Language) -> WordState:
    """The word with this spelling. If the row has none, its tiles are still a guess or blocked."""
    for word in split(text, row):
        if _is_spelled(word, text, spelling, language):
            return word
    return _word(text, row, spelling, "", is_dealt=False)


def put(text: str, row: WordState, word: WordState, language: Language) -> WordState:
    """The row with this word in it, in place of the same word or beside the others."""
    words = split(text, row)
    same = (i for i, old in enumerate(words) if _is_spelled(old, text, word.display, language))
    place = next(same, len(words))
    words[place : place + 1] = [word]
    # Of a further word that is only a guess and has no meaning, there is nothing to keep.
    own, *others = [
        w for i, w in enumerate(words) if not i or w.role == Role.TARGET or w.definition
    ]
    targets = [each for each in words if each.role == Role.TARGET]
    homographs = {
        each.display or text: {
            "meaning": "" if each is own else each.definition,
            "target": each.role == Role.TARGET,
        }
        for each in (own, *others)
    }
    return own._replace(
        role=Role.TARGET if targets and word.role != Role.BLOCKED else word.role,
        difficulty=word.difficulty,
        chosen=word.role != Role.BLOCKED and any(each.chosen for each in targets),
        homographs=homographs if others else None,
    )


def _word(text: str, row: WordState, spelling: str, meaning: str, *, is_dealt: bool) -> WordState:
    return row._replace(
        role=Role.GUESS if row.role == Role.TARGET and not is_dealt else row.role,
        definition=meaning,
        display=spelling * (spelling != text),
        chosen=row.chosen and is_dealt,
        homographs=None,
    )


def _is_spelled(word: WordState, text: str, spelling: str, language: Language) -> bool:
    one, other = word.display or text, spelling or text
    return one == other or is_same_word(one, other, language)
