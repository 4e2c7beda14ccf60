"""What an import would do. `planning` makes a plan, and `applying` carries it out."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from game.models import Edition, Role, SeenWord
from game.rules.lists.tables import Remark
from game.rules.lists.word_rows import ListedWord
from game.schedule import Content


class Options(NamedTuple):
    role: str = Role.TARGET
    keep_roles: bool = False
    replace_targets: bool = False
    schedule_from: date | None = None
    weekdays_only: bool = False
    empty_days_only: bool = False
    skip_past: bool = False
    start_today: bool = False
    as_set: str | None = None  # The set's title.
    spelling: bool = False
    due: date | None = None
    # None leaves it to `sets.create`.
    on_home: bool | None = None

    @property
    def makes_puzzles(self) -> bool:
        return bool(self.schedule_from or self.start_today or self.as_set)

    @property
    def for_set(self) -> dict[str, Any]:
        return {"spelling": self.spelling, "due": self.due, "on_home": self.on_home}

    @property
    def text_column(self) -> str:
        """What unnamed text beside the words is."""
        return "clue" if self.makes_puzzles else "meaning"


class Snapshot(NamedTuple):
    """All that a plan was made from, apart from the list."""

    today: date
    words: dict[str, SeenWord]
    days: dict[date, Content]
    holidays: frozenset[date]


class Change(NamedTuple):
    """What one row does to its word, apart from any other with its tiles, and to its day."""

    listed: ListedWord
    old: SeenWord | None
    new: SeenWord
    # The day's content, if that changes.
    content: Content | None = None
    # Whether the day has this word already.
    keeps_day: bool = False

    @property
    def is_edit(self) -> bool:
        return self.old is not None and self.old != self.new

    @property
    def status(self) -> str:
        if self.old is None:
            return "added"
        return "changed" if self.content or self.old != self.new else "unchanged"


@dataclass
class Plan:
    edition: Edition
    options: Options
    revision: object
    before: Snapshot

    # In the list's order, and then the targets that it replaces.
    changes: list[Change] = field(default_factory=list)
    # What is to be written.
    words: dict[str, SeenWord] = field(default_factory=dict)
    days: dict[date, Content] = field(default_factory=dict)
    set_words: list[Content] = field(default_factory=list)
    # Whether the edition stops drawing on the shipped targets.
    narrows_pool: bool = False

    skipped: list[Remark] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)
    has_past_days: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.words or self.days or self.set_words or self.narrows_pool)

    @property
    def edits(self) -> list[tuple[SeenWord, SeenWord]]:
        """Each known word that changes, before and after."""
        return [(old, new) for _, old, new, _, _ in self.changes if old and old != new]

    @property
    def replaced_meanings(self) -> list[tuple[SeenWord, SeenWord]]:
        return [(old, new) for old, new in self.edits if old.definition not in ("", new.definition)]

    @property
    def new_days(self) -> list[date]:
        """The days that get another word, and not only a clue or a note."""
        changes = (each for each in self.changes if each.content and not each.keeps_day)
        return sorted(each.listed.date for each in changes if each.listed.date)

    @property
    def new_texts(self) -> list[date]:
        """The days that keep their word, and change in something other than their story."""
        kept = self.days.keys() - self.new_days
        return [d for d in kept if self.days[d].without_story != self.before.days[d].without_story]

    @property
    def new_stories(self) -> list[date]:
        before = {day: content.story for day, content in self.before.days.items()}
        return [
            day for day, new in self.days.items() if new.story_url and new.story != before.get(day)
        ]

    @property
    def replaced_days(self) -> dict[date, Content]:
        """What those days lose."""
        return {day: self.before.days[day] for day in self.new_days if day in self.before.days}

    @property
    def blocked(self) -> set[str]:
        blocked = Role.BLOCKED.value
        return {text for text, word in self.words.items() if word.role == blocked}

    @property
    def effects(self) -> object:
        """Equal for two plans just when confirming one is as good as confirming the other."""
        words = self.words, [self.before.words.get(text) for text in self.words]
        days = self.days, [self.before.days.get(day) for day in self.days]
        rest = self.options.as_set, self.set_words, self.narrows_pool, self.refused
        return words, days, rest, self.options.for_set
