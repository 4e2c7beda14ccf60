"""Leave each edition only the words that its curators changed.

Main had a row for every word, and other editions a copy of each that had been an answer.
"""

import json
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

MAIN_ID = 1
DEFAULTS = {
    "role": "target",
    "familiarity": 50,
    "difficulty": None,
    "definition": "",
    "display": "",
}


def shipped_words(language: str) -> dict[str, tuple[Any, ...]]:
    """Releases 1.0.0 and 2.0.0 gave a word the values that these files still give it."""
    folder = Path(settings.FIXTURE_DIRS[0], "" if language == "en" else language)
    entries = (
        each for path in folder.glob("words-*.json") for each in json.loads(path.read_bytes())
    )
    return {
        entry["fields"]["text"]: tuple(map(entry["fields"].get, DEFAULTS, DEFAULTS.values()))
        for entry in entries
    }


def in_batches(rows: Any, ids: list[int]) -> list[Any]:
    remaining = iter(ids)
    return [rows.filter(pk__in=batch) for batch in iter(lambda: list(islice(remaining, 2000)), [])]


def keep_changes(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    words = apps.get_model("game", "Word")._default_manager
    log = apps.get_model("admin", "LogEntry")._default_manager
    of_words = log.filter(
        content_type__app_label="game", content_type__model__in=["word", "target"]
    )
    in_history = set(of_words.values_list("object_id", flat=True))
    banks: dict[str, dict[str, tuple[Any, ...]]] = {"": {}}
    for edition in (
        apps.get_model("game", "Edition")._default_manager.filter(word__isnull=False).distinct()
    ):
        language = "" if edition.keyboard else edition.language
        if language not in banks:
            banks[language] = shipped_words(language)
        rows = words.filter(edition=edition)
        rows.exclude(language=edition.language).update(language=edition.language)
        unchanged, own_targets = [], []
        for pk, text, chosen, homographs, *values in rows.values_list(
            "pk", "text", "chosen", "homographs", *DEFAULTS
        ).iterator():
            shipped = banks[language].get(text)
            if tuple(values) == shipped and not (chosen or homographs or str(pk) in in_history):
                unchanged.append(pk)
            elif values[0] == "target" and not (shipped and shipped[0] == "target"):
                own_targets.append(pk)
        for batch in in_batches(words, own_targets):
            batch.update(chosen=True)
        for batch in in_batches(words, unchanged):
            # Main's become the shipped rows, so that their addresses in the admin stay.
            if edition.pk == MAIN_ID:
                batch.update(edition=None)
            else:
                batch.delete()
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("game", "0010_puzzle_kinds")]
    operations = [migrations.RunPython(keep_changes)]
