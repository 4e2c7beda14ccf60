"""The words that players may guess and be dealt, from each worker's memory. None is secret.

All editions share one copy of a language's shipped words.
"""

import sys
from collections import ChainMap
from collections.abc import Mapping

from game.models import Edition, Role, Word
from game.models.words import WordQuerySet
from game.rules.languages import LANGUAGES, Language
from game.rules.spelling import PLAYABLE_LENGTHS
from game.words import secret
from game.words.obscenities import is_obscene
from game.worker import cache


def role_of(text: str, edition: Edition) -> str | None:
    """Whether these tiles are known, and whether blocked. A curator's own row has the last word."""
    own, shipped = _roles(edition, len(text))
    if text in own:
        return own[text]
    if edition.is_for_children and is_obscene(text, edition.language):
        return Role.BLOCKED
    if edition.keyboard and LANGUAGES[edition.language].fold(text) in _slurs(edition):
        return Role.BLOCKED
    return shipped.get(text)


def targets(length: int, edition: Edition) -> dict[str, float]:
    """What practice deals, with each word's difficulty."""
    # Joined afresh each time, as a pool kept for each edition would be a copy of the bank.
    return {text: par for text, par in _targets(edition, length).items() if par is not None}


def _read_roles(words: WordQuerySet) -> dict[str, str]:
    return {text: sys.intern(role) for text, role in words.values_list("text", "role").iterator()}


@cache.per_edition(len(PLAYABLE_LENGTHS))
def _roles(edition: Edition, length: int) -> tuple[dict[str, str], dict[str, str]]:
    own = secret.known_as_guesses(edition).words().of(edition)
    shipped = _shipped_roles(edition.alphabet, length) if edition.alphabet.lengths else {}
    return _read_roles(own.filter(length=length)), shipped


@cache.for_all_editions
def _shipped_roles(language: Language, length: int) -> dict[str, str]:
    return _read_roles(Word.objects.shipped(language).filter(length=length))


@cache.per_edition(1)
def _slurs(edition: Edition) -> Mapping[str, str]:
    """Those of its pages' language."""
    return _shipped_slurs(LANGUAGES[edition.language])


@cache.for_all_editions
def _shipped_slurs(language: Language) -> dict[str, str]:
    return _read_roles(Word.objects.shipped(language).filter(role=Role.BLOCKED))


@cache.per_edition(len(PLAYABLE_LENGTHS))
def _targets(edition: Edition, length: int) -> Mapping[str, float | None]:
    """None stands for a shipped target that the edition does not deal."""
    language = edition.alphabet
    shipped = _shipped_targets(language, length, edition.pool) if language.lengths else {}
    own = secret.known_in_practice(edition).words().of(edition).filter(length=length)
    changed = (text for text in own.values_list("text", flat=True).iterator() if text in shipped)
    dealt: dict[str, float | None] = {word.text: word.par for word in own.targets().read()}
    return ChainMap(dict.fromkeys(changed) | dealt, shipped)


@cache.for_all_editions
def _shipped_targets(language: Language, length: int, pool: str) -> dict[str, float | None]:
    words = Word.objects.shipped(language).filter(length=length).in_pool(language, pool)
    return {word.text: word.par for word in words.targets().read()}
