"""The banks that ship with the game, read from their files. Editions share one copy a worker."""

import functools
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings

from game.models import Pool, Role
from game.rules.languages import ENGLISH, Language
from game.worker.queues import one_at_a_time

# Only English has a list of children's words. Elsewhere the commonest targets stand in.
CHILDRENS_FAMILIARITY = 20


class Facts(NamedTuple):
    """What a bank says of a word."""

    role: str = Role.TARGET
    familiarity: int = 50
    difficulty: float | None = None
    definition: str = ""
    display: str = ""


def files(language: Language) -> list[Path]:
    """An alphabet of an edition's own has none."""
    return _files(_folder(language)) if language.lengths else []


def words(language: Language, length: int) -> Mapping[str, Facts]:
    return _words(settings.FIXTURE_DIRS[0], language.code, length) if language.lengths else {}


def pool(language: Language, length: int, kind: str) -> Mapping[str, Facts]:
    """The shipped targets that an edition with this kind of pool deals."""
    if kind == Pool.OWN or length not in language.lengths:
        return {}
    return _pool(_folder(language), language, length, kind)


def _folder(language: Language) -> Path:
    return _folder_of(settings.FIXTURE_DIRS[0], language.code)


def _folder_of(root: Path | str, code: str) -> Path:
    return Path(root) if code == ENGLISH.code else Path(root) / code


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("words-*.json"))


@one_at_a_time
@functools.cache
def _words(root: Path | str, code: str, length: int) -> dict[str, Facts]:
    found: dict[str, Facts] = {}
    # Most words differ only in a few numbers, so they can share their facts.
    shared: dict[Facts, Facts] = {}

    def keep(fields: dict[str, Any]) -> None:
        if len(text := fields.pop("text", "")) == length:
            facts = Facts(**fields)
            found[text] = shared.setdefault(facts, facts)

    for path in _files(_folder_of(root, code)):
        named_length = path.stem.removeprefix("words-")
        if named_length == str(length) or not named_length.isdigit():
            json.loads(path.read_bytes(), object_hook=keep)
    return found


@functools.cache
def _pool(folder: Path, language: Language, length: int, kind: str) -> dict[str, Facts]:
    bank = words(language, length)
    targets = {text: facts for text, facts in bank.items() if facts.role == Role.TARGET}
    if kind == Pool.STANDARD:
        return targets
    if language == ENGLISH:
        known = set((folder / "children.txt").read_text(encoding="utf-8").split())
    else:
        known = {text for text in targets if bank[text].familiarity <= CHILDRENS_FAMILIARITY}
    return {text: facts for text, facts in targets.items() if text in known}
