"""An edition's words as it sees them: its own rows, laid over the shipped bank of its language.

Main's rows are a whole bank, so nothing shows through them.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from django.db.models import QuerySet

from game.batches import batches
from game.models import Edition, Pool, Role, Word
from game.rules.difficulty.traits import RAREST
from game.rules.spelling import PLAYABLE_LENGTHS
from game.words import shipped

# Of more words than this, one pass over the index tells sooner which have a row.
MOST_LOOKED_UP = 20_000


class Entry(NamedTuple):
    """A word, to be read. A shipped target outside the edition's pool is a guess only."""

    text: str
    role: str
    familiarity: int
    difficulty: float | None
    definition: str
    display: str
    homographs: dict[str, Any] | None = None
    chosen: bool = False
    # Its row, if the edition has one.
    pk: int | None = None

    @property
    def spelling(self) -> str:
        return self.display or self.text

    @property
    def spellings(self) -> list[str]:
        """Its own, then those of other words with the same tiles."""
        return list(dict.fromkeys([self.spelling, *(self.homographs or [])]))


def own_entries(edition: Edition, rows: QuerySet[Word]) -> Iterator[Entry]:
    return _read(rows.filter(edition=edition), edition)


def _read(rows: QuerySet[Word], edition: Edition) -> Iterator[Entry]:
    return (_as_seen(Entry(*row), edition) for row in rows.values_list(*Entry._fields).iterator())


def entries(
    edition: Edition, lengths: Collection[int] | None = None, role: str | None = None
) -> list[Entry]:
    """All its words, or those of these lengths or this role, in alphabetical order."""
    rows = Word.everywhere.filter(length__in=lengths) if lengths else Word.everywhere.all()
    found: dict[str, Entry] = {}
    if not edition.is_main:
        for length in lengths or PLAYABLE_LENGTHS:
            if role == Role.TARGET:
                bank = shipped.pool(edition.alphabet, length, edition.pool)
            else:
                bank = shipped.words(edition.alphabet, length)
            found |= {text: _as_seen(Entry(text, *facts), edition) for text, facts in bank.items()}
    elif role in (Role.TARGET, Role.BLOCKED):
        rows = rows.filter(role=role)
    found |= {entry.text: entry for entry in own_entries(edition, rows)}
    return [found[text] for text in sorted(found) if role in (None, found[text].role)]


def commonest(edition: Edition, length: int, most: int, rarest: int = RAREST) -> list[Entry]:
    """Its targets of this length and up to `most` other accepted words, the commonest first."""
    if not edition.is_main:
        seen = entries(edition, [length])
        return commonest_of(
            (each for each in seen if each.familiarity <= rarest or each.role == Role.TARGET), most
        )
    # Main's own dictionary may be many times the shipped one, so the database chooses.
    rows = Word.everywhere.of(edition).filter(length=length).order_by("familiarity", "text")
    parts = [rows.targets(), rows.filter(role=Role.GUESS, familiarity__lte=rarest)[:most]]
    return commonest_of((entry for part in parts for entry in _read(part, edition)), most)


def commonest_of(words: Iterable[Entry], most: int) -> list[Entry]:
    seen = sorted(words, key=_commonness)
    found = [entry for entry in seen if entry.role == Role.TARGET]
    found += [entry for entry in seen if entry.role == Role.GUESS][:most]
    return sorted(found, key=_commonness)


def _commonness(entry: Entry) -> tuple[int, str]:
    return entry.familiarity, entry.text


def find(texts: Collection[str], edition: Edition) -> dict[str, Entry]:
    """The entry of each of these tiles that has one."""
    found = {
        text: _as_seen(Entry(text, *facts), edition)
        for text in (() if edition.is_main else texts)
        if (facts := beneath(text, edition))
    }
    if len(texts) > MOST_LOOKED_UP:
        stored = Word.everywhere.of(edition).values_list("text", flat=True)
        texts = set(texts).intersection(stored.iterator())
    for batch in batches(texts):
        rows = Word.everywhere.filter(text__in=batch)
        found |= {entry.text: entry for entry in own_entries(edition, rows)}
    return found


def rows_for(texts: Collection[str], edition: Edition) -> dict[str, Word]:
    """The row of each known word. One that is only shipped gets a copy, not yet saved."""
    rows: dict[str, Word] = Word.everywhere.of(edition).in_bulk(texts, field_name="text")
    for text in texts:
        if text not in rows and (facts := beneath(text, edition)):
            rows[text] = Word(edition=edition, text=text, **facts._asdict())
    return rows


def save_new(words: Collection[Word]) -> None:
    """Save those that are unsaved, all of one edition, and give each its id."""
    if new := [word for word in words if word.pk is None]:
        # Another curator or player may have added one since it was looked up.
        Word.everywhere.bulk_create(new, ignore_conflicts=True)
        rows = Word.everywhere.filter(edition=new[0].edition_id).only("text")
        stored = rows.in_bulk([word.text for word in new], field_name="text")
        for word in new:
            word.pk = stored[word.text].pk


def own(texts: Collection[str], edition: Edition) -> dict[str, Word]:
    """A saved row for each known word, to change or to be an answer. This changes no entry."""
    rows = rows_for(texts, edition)
    save_new(rows.values())
    return rows


def beneath(text: str, edition: Edition) -> shipped.Facts | None:
    """The shipped word that shows if the edition has no row for these tiles."""
    if edition.is_main or len(text) not in PLAYABLE_LENGTHS:
        return None
    return shipped.words(edition.alphabet, len(text)).get(text)


def is_own_target(entry: Entry, edition: Edition) -> bool:
    """Whether it is a target by a curator's choice, and not only by the shipped bank's."""
    if entry.role != Role.TARGET:
        return False
    standard = shipped.pool(edition.alphabet, len(entry.text), Pool.STANDARD)
    return entry.chosen or entry.text not in standard


def _as_seen(entry: Entry, edition: Edition) -> Entry:
    if edition.pool == Pool.STANDARD or entry.role != Role.TARGET or is_own_target(entry, edition):
        return entry
    pool = shipped.pool(edition.alphabet, len(entry.text), edition.pool)
    return entry if entry.text in pool else entry._replace(role=Role.GUESS)
