"""Adding the shipped words to main's bank, without touching a word that is already there."""

import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path

from django.db import transaction

from game.models import Edition, SiteState, Word
from game.models.editions import MAIN_ID
from game.words import shipped
from game.worker import cache


def seed_main(new_site_language: str, report: Callable[[str], None]) -> None:
    """Give main the bank of its language, which on a new site is the operator's to choose."""
    main = Edition.objects.filter(pk=MAIN_ID)
    if not SiteState.load().fixtures_digest and not Word.objects.exists():
        main.update(language=new_site_language)
        cache.check_soon()
    add_missing_words(shipped.files(main.get().alphabet), report)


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
