"""What an import would do, in terms for the database and in words for the curator."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from django.template.defaultfilters import pluralize
from django.utils.crypto import salted_hmac

from game.lists import deeds
from game.lists.snapshot import Snapshot
from game.models import Edition, Role, SeenWord
from game.rules.wordlist.records import Entry, Remark
from game.schedule import Content
from game.words.homographs import split


class Options(NamedTuple):
    role: str = Role.TARGET
    keep_roles: bool = False
    replace_targets: bool = False
    schedule_from: date | None = None
    weekdays_only: bool = False
    skip_past: bool = False
    start_today: bool = False
    as_set: str | None = None  # The set's title.

    @property
    def makes_puzzles(self) -> bool:
        return bool(self.schedule_from or self.start_today or self.as_set)


class Edit(NamedTuple):
    """A change to a known word, apart from any other that has its tiles."""

    text: str
    old: SeenWord
    new: SeenWord


class Section(NamedTuple):
    name: str
    remarks: Sequence[Remark]


@dataclass
class Additions(Sequence[Remark]):
    """The rows that add a word. They are put into words only when read, as there may be 200,000."""

    plan: "Plan"

    def __len__(self) -> int:
        return len(self.plan.new_entries)

    def __getitem__(self, index: Any) -> Any:
        plan, entry = self.plan, self.plan.new_entries[index]
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        told = deeds.describe_word(None, split(plan.words[entry.word])[0])
        if day := entry.date:
            told[:0] = deeds.describe_day(day, None, plan.days[day], replaces=day in plan.old_days)
        return Remark(entry.line, entry.display, " ".join(told))


@dataclass
class Plan:
    basis: Snapshot
    edition: Edition

    # What is to be written, and what each write replaces where there is something.
    words: dict[str, SeenWord] = field(default_factory=dict)
    days: dict[date, Content] = field(default_factory=dict)
    old_words: dict[str, SeenWord] = field(default_factory=dict)
    old_days: dict[date, Content] = field(default_factory=dict)
    edits: list[Edit] = field(default_factory=list)
    # The days that get another word, and not only a clue or a note.
    new_days: list[date] = field(default_factory=list)
    set_title: str | None = None
    set_words: list[Content] = field(default_factory=list)
    # Whether the edition stops drawing on the shipped targets.
    narrows_pool: bool = False

    new_entries: list[Entry] = field(default_factory=list)
    changed: list[Remark] = field(default_factory=list)
    unchanged: list[Remark] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)
    has_past_days: bool = False

    @property
    def replaced_meanings(self) -> list[tuple[str, str, str]]:
        """The word, its meaning now, and the one that would take its place."""
        return [
            (new.display or text, old.definition, new.definition)
            for text, old, new in self.edits
            if old.definition not in ("", new.definition)
        ]

    @property
    def added(self) -> Sequence[Remark]:
        return Additions(self)

    @property
    def blocked(self) -> set[str]:
        role = Role.BLOCKED.value
        return {text for text, word in self.words.items() if word.role == role}

    @property
    def is_empty(self) -> bool:
        return not (self.words or self.days or self.set_words or self.narrows_pool)

    @property
    def sections(self) -> list[Section]:
        """Most in need of attention first, and only those with something to tell."""
        names = ("refused", "warnings", "notices", "skipped", "changed", "added", "unchanged")
        return [Section(name, rows) for name in names if (rows := getattr(self, name))]

    @property
    def summary(self) -> str:
        """Counts the rows, for the command's last line."""
        names = ("added", "changed", "unchanged", "skipped", "refused")
        counts = ", ".join(f"{len(getattr(self, name)):,} {name}" for name in names)
        days = f"; {len(self.days):,} day{'s' * (len(self.days) != 1)} set" if self.days else ""
        word_set = f"; a set of {len(self.set_words)}" if self.set_words else ""
        return f"{counts}{days}{word_set}."

    @property
    def outcome(self) -> str:
        """In a curator's words. It names no word, so it is safe for the admin's history."""
        changes = [(old, new) for _, old, new in self.edits]
        roles = Counter(new.role for old, new in changes if new.role != old.role)
        chosen = sum(old.role == new.role and new.chosen > old.chosen for old, new in changes)
        explained = sum(bool(new.definition) > bool(old.definition) for old, new in changes)
        rated = sum(old.difficulty != new.difficulty for old, new in changes)
        counts = [
            (len(self.new_days), "day", "scheduled"),
            (len(self.days) - len(self.new_days), "day", "given a new clue or note"),
            (len(self.set_words), "word", "put in a set"),
            (len(self.words) - len(self.old_words), "new word", "added"),
            (roles[Role.TARGET] + chosen, "word", "added to the targets"),
            (roles[Role.GUESS], "word", "kept for guessing only"),
            (roles[Role.BLOCKED], "word", "blocked"),
            (explained, "meaning", "added"),
            (len(self.replaced_meanings), "meaning", "replaced"),
            (sum(old.display != new.display for old, new in changes), "spelling", "changed"),
            (rated, "word", "given a new difficulty"),
            (len(self.refused), "row", "left out"),
        ]
        told = [f"{n:,} {noun}{pluralize(n)} {deed}" for n, noun, deed in counts if n]
        return f"{', '.join(told + ['only your own words in play'] * self.narrows_pool)}."

    @property
    def effects(self) -> tuple[object, ...]:
        """Equal for two plans just when confirming one is as good as confirming the other."""
        days, word_set = (self.days, self.old_days), (self.set_title, self.set_words)
        return self.words, self.old_words, days, word_set, self.narrows_pool, self.refused

    @property
    def fingerprint(self) -> str:
        """Keyed, since the effects include hidden words that a plain hash would give away."""
        return salted_hmac(__name__, ascii(self.effects), algorithm="sha256").hexdigest()
