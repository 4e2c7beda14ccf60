"""Loads a language's shipped words from `fixtures/`, as rows that belong to no edition."""

import hashlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from game.models import Bank, Edition, Role, Word
from game.models.seen_words import USUAL_FAMILIARITY
from game.rules.languages import ENGLISH, LANGUAGES, Language
from game.words import storage
from game.worker import cache


class ShippedWord(NamedTuple):
    text: str
    role: str = Role.TARGET.value
    familiarity: int = USUAL_FAMILIARITY
    difficulty: float | None = None
    definition: str = ""
    display: str = ""
    for_children: bool = False


def folder_of(language: Language) -> Path:
    root = Path(settings.FIXTURE_DIRS[0])
    return root if language.code == ENGLISH.code else root / language.code


def read(language: Language) -> Iterator[ShippedWord]:
    folder = folder_of(language)
    childrens = set((folder / "children.txt").read_text(encoding="utf-8").split())
    for path in sorted(folder.glob("words-*.json")):
        for word in (ShippedWord(**entry["fields"]) for entry in json.loads(path.read_bytes())):
            yield word._replace(for_children=True) if word.text in childrens else word


def _quietly(progress: str) -> None:
    pass


def load(language: Language, report: Callable[[str], None] = _quietly) -> None:
    """Bring its rows into line with its files. Safe to repeat, and quick if they are unchanged."""
    # An alphabet of an edition's own needs the slurs of its pages' language.
    language = LANGUAGES[language.code]
    files = sorted(path for path in folder_of(language).glob("*.*") if path.suffix != ".md")
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    if Bank.objects.filter(language=language.code, digest=digest).exists():
        return
    stored = set(Word.objects.shipped(language).values_list(*ShippedWord._fields).iterator())
    # In the order of the indexes, which are then quicker to write.
    if changed := sorted(word for word in read(language) if word not in stored):
        report(f"Loading {language.name} words: {len(changed):,}")
    storage.upsert(
        ["language", *ShippedWord._fields],
        ((language.code, *word) for word in changed),
        conflict="(language, text) WHERE edition_id IS NULL",
    )
    # Last, so that a load that was cut short is done again.
    Bank.objects.update_or_create(language=language.code, defaults={"digest": digest})
    cache.check_soon()


def load_all(report: Callable[[str], None] = _quietly) -> None:
    for language in {edition.alphabet for edition in Edition.objects.all()}:
        load(language, report)
    # A migration or `loaddata` may have written the rows.
    storage.refresh_statistics()
