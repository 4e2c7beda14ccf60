"""A day's post, in the edition's language.

It names no word. A closed day's word may be scheduled again or be in a set, and to leave out only
those would tell members that it is.
"""

import re
import unicodedata
from datetime import date
from itertools import groupby

from django.conf import settings
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game import editions
from game.i18n import speaking
from game.models import Edition
from game.schedule import playing_days
from members import league, scoring
from members.models import Game

# With these, a post stays within Discord's 2,000 characters.
LONGEST_NAME = 30
MOST_RESULTS = 20
MOST_PLACES = 10
_MARKUP = re.compile(r"[@#<>\[\]{}*_~`|\\/:;=$^%\"]")
# U+3002 parts a host's name just as a full stop does.
_DOT_IN_HOST = re.compile(r"[.\u3002](?=\S)")


def defused(name: str) -> str:
    """Text that no chat reads as a mention, a link or formatting. No escape works in them all."""
    plain = " ".join(unicodedata.normalize("NFKC", name).split())
    safe = _DOT_IN_HOST.sub(". ", _MARKUP.sub("·", plain))
    return safe if len(safe) <= LONGEST_NAME else f"{safe[: LONGEST_NAME - 1]}…"


def post_for(edition: Edition, day: date, *, is_latest: bool = True) -> str:
    """A post that is catching up has that day's results alone."""
    with speaking(edition.alphabet):
        heading = f"{defused(str(edition))}, {format_date(day, _('j F Y'))}"
        parts = [[heading, *_results(edition, day)]]
        if is_latest:
            parts += [[] if edition.hide_table else _table(edition, day), _invitation(edition)]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def trial_post(edition: Edition) -> str:
    with speaking(edition.alphabet):
        return _("The results of %(name)s will be posted here.") % {"name": defused(str(edition))}


def _results(edition: Edition, day: date) -> list[str]:
    finished = Game.objects.filter(puzzle__edition=edition, puzzle__date=day, won__isnull=False)
    in_order = finished.select_related("member", "puzzle").order_by("-won", "tries", "finished")
    games = [game for game in in_order if scoring.is_on_time(game, day, edition)]
    if not games:
        return [_("Nobody finished that day’s word.")]
    counts = {"solved": sum(bool(game.won) for game in games), "played": len(games)}
    lines = [_("Solved by %(solved)s of %(played)s.") % counts]
    if scoring.is_void(day, edition):
        lines.append(_("That day’s word was open to everyone, so it scored no points."))
    if edition.hide_table:
        return lines
    allowed = games[0].puzzle.max_tries or edition.tries
    for tries, alike in groupby(games[:MOST_RESULTS], lambda game: game.tries if game.won else "X"):
        lines.append(f"{tries}/{allowed} {', '.join(defused(game.member.name) for game in alike)}")
    return lines + _and_more(len(games) - MOST_RESULTS)


def _table(edition: Edition, day: date) -> list[str]:
    rows = [row for row in league.table_after(edition, day) if row.points]
    if not rows:
        return []
    lines = [_("The table for %(month)s") % {"month": format_date(day, _("F Y"))}]
    for row in rows[:MOST_PLACES]:
        points = ngettext("%(count)s point", "%(count)s points", row.points) % {"count": row.points}
        # Not "1.", which chats take for a list and renumber, ties and all.
        lines.append(f"{row.place} – {defused(row.name)}, {points}")
    return lines + _and_more(len(rows) - MOST_PLACES)


def _and_more(count: int) -> list[str]:
    sentence = ngettext("And %(count)s more member.", "And %(count)s more members.", count)
    return [sentence % {"count": count}] if count > 0 else []


def _invitation(edition: Edition) -> list[str]:
    if not settings.PUBLIC_URL:
        return []
    today, address = edition.clock.today(), editions.address_of(edition)
    if playing_days.Calendar(edition).without_daily(today, today):
        return [_("There is no word today. The game is at %(address)s") % {"address": address}]
    return [_("Play today’s word: %(address)s") % {"address": address}]
