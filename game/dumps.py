"""The JSON format of `dumpdata` and `loaddata`, which also reads what 1.0.0 and 2.0.0 dumped.

Such a dump's rows get the shape that migrations 0008 to 0011 gave the tables. Once they are saved,
the data steps of later migrations run on them.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from django.core.serializers import json
from django.core.serializers.json import Serializer
from django.db import connection
from django.db.migrations import RunPython
from django.db.migrations.loader import MigrationLoader
from django.utils.timezone import localdate

from game.models import Kind, Role
from game.models.editions import MAIN_ID
from game.rules.languages import ENGLISH, LANGUAGES, Language
from game.words import banks
from game.words.banks import ShippedWord

__all__ = ["Deserializer", "Serializer"]

Row = dict[str, Any]
# What a curator can change in a shipped word.
_VALUES = ["role", "familiarity", "difficulty", "definition", "display"]


class Deserializer(json.Deserializer):
    stream: Any

    def __init__(self, file: Any, **options: Any) -> None:
        super().__init__(file, **options)
        self.folder = Path(getattr(file, "name", "")).parent.name

    def __iter__(self) -> Any:
        # Every site of those releases had this row, and no later one has.
        if _of("game.sitestate", self.stream):
            self.stream = list(_upgraded(self.stream))
            # `loaddata` saves each object before it asks for the next.
            yield from super().__iter__()
            _run_later_data_steps()
        else:
            _complete_fixture(self.stream, LANGUAGES.get(self.folder, ENGLISH))
            yield from super().__iter__()


def _run_later_data_steps() -> None:
    loader = MigrationLoader(None)
    apps = loader.project_state().apps
    for (app, name), migration in sorted(loader.disk_migrations.items()):
        if app == "game" and name > "0011_shipped_words":
            for step in migration.operations:
                if isinstance(step, RunPython):
                    step.code(apps, connection.schema_editor())


def _of(model: str, rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.get("model") == model]


def _complete_fixture(rows: list[Row], language: Language) -> None:
    """A bank's files leave its language to their folder, and its children's words to a list."""
    if words := [row["fields"] for row in _of("game.word", rows) if "pk" not in row]:
        childrens = {word.text for word in banks.read(language) if word.for_children}
        for fields in words:
            fields.setdefault("language", language.code)
            fields.setdefault("for_children", fields["text"] in childrens)


def _upgraded(rows: list[Row]) -> Iterator[Row]:
    # 1.0.0 had no editions.
    editions = {MAIN_ID: {"language": ENGLISH.code, "keyboard": ""}}
    editions |= {row["pk"]: row["fields"] for row in _of("game.edition", rows)}
    for row in rows:
        fields = row["fields"]
        match row["model"]:
            case "game.word":
                continue
            case "game.puzzle":
                _upgrade_puzzle(fields)
            case "game.refusedguess":
                fields.setdefault("edition", MAIN_ID)
            case "game.sitestate":
                row["model"] = "game.editionstate"
                _upgrade_state(fields)
            case "auth.group" | "auth.user":
                for name in fields.keys() & {"permissions", "user_permissions"}:
                    fields[name] = [key for key in fields[name] if key[-1] != "sitestate"]
        yield row
    yield from _changed_words(rows, editions)
    # With no digest, so the next start loads the shipped words, and takes the site for no new one.
    for language in {edition["language"] for edition in editions.values()}:
        yield {"model": "game.bank", "pk": language, "fields": {"digest": ""}}


def _upgrade_puzzle(fields: Row) -> None:
    kinds = {
        "date": Kind.DAILY,
        "expires": Kind.PREVIEW,
        "shared": Kind.SHARED,
        "word_set": Kind.SET,
    }
    fields["kind"] = next((kind for name, kind in kinds.items() if fields.get(name)), Kind.LINK)
    del fields["shared"]
    # It was the word's natural key.
    fields["answer"] = fields["answer"][0]
    fields["display"] = fields.pop("spelling", "")
    fields.setdefault("edition", MAIN_ID)


def _upgrade_state(fields: Row) -> None:
    fields["recorded_before"] = fields.pop("settled_before", None)
    del fields["fixtures_digest"]
    # 1.0.0 did not record whether today has had a guess, so it must be taken to have had one.
    fields.setdefault("played", True)
    fields.setdefault("begun_day", localdate())


def _changed_words(rows: list[Row], editions: dict[int, Row]) -> Iterator[Row]:
    """Those that differ from the shipped ones, or that the admin's history points at."""
    in_history = {
        row["fields"]["object_id"]
        for row in _of("admin.logentry", rows)
        if row["fields"]["content_type"] in (["game", "word"], ["game", "target"])
    }

    @cache
    def bank(language: str) -> dict[str, ShippedWord]:
        return {word.text: word for word in banks.read(LANGUAGES[language])}

    for row in _of("game.word", rows):
        fields = row["fields"] = {"edition": MAIN_ID, "display": ""} | row["fields"]
        edition = editions[fields["edition"]]
        fields["language"] = edition["language"]
        shipped = None if edition["keyboard"] else bank(edition["language"]).get(fields["text"])
        if fields["role"] == Role.TARGET and not (shipped and shipped.role == Role.TARGET):
            fields["chosen"] = True
        is_same = shipped and all(fields[name] == getattr(shipped, name) for name in _VALUES)
        is_marked = fields.get("chosen") or fields.get("homographs") or str(row["pk"]) in in_history
        if is_marked or not is_same:
            yield row
