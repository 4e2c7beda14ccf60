"""What an import would do, in terms for the database and in words for the curator."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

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
        """Names no word, so it is safe for the admin's history."""
        names = ("added", "changed", "unchanged", "skipped", "refused")
        counts = ", ".join(f"{len(getattr(self, name)):,} {name}" for name in names)
        days = f"; {len(self.days):,} day{'s' * (len(self.days) != 1)} set" if self.days else ""
        return f"{counts}{days}."

    @property
    def effects(self) -> tuple[object, ...]:
        """Equal for two plans just when confirming one is as good as confirming the other."""
        return self.words, self.days, self.old_words, self.old_days, self.refused

    @property
    def fingerprint(self) -> str:
        """Keyed, since the effects include hidden words that a plain hash would give away."""
        return salted_hmac(__name__, ascii(self.effects), algorithm="sha256").hexdigest()
