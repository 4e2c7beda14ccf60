"""Different words with the same tiles, such as WERE and WE'RE, share one row.

Each has its own meaning, and is a target or not. The difficulty is the tiles', and so is a block.
"""

from game.models import Role, SeenWord
from game.models.seen_words import Homograph
from game.rules.languages import Language
from game.rules.spelling import display_of, is_same_word


def split(row: SeenWord) -> list[SeenWord]:
    """The words of a row, its own first, each as if it had the row to itself."""
    if not row.homographs:
        return [row]
    own = row.spelling
    others = {each: its["meaning"] for each, its in sorted(row.homographs.items()) if each != own}
    return [
        _word(row, spelling, meaning, is_dealt=spelling in row.dealt_spellings)
        for spelling, meaning in {own: row.definition, **others}.items()
    ]


def pick(row: SeenWord, spelling: str, language: Language) -> SeenWord:
    """The word with this spelling. If the row has none, its tiles are still a guess or blocked."""
    for word in split(row):
        if _is_spelled(word, spelling, language):
            return word
    return _word(row, spelling, "", is_dealt=False)


def put(row: SeenWord, word: SeenWord, language: Language) -> SeenWord:
    """The row with this word in it, in place of the same word or beside the others."""
    words = split(row)
    same = (i for i, old in enumerate(words) if _is_spelled(old, word.spelling, language))
    place = next(same, len(words))
    words[place : place + 1] = [word]
    # Of a further word that is only a guess and has no meaning, there is nothing to keep.
    own, *others = [
        w for i, w in enumerate(words) if not i or w.role == Role.TARGET or w.definition
    ]
    targets = [each for each in words if each.role == Role.TARGET]
    homographs = {
        each.spelling: Homograph(
            meaning="" if each is own else each.definition, target=each.role == Role.TARGET
        )
        for each in (own, *others)
    }
    return own._replace(
        role=Role.TARGET if targets and word.role != Role.BLOCKED else word.role,
        difficulty=word.difficulty,
        chosen=word.role != Role.BLOCKED and any(each.chosen for each in targets),
        homographs=homographs if others else None,
    )


def _word(row: SeenWord, spelling: str, meaning: str, *, is_dealt: bool) -> SeenWord:
    return row._replace(
        role=Role.GUESS if row.role == Role.TARGET and not is_dealt else row.role,
        definition=meaning,
        display=display_of(spelling, row.text),
        chosen=row.chosen and is_dealt,
        homographs=None,
    )


def _is_spelled(word: SeenWord, spelling: str, language: Language) -> bool:
    return word.spelling == spelling or is_same_word(word.spelling, spelling, language)
