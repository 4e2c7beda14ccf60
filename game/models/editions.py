from datetime import date
from functools import cached_property
from typing import Any, Self, TypeVar

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import (
    MaxValueValidator,
    MinValueValidator,
    RegexValidator,
    URLValidator,
)
from django.db import models
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.clock import Clock, Clocks, now, zone_names
from game.rules.languages import LANGUAGES, Language, language_of, read_keyboard
from game.rules.names import clean_name
from game.rules.origins import read_origins
from game.rules.play import FEWEST_TRIES, MOST_TRIES, Rules
from game.rules.spelling import has_marks
from game.rules.words import LANGUAGE, MAX_TRIES

M = TypeVar("M", bound=models.Model)

MAIN_ID = 1
MAIN_SLUG = "main"
SLUG_PATTERN = "[a-z0-9]+(?:-[a-z0-9]+)*"
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
TRIES_RANGE = format_lazy(
    _("A game has {fewest} to {most} tries."), fewest=FEWEST_TRIES, most=MOST_TRIES
)


class EditionKind(models.TextChoices):
    CLASS = "class", _("A class")
    # Not called a team, which is what its members may be split into.
    TEAM = "team", _("An office or club")
    PUBLIC = "public", _("The public")


class Guesses(models.TextChoices):
    DICTIONARY = "dictionary", _("Dictionary words only")
    ANY = "any", _("Any letters")


class Pool(models.TextChoices):
    STANDARD = "standard", _("The standard words, and my own")
    CHILDREN = "children", _("Children's words, and my own")
    OWN = "own", _("Only my own words")


def validate_language(code: str) -> None:
    if code not in LANGUAGES:
        raise ValidationError(
            _("Choose one of these languages: %(codes)s.") % {"codes": ", ".join(LANGUAGES)}
        )


def validate_time_zone(name: str) -> None:
    if name not in zone_names():
        raise ValidationError(_("Name a time zone, such as Europe/London or Australia/Sydney."))


_web_address = URLValidator(["https", "http"])


class Edition(models.Model):
    """One audience's game. Change it with `game.editions`, which protects its past."""

    slug = models.CharField(
        _("address"),
        max_length=40,
        unique=True,
        validators=[
            RegexValidator(
                rf"\A{SLUG_PATTERN}\Z",
                _("An address has small letters a to z, digits and single hyphens, as in year-3."),
            )
        ],
        error_messages={"unique": _("Another game has this address already.")},
    )
    # Main's may be empty, and is then WORDLE_SITE_NAME.
    name = models.CharField(_("name"), max_length=60, blank=True)
    kind = models.CharField(
        _("who it is for"),
        max_length=6,
        choices=EditionKind,
        default=EditionKind.PUBLIC,
        db_default="public",
    )
    language = models.CharField(
        _("language"), max_length=8, default=LANGUAGE, validators=[validate_language]
    )
    keyboard = models.CharField(_("keyboard"), max_length=80, blank=True)
    tries = models.PositiveSmallIntegerField(
        _("tries"),
        default=MAX_TRIES,
        validators=[
            MinValueValidator(FEWEST_TRIES, TRIES_RANGE),
            MaxValueValidator(MOST_TRIES, TRIES_RANGE),
        ],
    )
    guesses = models.CharField(
        _("accepted guesses"), max_length=10, choices=Guesses, default=Guesses.DICTIONARY
    )
    # Each day on which the tries changed, with what they had been.
    former_tries = models.JSONField(default=dict, blank=True, editable=False)
    # Players' saved games may then hold guesses that the dictionary would refuse.
    took_any_letters = models.BooleanField(default=False, editable=False)
    pool = models.CharField(
        _("words to draw on"), max_length=10, choices=Pool, default=Pool.STANDARD
    )
    days = models.CharField(
        _("playing days"),
        max_length=27,
        default=",".join(WEEKDAYS),
        validators=[
            RegexValidator(
                rf"\A(?:(?:{'|'.join(WEEKDAYS)})(?:,|\Z))+\Z",
                format_lazy(_("Name the playing days from {days}."), days=", ".join(WEEKDAYS)),
            )
        ],
        error_messages={"blank": _("Choose at least one playing day.")},
    )
    # Empty means WORDLE_TIME_ZONE.
    time_zone = models.CharField(
        _("time zone"), max_length=64, blank=True, validators=[validate_time_zone]
    )
    # When each of the days around its last change of zone ends.
    day_ends = models.JSONField(default=dict, blank=True, editable=False)
    # The zone and day ends of each other clock that its teams and members go by. They are copied
    # here, by `game.editions.team_clocks`, so that workers know them without a query.
    team_clocks = models.JSONField(default=list, blank=True, editable=False)
    # Whether players may make links for each other. Curators always may.
    challenges = models.BooleanField(_("challenges"), default=True, db_default=True)
    closed = models.BooleanField(pgettext_lazy("of a game", "closed"), default=False)
    embed_from = models.TextField(_("sites that may frame it"), blank=True)
    page_address = models.CharField(
        _("page that holds the game"), max_length=500, blank=True, validators=[_web_address]
    )
    home_address = models.CharField(
        _("link home"), max_length=500, blank=True, validators=[_web_address]
    )
    accent = models.CharField(
        _("accent colour"),
        max_length=7,
        blank=True,
        validators=[RegexValidator(r"\A#[0-9a-f]{6}\Z", _("Write a colour like #1d4e89."))],
    )
    # Names the Logo's bytes, which stay out of this row because every worker keeps a copy of it.
    logo_digest = models.CharField(_("logo"), max_length=16, blank=True, editable=False)
    # What the curator chose. `admits_members_only` says what holds now.
    members_only = models.BooleanField(_("personal links"), default=False)
    # An edition that was opened stays its members' until this moment.
    opens_at = models.DateTimeField(null=True, editable=False)
    # The last day that had begun in the open when the edition became its members'.
    void_day = models.DateField(null=True, editable=False)
    hide_table = models.BooleanField(_("hide the table"), default=False)
    # Shown to someone who has no link.
    contact = models.CharField(_("whom to ask"), max_length=100, blank=True)
    curators = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="editions")
    # The one curator who may delete it, and whom no colleague can remove.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(tries__range=(FEWEST_TRIES, MOST_TRIES)), name="edition_tries"
            )
        ]

    def __str__(self) -> str:
        return self.name or settings.SITE_NAME

    def clean_fields(self, exclude: Any = None) -> None:
        self.name, self.contact = clean_name(self.name), clean_name(self.contact)
        super().clean_fields(exclude)

    def clean(self) -> None:
        try:
            self.keyboard = self.keyboard and read_keyboard(self.keyboard)
        except ValueError as fault:
            raise ValidationError({"keyboard": str(fault)}) from None
        try:
            self.embed_from = read_origins(self.embed_from)
        except ValueError as fault:
            raise ValidationError({"embed_from": str(fault)}) from None

    @property
    def is_main(self) -> bool:
        return self.pk == MAIN_ID

    @property
    def path(self) -> str:
        """Where its pages are, from the site's root."""
        return "" if self.is_main else f"e/{self.slug}/"

    @property
    def alphabet(self) -> Language:
        """Its language, with its own keyboard if it has one."""
        return language_of(self.language, self.keyboard)

    @cached_property
    def clock(self) -> Clock:
        """Its own: that of its admin, and of every player who has no team in another zone."""
        return Clock.read(self.time_zone or settings.TIME_ZONE, self.day_ends)

    @cached_property
    def _all_clocks(self) -> Clocks:
        return Clocks([self.clock, *(Clock.read(*stored) for stored in self.team_clocks)])

    @property
    def has_team_clocks(self) -> bool:
        return bool(self.team_clocks) and self.admits_members_only

    @property
    def clocks(self) -> Clocks:
        """Everyone's. These say when a day's word is locked, and until when it is secret."""
        return self._all_clocks if self.has_team_clocks else Clocks([self.clock])

    @property
    def admits_members_only(self) -> bool:
        return self.members_only or (self.opens_at is not None and now() < self.opens_at)

    @property
    def is_for_children(self) -> bool:
        return self.kind == EditionKind.CLASS or self.pool == Pool.CHILDREN

    @property
    def shows_table(self) -> bool:
        return self.admits_members_only and not self.hide_table

    @property
    def has_par(self) -> bool:
        """Whether its dictionary words have par. A phrase has none in any edition."""
        return Rules(self.alphabet, self.tries, self.guesses == Guesses.ANY).has_par

    def plays_on_weekday(self, day: date) -> bool:
        return WEEKDAYS[day.weekday()] in self.days

    def former_tries_on(self, day: date) -> int | None:
        """The tries of a past day, if they have changed since."""
        changes = [change for change in self.former_tries if change > day.isoformat()]
        return self.former_tries[min(changes)] if changes else None

    def rules_for(self, tiles: str, display: str = "", max_tries: int | None = None) -> Rules:
        has_dictionary = len(tiles) in self.alphabet.lengths and not has_marks(display)
        any_letters = self.guesses == Guesses.ANY or not has_dictionary
        return Rules(self.alphabet, max_tries or self.tries, any_letters)


class EditionQuerySet(models.QuerySet[M]):
    """Rows that each belong to an edition."""

    def of(self, edition: Edition) -> Self:
        return self.filter(edition=edition.pk)


class InEdition(models.Model):
    # Each model's own constraint or index starts with this column.
    edition = models.ForeignKey[Edition, Edition](
        Edition, models.CASCADE, db_index=False, editable=False
    )

    class Meta:
        abstract = True


class DayOff(InEdition):
    """A holiday, or a past day that had no daily. A word on the day outranks it."""

    date = models.DateField()

    objects = EditionQuerySet["DayOff"].as_manager()

    class Meta:
        verbose_name_plural = "days off"
        constraints = [models.UniqueConstraint(fields=["edition", "date"], name="one_day_off")]

    def __str__(self) -> str:
        return f"No daily on {self.date}"


class EditionEdit(models.Model):
    """Says whose an entry of the admin's history is. An entry without one is main's."""

    entry = models.OneToOneField(
        "admin.LogEntry", models.CASCADE, primary_key=True, related_name="place"
    )
    edition = models.ForeignKey(Edition, models.CASCADE, related_name="edits")

    def __str__(self) -> str:
        return f"Edit {self.pk}"
