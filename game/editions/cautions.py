"""What a curator is told after a change of settings that does not reach everything at once."""

from datetime import datetime

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from game.i18n import day_name
from game.models import Edition, Kind, Puzzle
from game.sentences import counted


def tries_caution(edition: Edition) -> str:
    """What a change of tries has not reached, past days aside."""
    others = Puzzle.objects.of(edition).filter(max_tries__isnull=False, spoken=False)
    others = others.exclude(max_tries=edition.tries)
    kept = [_("today’s word")] if others.filter(date=edition.clock.today()).exists() else []
    if number := others.filter(kind=Kind.LINK).count():
        kept.append(str(counted("%(count)s link", "%(count)s links", number)))
    if number := others.filter(kind=Kind.SET).count():
        kept.append(str(counted("%(count)s word of a list", "%(count)s words of lists", number)))
    named = get_text_list(list(kept), _("and"))
    return (
        _("What has been played keeps its tries: %(things)s.") % {"things": named} if kept else ""
    )


def switch_caution(edition: Edition) -> str:
    """What a change between open and members does not do at once, if anything."""
    if edition.members_only:
        is_void = edition.void_day == edition.clock.today()
        return _("Today’s word was played in the open, so it scores no points.") if is_void else ""
    if edition.opens_at and edition.admits_members_only:
        told = _(
            "It opens to everyone at %(time)s on %(day)s, "
            "when the last word that scores has closed."
        )
        return told % _time_and_day(edition.opens_at, edition)
    return ""


def zone_caution(edition: Edition) -> str:
    """What a change of zone has done to today."""
    today = edition.clock.today()
    end = _time_and_day(edition.clock.end_of(today), edition)
    told = _("Today’s word is that of %(today)s. The next day begins at %(time)s on %(day)s.")
    return told % {"today": day_name(today), **end}


def _time_and_day(moment: datetime, edition: Edition) -> dict[str, str]:
    local = moment.astimezone(edition.clock.zone)
    return {"time": f"{local:%H:%M}", "day": day_name(local.date())}
