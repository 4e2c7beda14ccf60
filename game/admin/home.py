"""The admin's home: what is on, who has played, and what needs the curator."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db.models import Sum
from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.admin import access, menu, pages
from game.admin.calendar import day_summary
from game.admin.request import AdminRequest
from game.admin.sets import new_list
from game.admin.words import refused_admin
from game.editions import curators
from game.models import Edition, Puzzle, Tally, WordSet
from game.play import sets
from game.schedule import filling

DAYS_AHEAD = 7
# The page has at most 14 links. What is always there, with a menu of five, takes up to eleven.
LINKS_LEFT = 3


class Need(NamedTuple):
    sentence: str
    action: str = ""
    route: str = ""


@dataclass
class Item:
    """The latest daily, a list or a single word, with who has played it."""

    puzzles: list[int]
    games: int
    day: date | None = None
    title: str = ""
    address: str = ""
    word_set: WordSet | None = None
    # Where players have names: how many have finished of those who can, and some of the others.
    players: int | None = None
    out_of: int = 0
    absent: str = ""
    unfinished: str = ""
    # The teams in whose zones its day has not begun.
    ahead: str = ""


@dataclass
class Home:
    # How many links its needs and its lists may have together.
    links_left: int
    days: list[day_summary.DaySummary] = field(default_factory=list)
    has_targets: bool = False
    items: list[Item] = field(default_factory=list)
    needs: list[Need] = field(default_factory=list)
    # Finished games by the kind of puzzle, since the edition was made.
    games: dict[str, int] = field(default_factory=dict)
    # How many have a personal link.
    names: int | None = None

    @property
    def total(self) -> int:
        return sum(self.games.values())

    @property
    def shown_needs(self) -> list[Need]:
        """The first ones keep their links, and one link is left for a list."""
        keeping = [need for need in self.needs if need.route][: self.links_left - 1]
        return [need if need in keeping else Need(need.sentence) for need in self.needs]

    @property
    def shown_links(self) -> list[Item]:
        room = self.links_left - sum(bool(need.route) for need in self.shown_needs)
        return [item for item in self.items if item.address][:room]


def describe(request: AdminRequest) -> Home:
    edition, user = request.edition, request.user
    home = Home(LINKS_LEFT + 5 - len(menu.SECTIONS[edition.kind]))
    today = edition.clock.today()
    if edition.closed:
        home.needs.append(Need(_("This game is closed. Its words and results are kept.")))
    if user.has_perm("game.view_puzzle"):
        last, supply = today + timedelta(days=DAYS_AHEAD), filling.supply(edition=edition)
        days = day_summary.describe(today, last, pages.is_revealed(request), edition)
        home.days = [day for day in days if day.is_today or not day.off_as]
        home.has_targets = supply.has_targets
        home.items = [*_latest_dailies(edition), *_newest(request)]
        home.needs += _words_needed(edition, home.days, supply)
    if user.has_perm("game.view_tally"):
        tallies = Tally.objects.filter(puzzle__edition=edition)
        home.games = dict(tallies.values_list("puzzle__kind").annotate(Sum("count")))
    if user.has_perm("game.view_refusedguess") and (
        count := refused_admin.to_review(edition).count()
    ):
        told = ngettext(
            "Players tried %(count)d word that the dictionary lacks.",
            "Players tried %(count)d words that the dictionary lacks.",
            count,
        )
        route = "game_refusedguess_changelist"
        home.needs.append(Need(told % {"count": count}, _("Refused guesses"), route))
    is_new_site = user.is_superuser and not home.total and curators.accounts().count() == 1
    if is_new_site and edition.is_main:
        told = _("Yours is the only account. Teachers and colleagues get theirs by a link.")
        home.needs.append(Need(told, _("Invite someone"), "accounts"))
    return home


def context(request: AdminRequest, home: Home) -> dict[str, Any]:
    return {
        "home": home,
        "address": pages.public_url(request, "home"),
        "can_add": request.user.has_perms(new_list.PERMISSIONS),
        "has_rights": access.editions_of(request.user).contains(request.edition),
        "to_ask": pages.superusers(),
    }


def _latest_dailies(edition: Edition) -> list[Item]:
    """Each that is today's for some team, or else the last."""
    clocks = edition.clocks
    begun = Puzzle.objects.of(edition).begun(clocks.newest_day()).order_by("-date")
    # No more than three dates are current at once.
    latest = list(begun.values_list("pk", "date")[:3])
    current = [(pk, day) for pk, day in latest if day and day >= clocks.oldest_day()] or latest[:1]
    games = Sum("count", default=0)
    return [
        Item([pk], Tally.objects.filter(puzzle=pk).aggregate(sum=games)["sum"], day=day)
        for pk, day in current
    ]


def _newest(request: AdminRequest) -> list[Item]:
    """Lists and single words together, in the order in which they were made."""
    puzzles = Puzzle.objects.of(request.edition).annotate(finished=Sum("tallies__count", default=0))
    links = (
        puzzles.links()
        .order_by("-pk")
        .values_list("pk", "finished", "public_id", "display", "answer")
    )
    items = []
    for pk, games, public_id, display, answer in links[:LINKS_LEFT]:
        address = pages.admin_url(request, "game_link", public_id)
        items.append(Item([pk], games, None, (display or answer).upper(), address))
    word_sets = list(sets.listed(request.edition)[:LINKS_LEFT])
    words = list(puzzles.filter(word_set__in=word_sets).values_list("word_set", "pk", "finished"))
    for word_set in word_sets:
        own = {pk: games for set_id, pk, games in words if set_id == word_set.pk}
        address = pages.admin_url(request, "game_set", word_set.public_id)
        items.append(Item(list(own), sum(own.values()), None, word_set.title, address, word_set))
    return sorted(items, key=lambda item: -min(item.puzzles, default=0))[:LINKS_LEFT]


def _words_needed(
    edition: Edition, days: list[day_summary.DaySummary], supply: filling.Supply
) -> list[Need]:
    empty = next((day.date for day in days if not (day.is_locked or day.is_set)), None)
    if not supply.has_targets:
        told = _("There are no answers to draw on, so a day that you leave empty has no puzzle.")
        return [Need(told)] if empty else []
    if supply.is_short and supply.days:
        told = _("You are running out of words: after %(day)s, empty days repeat earlier ones.")
        return [Need(told % {"day": date_format(supply.last_day, _("l j F"))})]
    if supply.is_short:
        return [Need(_("You have run out of unused words, so empty days repeat earlier ones."))]
    # Someone who leaves every day to chance, or uses only lists, is not asked for words.
    lately = edition.clock.today() - timedelta(days=DAYS_AHEAD)
    if Puzzle.objects.of(edition).filter(date__gte=lately, automatic=False).exists() and empty:
        told = _("%(day)s has no word of yours yet, so it will get a random one.")
        return [Need(capfirst(told % {"day": date_format(empty, _("l j F"))}))]
    return []
