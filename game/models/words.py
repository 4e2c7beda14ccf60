from collections.abc import Collection, Iterator
from itertools import starmap
from typing import Any, Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Case, Exists, F, OuterRef, Q, Value, When
from django.db.models.functions import Length
from django.utils.translation import gettext_lazy as _

from game.batches import batches
from game.models.editions import Edition, EditionQuerySet, Pool
from game.models.seen_words import USUAL_FAMILIARITY, SeenWord
from game.rules.languages import ENGLISH, Language
from game.rules.spelling import LONGEST_SPELLING, MOST_LETTERS
from game.rules.words import FAILED_TRIES

NO_WORD = Q(pk__in=[])


class Role(models.TextChoices):
    TARGET = "target", _("Answer")
    GUESS = "guess", _("Guess only")
    BLOCKED = "blocked", _("Blocked")


def _is_shipped(language: Language) -> Q:
    # An alphabet of an edition's own has no bank.
    return Q(edition=None) if language.lengths else NO_WORD


class WordQuerySet(EditionQuerySet["Word"]):
    """`of(edition)` is only the rows that its curators added or changed."""

    def shipped(self, language: Language) -> Self:
        return self.filter(_is_shipped(language), language=language.code)

    def seen_by(self, edition: Edition, *, ignoring: Q = NO_WORD) -> Self:
        """The edition's dictionary: its own rows, and the shipped words that it has not changed.

        Own rows that match `ignoring` are left out, so their shipped words show.
        """
        own = Q(edition=edition.pk) & ~ignoring
        is_changed = Exists(Word.objects.filter(own, text=OuterRef("text")))
        seen = self.filter(
            own | (_is_shipped(edition.alphabet) & ~is_changed), language=edition.language
        )
        return seen.in_pool(edition.alphabet, edition.pool)

    def in_pool(self, language: Language, pool: str) -> Self:
        """Add `seen_role`, which the methods below need."""
        is_outside = Q(role=Role.TARGET, chosen=False)
        if pool == Pool.STANDARD:
            is_outside = NO_WORD
        elif pool == Pool.CHILDREN:
            childrens = Word.objects.shipped(language).filter(for_children=True)
            is_outside &= ~Q(Exists(childrens.filter(text=OuterRef("text"))))
        seen: Self = self.annotate(
            seen_role=Case(When(is_outside, then=Value(Role.GUESS.value)), default=F("role")),
            is_outside_pool=Case(When(is_outside, then=True), default=False),
        )
        return seen

    def with_role(self, role: str) -> Self:
        # The stored role is redundant, but it has an index.
        stored = [role, Role.TARGET] if role == Role.GUESS else [role]
        return self.filter(Q(seen_role=role), role__in=stored)

    def targets(self) -> Self:
        return self.with_role(Role.TARGET)

    def read(self) -> Iterator[SeenWord]:
        columns = ["seen_role" if name == "role" else name for name in SeenWord._fields]
        return starmap(SeenWord, self.values_list(*columns).iterator())

    def find(self, texts: Collection[str]) -> dict[str, SeenWord]:
        """The word of each of these tiles that has one."""
        parts = (self.filter(text__in=batch).read() for batch in batches(texts))
        return {word.text: word for part in parts for word in part}

    def get_by_natural_key(self, text: str, language: str, edition_id: int | None) -> "Word":
        return self.get(text=text, language=language, edition=edition_id)


class Word(models.Model):
    """A shipped word, which has no edition, or one that an edition's curators added or changed.

    Write it with `game.words.dictionary`, which never changes a shipped row. Curators block
    words and delete none, so that no upgrade brings one back.
    """

    edition = models.ForeignKey(Edition, models.CASCADE, null=True, db_index=False, editable=False)
    # Its bank's or its edition's. The default is for fixtures, which name none.
    language = models.CharField(max_length=8, default=ENGLISH.code, editable=False)
    # Its tiles.
    text = models.CharField(_("word"), max_length=MOST_LETTERS)
    # How it is written, where that differs from its tiles: "árbol", "ice age".
    display = models.CharField(
        _("spelling"), max_length=LONGEST_SPELLING, blank=True, default="", db_default=""
    )
    # Where a curator listed different words with these tiles (were, we're), a `Homograph` for each
    # spelling. The meaning of the word's own spelling is its definition.
    homographs = models.JSONField(null=True, blank=True, editable=False)
    # A curator made it a target, so it is one whichever pool the edition draws on.
    chosen = models.BooleanField(default=False, db_default=False, editable=False)
    # The row was made only for a day, a link or a set: see `game.schedule.incidental`.
    incidental = models.BooleanField(default=False, db_default=False, editable=False)
    # A shipped target that is in the children's pool.
    for_children = models.BooleanField(default=False, db_default=False, editable=False)
    # Translators: Whether a word can be an answer, is only accepted as a guess, or is blocked.
    role = models.CharField(_("role"), max_length=7, choices=Role, default=Role.TARGET)
    difficulty = models.FloatField(
        _("difficulty"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(FAILED_TRIES)],
        help_text=_("The guesses that a typical player needs, from 1 to 7. Players see it as par."),
    )
    definition = models.TextField(
        _("meaning"), blank=True, help_text=_("Shown to players after the game.")
    )
    familiarity = models.PositiveSmallIntegerField(
        _("familiarity"),
        default=USUAL_FAMILIARITY,
        validators=[MinValueValidator(10), MaxValueValidator(95)],
        help_text=_("From 10 for the commonest words to 95 for the rarest."),
    )
    length = models.GeneratedField(
        verbose_name=_("length"),
        expression=Length("text"),
        output_field=models.PositiveSmallIntegerField(),
        db_persist=True,
    )

    objects = WordQuerySet.as_manager()

    # Added by `seen_by`.
    seen_role: str

    class Meta:
        verbose_name = _("word")
        verbose_name_plural = _("words")
        indexes = [
            # The admin's lists are counted and put in order by this index alone.
            models.Index(
                fields=["language", "text", "edition", "role", "length"], name="words_in_order"
            ),
            models.Index(fields=["edition", "language", "length", "role"], name="words_by_length"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["edition", "text"], name="one_word_a_text"),
            models.UniqueConstraint(
                fields=["language", "text"], condition=Q(edition=None), name="one_shipped_word"
            ),
            models.CheckConstraint(condition=Q(role__in=Role.values), name="word_role"),
        ]

    def __str__(self) -> str:
        return self.text

    def natural_key(self) -> tuple[str, str, int | None]:
        return self.text, self.language, self.edition_id

    @property
    def spelling(self) -> str:
        return self.display or self.text

    def as_seen(self) -> SeenWord:
        """For a row of `seen_by`."""
        fields: dict[str, Any] = {name: getattr(self, name) for name in SeenWord._fields}
        return SeenWord(**fields)._replace(role=self.seen_role)


class Target(Word):
    """The admin's list of the words that can be answers."""

    class Meta:
        proxy = True
        verbose_name = _("answer")
        verbose_name_plural = _("answers")


class Bank(models.Model):
    """A language whose shipped words have been loaded, and a digest of the files that they were."""

    language = models.CharField(max_length=8, primary_key=True)
    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"Shipped words in {self.language}"
