"""What the admin's home adds where players have names."""

from collections.abc import Iterable

from django.db.models import Count
from django.utils.translation import gettext as _

from game.admin import pages
from game.admin.home import Home, Item, Need
from game.admin.request import AdminRequest
from game.models import Edition
from members import names
from members.admin import common
from members.models import Chat, Game, Member


def with_names(home: Home, request: AdminRequest) -> Home:
    listed = common.members(request).select_related("team").order_by("pk")
    approved = {member.pk: member for member in listed if member.approved}
    if request.user.has_perms(common.SEE_GAMES) and approved:
        home.names = len(approved)
        for item in home.items:
            _name_absent(item, approved, request.edition)
    if request.user.has_perm(common.MANAGE):
        waiting = [member.name for member in listed if not member.approved]
        home.needs[:0] = _needs(request, waiting, has_names=bool(approved))
    return home


def _name_absent(item: Item, approved: dict[int, Member], edition: Edition) -> None:
    def some_of(members: Iterable[int]) -> str:
        return pages.some_of(sorted((approved[pk].name for pk in members), key=names.order))

    games = Game.objects.filter(puzzle__in=item.puzzles)
    ended = dict(games.values_list("member").annotate(Count("won")))
    begun = approved.keys() & ended
    unfinished = [pk for pk in begun if ended[pk] < len(item.puzzles)]
    item.players = len(begun) - len(unfinished)
    absent = approved.keys() - begun
    if item.day and edition.has_team_clocks:
        ahead = {pk for pk in absent if not approved[pk].clock_in(edition).has_begun(item.day)}
        absent -= ahead
        # By their team's name, or their own if they have none.
        labels = {str(approved[pk].team or approved[pk]) for pk in ahead}
        item.ahead = pages.some_of(sorted(labels, key=names.order)) if ahead else ""
    item.out_of = len(begun) + len(absent)
    # Until someone has played, that would only be everybody.
    if begun:
        item.absent, item.unfinished = some_of(absent), some_of(unfinished)


def _needs(request: AdminRequest, waiting: list[str], *, has_names: bool) -> list[Need]:
    needs = []
    if waiting:
        sentence = _("Waiting to join: %(names)s.") % {"names": pages.some_of(waiting)}
        needs.append(Need(sentence, _("Approve or turn away"), "game_joining"))
    elif not has_names:
        told = _("There are no names yet.")
        needs.append(Need(told, _("Add names"), "game_members_add"))
    if Chat.objects.filter(edition=request.edition).exclude(failure="").exists():
        needs.append(Need(_("The last post to chat failed."), _("See why"), "game_chat"))
    return needs
