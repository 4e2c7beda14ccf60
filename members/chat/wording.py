"""A day's post, in the edition's language.

It names no word. A closed day's word may be scheduled again or be in a set, and to leave out only
those would tell members that it is.
"""

import re
import unicodedata
from collections.abc import Callable
from datetime import date
from itertools import groupby

from django.conf import settings
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game import editions
from game.i18n import date_name, format_number, speaking
from game.models import Edition
from game.schedule import playing_days
from members import league, scoring
from members.models import Game

# Discord's limit. Each other service takes more.
MOST_CHARACTERS = 2000
LONGEST_NAME = 30
MOST_RESULTS = 20
MOST_PLACES = 10
_MARKUP = re.compile(r"[@#<>\[\]{}*_~`|\\/:;=$^%\"]")
# U+3002 parts a host's name just as a full stop does.
_DOT_IN_HOST = re.compile(r"[.\u3002](?=\S)")
_LIST_MARKER = re.compile(r"^([-+]|[0-9]+[.)]) ")

# Gives a paragraph's lines, listing at most this many people or teams.
Paragraph = Callable[[int], list[str]]


def without_markup(name: str) -> str:
    """Text that no chat reads as a mention, a link or formatting. No escape works in them all."""
    plain = " ".join(unicodedata.normalize("NFKC", name).split())
    safe = _DOT_IN_HOST.sub(". ", _MARKUP.sub("·", plain))
    return safe if len(safe) <= LONGEST_NAME else f"{safe[: LONGEST_NAME - 1]}…"


def post_for(edition: Edition, day: date) -> str:
    with speaking(edition.alphabet):
        tables = [] if edition.hide_table else _tables(edition, day)
        invitation = _invitation(edition)
        return _fitted([_results(edition, day), *tables, lambda most: invitation])


def catch_up_post(edition: Edition, days: list[date]) -> str:
    """The results alone of days that were missed. The latest day's post has the table."""
    with speaking(edition.alphabet):
        return _fitted([_results(edition, day) for day in days])


def trial_post(edition: Edition) -> str:
    with speaking(edition.alphabet):
        name = without_markup(str(edition))
        return _("The results of %(name)s will be posted here.") % {"name": name}


def _fitted(paragraphs: list[Paragraph]) -> str:
    """With as many names as fit. Counted in UTF-16, the strictest way to read the limit."""
    for most in range(MOST_RESULTS, -1, -1):
        text = "\n\n".join("\n".join(lines) for each in paragraphs if (lines := each(most)))
        if len(text.encode("utf-16-le")) <= 2 * MOST_CHARACTERS:
            break
    return text


def _results(edition: Edition, day: date) -> Paragraph:
    # With a no-break space, "1. FC Köln" starts no list.
    name = _LIST_MARKER.sub("\\1\u00a0", without_markup(str(edition)))
    heading = [f"{name}, {date_name(day)}"]
    finished = Game.objects.filter(puzzle__edition=edition, puzzle__date=day, won__isnull=False)
    on_time = finished.filter(late=False).select_related("member", "puzzle")
    games = list(on_time.order_by("-won", "tries", "finished"))
    if not games:
        return lambda most: [*heading, _("Nobody finished that day’s word.")]
    counts = {"solved": sum(bool(game.won) for game in games), "played": len(games)}
    heading.append(_("Solved by %(solved)s of %(played)s.") % counts)
    if scoring.is_void(day, edition):
        heading.append(_("That day’s word was open to everyone, so it scored no points."))
    allowed = games[0].puzzle.max_tries or edition.tries

    def paragraph(most: int) -> list[str]:
        if edition.hide_table:
            return heading
        lines = [
            f"{tries}/{allowed} {', '.join(without_markup(game.member.name) for game in alike)}"
            for tries, alike in groupby(games[:most], lambda game: game.tries if game.won else "X")
        ]
        return heading + lines + _and_more(len(games) - most)

    return paragraph


def _tables(edition: Edition, day: date) -> list[Paragraph]:
    people = [row for row in league.table_after(edition, day) if row.points]
    if not people:
        return []
    teams = [row for row in league.team_table(edition, people) if row.members]
    month = {"month": format_date(day, _("F Y"))}

    def team_lines(most: int) -> list[str]:
        shown = teams[: min(most, MOST_PLACES)]
        lines = [_table_line(row, format_number(round(row.points, 1))) for row in shown]
        if more := len(teams) - len(shown):
            sentence = ngettext("And %(count)s more team.", "And %(count)s more teams.", more)
            lines.append(sentence % {"count": more})
        return [_("Teams in %(month)s, by average points") % month, *lines] if teams else []

    def people_lines(most: int) -> list[str]:
        shown = people[: min(most, MOST_PLACES)]
        lines = [_table_line(row, _points(row.points)) for row in shown]
        return [_("The table for %(month)s") % month, *lines, *_and_more(len(people) - len(shown))]

    return [team_lines, people_lines]


def _table_line(row: league.Ranking | league.TeamRanking, points: str) -> str:
    # Not "1.", which chats take for a list and renumber, ties and all.
    return f"{row.place} – {without_markup(row.name)}, {points}"


def _points(count: int) -> str:
    return ngettext("%(count)s point", "%(count)s points", count) % {"count": count}


def _and_more(count: int) -> list[str]:
    sentence = ngettext("And %(count)s more member.", "And %(count)s more members.", count)
    return [sentence % {"count": count}] if count > 0 else []


def _invitation(edition: Edition) -> list[str]:
    if not settings.PUBLIC_URL:
        return []
    first, last = edition.clocks.oldest_day(), edition.clocks.newest_day()
    off = playing_days.Calendar(edition).without_daily(first, last)
    if not off:
        sentence = _("Play today’s word: %(address)s")
    elif len(off) > (last - first).days:
        sentence = _("There is no word today. The game is at %(address)s")
    else:
        # It is a day off for only some of the teams.
        sentence = _("The game is at %(address)s")
    return [sentence % {"address": editions.address_of(edition)}]
