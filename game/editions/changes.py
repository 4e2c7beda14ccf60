"""Making and changing editions. Bad input raises ValidationError, and writes nothing."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from datetime import date
from itertools import count
from typing import Any

from django.conf import settings
from django.contrib.admin.models import ADDITION
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game import history, schedule
from game.editions import language_change, team_clocks, zone_change
from game.i18n import speaking
from game.models import Edition, EditionState, Guesses, Kind, Puzzle
from game.rules.languages import ENGLISH, LANGUAGES
from game.rules.names import clean_name
from game.schedule import days_off, playing_days
from game.schedule.days_off import Displaced
from game.schedule.today import drop_stale_word
from game.sentences import Said, joined
from game.words import banks
from game.worker import cache

SLUG_IS_FIXED = gettext_lazy("The address is fixed, since players' saved games belong to it.")
LANGUAGE_IS_FIXED = gettext_lazy(
    "The language is fixed once a word has been scheduled, and keys can be added until someone has "
    "played. Make a new game instead."
)
_YES, _NO = gettext_lazy("Yes"), gettext_lazy("No")


def load_language(fields: Mapping[str, Any]) -> None:
    """Call this before a transaction that sets these fields. A new language takes seconds."""
    if language := LANGUAGES.get(fields.get("language", "")):
        banks.load(language)


def create(slug: str, user: User, **fields: Any) -> Edition:
    edition = Edition(slug=slug, **fields)
    edition.name = clean_name(edition.name) or slug[:60]
    edition.full_clean(validate_constraints=False)
    banks.load(edition.alphabet)
    try:
        with transaction.atomic():
            edition.save()
            EditionState.load(edition)
            history.record_edition(user, edition, Said("Made the game."), ADDITION)
    except IntegrityError:
        taken = Edition._meta.get_field("slug").error_messages["unique"]
        raise ValidationError({"slug": taken}) from None
    return edition


@transaction.atomic
def change(
    edition: Edition, user: User, displaced: str = Displaced.MOVE_ON, **fields: Any
) -> Edition:
    """Set these fields alone, so that a colleague's change to others stands. Returns it afresh.

    `displaced` is for the words on weekdays that stop being playing days.
    """
    old = locked(edition.pk)
    new = Edition.objects.get(pk=edition.pk)
    for name, value in fields.items():
        setattr(new, name, value)
    new.full_clean(validate_constraints=False)
    changed = [name for name in fields if getattr(new, name) != getattr(old, name)]
    if not changed:
        return old
    _check_change(old, new)
    playing_days.record_past(old)
    if new.tries != old.tries:
        _keep_tries(old, new)
    moves_clocks = old.team_clocks and {"time_zone", "members_only"}.intersection(changed)
    with team_clocks.keeping_days(old) if moves_clocks else nullcontext():
        if new.clock.zone != old.clock.zone:
            zone_change.apply(old, new)
        new.took_any_letters |= old.guesses == Guesses.ANY
        new.save(update_fields=[*changed, "day_ends", "former_tries", "took_any_letters"])
        if new.members_only != old.members_only:
            _time_members_switch(old, new)
    if moves_clocks:
        new = Edition.objects.get(pk=new.pk)
    if _changes_letters(old, new):
        language_change.apply(old, new)
    if new.days != old.days:
        days_off.vacate(loses_day(old, new), displaced, user, edition=new)
    drop_stale_word(new)
    _record_change(user, old, changed)
    transaction.on_commit(cache.check_soon)
    return new


def locked(edition_id: int) -> Edition:
    """Whoever else asks for it waits until this transaction ends. Play goes on meanwhile."""
    return Edition.objects.select_for_update(no_key=True).get(pk=edition_id)


def free_slug(name: str) -> str:
    """An address for this name that no edition has yet."""
    stem = slugify(name.replace("_", " "))[:35].strip("-") or "game"
    taken = set(Edition.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if slug not in taken)


def address_of(edition: Edition, page: str = "") -> str:
    """Where players find it. Without WORDLE_URL, the site's default address stands in."""
    return f"{settings.PUBLIC_URL or 'http://127.0.0.1:8000/'}{edition.path}{page}"


def is_played(edition: Edition) -> bool:
    """Whether a guess has been accepted, which fixes its address."""
    return EditionState.objects.filter(pk=edition.pk, played=True).exists()


def is_language_fixed(edition: Edition) -> bool:
    by_curators = Puzzle.objects.of(edition).counted().filter(automatic=False)
    return is_played(edition) or by_curators.exists()


def _changes_letters(old: Edition, new: Edition) -> bool:
    """An edition's own keys may be rearranged at any time."""
    before, after = (
        (each.language, each.alphabet.letters, bool(each.keyboard)) for each in (old, new)
    )
    return before != after


def _check_change(old: Edition, new: Edition) -> None:
    faults: dict[str, Any] = {}
    if new.slug != old.slug and old.is_main:
        faults["slug"] = _("The main game's address is the site's own.")
    elif new.slug != old.slug and is_played(old):
        faults["slug"] = SLUG_IS_FIXED
    if new.closed and old.is_main:
        faults["closed"] = _("The main game cannot be closed.")
    if not new.name and not old.is_main:
        faults["name"] = _("A game needs a name.")
    is_fixed = is_played if language_change.adds_keys(old, new) else is_language_fixed
    if _changes_letters(old, new) and is_fixed(old):
        faults["language" if new.language != old.language else "keyboard"] = LANGUAGE_IS_FIXED
    if faults:
        raise ValidationError(faults)


def loses_day(old: Edition, new: Edition) -> Callable[[date], bool]:
    """Whether a date's weekday stops being a playing day."""
    return lambda day: old.plays_on_weekday(day) and not new.plays_on_weekday(day)


def _keep_tries(old: Edition, new: Edition) -> None:
    """For all but the coming days, links and sets' words that nobody has guessed at."""
    puzzles = Puzzle.objects.of(old)
    undated = puzzles.filter(kind__in=[Kind.LINK, Kind.SET])
    is_unplayed = Q(pk__in=undated.exclude(pk__in=undated.played()))
    is_unplayed |= Q(date__gte=schedule.first_open_day(old))
    puzzles.exclude(is_unplayed).filter(max_tries=None).update(max_tries=old.tries)
    # Release 2.0.0 wrote the tries into these too.
    puzzles.filter(is_unplayed, max_tries__isnull=False).update(max_tries=None)
    # For the past days that nobody has asked for yet.
    new.former_tries.setdefault(old.clocks.newest_day().isoformat(), old.tries)


def _time_members_switch(old: Edition, new: Edition) -> None:
    """No word that scores is ever in the open."""
    today = old.clocks.newest_day()
    new.opens_at = None if new.members_only else old.clocks.closing_time(today)
    if not old.admits_members_only and schedule.is_today_begun(old):
        new.void_day = today
    new.save(update_fields=["opens_at", "void_day"])


def _record_change(user: User, old: Edition, changed: list[str]) -> None:
    labels, was = [], []
    for name in changed:
        field: Any = Edition._meta.get_field(name)
        value = getattr(old, name)
        choices = {True: _YES, False: _NO} if isinstance(value, bool) else dict(field.flatchoices)
        with speaking(ENGLISH):
            labels.append(Said(str(field.verbose_name)))
            text = Said(str(choices[value])) if value in choices else str(value)
        was.append([labels[-1], ": ", Said("Was “%(text)s”.", text=text)])
    message = Said("Changed the settings: %(names)s.", names=joined(labels, ", "))
    history.record_edition(user, old, message, details=joined(was, "\n"))
