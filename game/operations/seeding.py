"""Adding the shipped words to the bank, without touching a word that is already there."""

import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path

from django.db import transaction

from game.models import SiteState, Word


def add_missing_words(fixtures: Sequence[Path], report: Callable[[str], None]) -> None:
    """Unlike `loaddata`, keep curators' edits, and do nothing if the fixtures are unchanged."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in fixtures)).hexdigest()
    if SiteState.load().fixtures_digest == digest:
        return
    with transaction.atomic():
        known = set(Word.objects.values_list("text", flat=True))
        for path in fixtures:
            entries = (entry["fields"] for entry in json.loads(path.read_bytes()))
            if missing := [Word(**fields) for fields in entries if fields["text"] not in known]:
                report(f"Adding words from {path.name}: {len(missing):,}")
                # Another machine may be adding the same words.
                Word.objects.bulk_create(missing, batch_size=2000, ignore_conflicts=True)
        SiteState.objects.update(fixtures_digest=digest)
