"""What an import would do, in terms for the database and in words for the curator."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.template.defaultfilters import pluralize
from django.utils.crypto import salted_hmac

from game.models import Role
from game.operations.importing.snapshot import DayState, Snapshot, WordState
from game.rules.wordlist.records import Remark


class Options(NamedTuple):
    role: str = Role.TARGET
    keep_roles: bool = False
    replace_targets: bool = False
    schedule_from: date | None = None
    weekdays_only: bool = False
    skip_past: bool = False


class Section(NamedTuple):
    name: str
    remarks: list[Remark]


@dataclass
class Plan:
    basis: Snapshot

    # What is to be written, and what each write replaces where there is something.
    words: dict[str, WordState] = field(default_factory=dict)
    days: dict[date, DayState] = field(default_factory=dict)
    old_words: dict[str, WordState] = field(default_factory=dict)
    old_days: dict[date, DayState] = field(default_factory=dict)

    added: list[Remark] = field(default_factory=list)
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
            (text, old.definition, self.words[text].definition)
            for text, old in self.old_words.items()
            if old.definition not in ("", self.words[text].definition)
        ]

    @property
    def is_empty(self) -> bool:
        return not self.words and not self.days

    @property
    def sections(self) -> list[Section]:
        """Most in need of attention first, and only those with something to tell."""
        names = ("refused", "warnings", "notices", "skipped", "changed", "added", "unchanged")
        return [Section(name, getattr(self, name)) for name in names if getattr(self, name)]

    @property
    def summary(self) -> str:
        """Counts the rows, for the command's last line."""
        names = ("added", "changed", "unchanged", "skipped", "refused")
        counts = ", ".join(f"{len(getattr(self, name)):,} {name}" for name in names)
        days = f"; {len(self.days):,} day{'s' * (len(self.days) != 1)} set" if self.days else ""
        return f"{counts}{days}."

    @property
    def outcome(self) -> str:
        """In a curator's words. It names no word, so it is safe for the admin's history."""
        scheduled = sum(
            day not in self.old_days or self.old_days[day].word != new.word
            for day, new in self.days.items()
        )
        changes = [(old, self.words[text]) for text, old in self.old_words.items()]
        roles = Counter(new.role for old, new in changes if new.role != old.role)
        counts = [
            (scheduled, "day", "scheduled"),
            (len(self.days) - scheduled, "day", "given a new clue or note"),
            (len(self.words) - len(self.old_words), "new word", "added"),
            (roles[Role.TARGET], "word", "added to the targets"),
            (roles[Role.GUESS], "word", "kept for guessing only"),
            (roles[Role.BLOCKED], "word", "blocked"),
            (
                sum(bool(new.definition) > bool(old.definition) for old, new in changes),
                "meaning",
                "added",
            ),
            (len(self.replaced_meanings), "meaning", "replaced"),
            (
                sum(old.difficulty != new.difficulty for old, new in changes),
                "word",
                "given a new difficulty",
            ),
            (len(self.refused), "row", "left out"),
        ]
        told = [f"{n:,} {noun}{pluralize(n)} {deed}" for n, noun, deed in counts if n]
        return f"{', '.join(told)}."

    @property
    def effects(self) -> tuple[object, ...]:
        """Equal for two plans just when confirming one is as good as confirming the other."""
        return self.words, self.days, self.old_words, self.old_days, self.refused

    @property
    def fingerprint(self) -> str:
        """Keyed, since the effects include hidden words that a plain hash would give away."""
        return salted_hmac(__name__, ascii(self.effects), algorithm="sha256").hexdigest()
