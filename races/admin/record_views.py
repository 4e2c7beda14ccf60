"""Past races, and everyone's results in each. Only curators see anyone's place below the top."""

from collections import Counter

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game import clock
from game.admin import pages
from game.admin.lists.exporting import download
from game.admin.request import AdminRequest
from members.admin import common
from races import hosting, standings
from races.admin.projector_views import may_host, race_of
from races.exporting import games_csv
from races.models import Race, RaceGame

RACES_A_PAGE = 25


@common.requires(*common.SEE_GAMES)
def races_view(request: AdminRequest) -> HttpResponse:
    races = Race.objects.of(request.edition).exclude(position=0, is_over=True).order_by("-pk")
    page = common.page_of(request, list(races.annotate(players=Count("racers"))), RACES_A_PAGE)
    return pages.render(request, "admin/races/list.html", _("Races"), page=page, now=clock.now())


@common.requires(*common.SEE_GAMES)
def record_view(request: AdminRequest, race_id: int) -> HttpResponse:
    race = race_of(request, race_id)
    # No word that is still to be found, in case this page reaches the projector.
    closed = race.words_closed(clock.now())
    words = race.words.filter(position__lte=closed).select_related("puzzle").order_by("position")
    everyone = standings.of(race, closed)
    page = common.page_of(request, everyone)
    played = RaceGame.objects.filter(word__in=words)
    shown = played.filter(member__in=[each.member_id for each in page])
    games = {(game.member_id, game.word_id): game for game in shown}
    solvers = Counter(played.filter(won=True).values_list("word", flat=True))
    return pages.render(
        request,
        "admin/races/record.html",
        race.title,
        race=race,
        page=page,
        words=[(word.puzzle.spelling, solvers[word.pk]) for word in words],
        rows=[(each, [games.get((each.member_id, word.pk)) for word in words]) for each in page],
    )


@common.requires(*common.SEE_GAMES)
def export_view(request: AdminRequest, race_id: int) -> HttpResponse:
    games = RaceGame.objects.filter(word__race=race_of(request, race_id))
    return download(request.edition, "race", games_csv(games, edition=request.edition))


@may_host
def delete_view(request: AdminRequest, race_id: int) -> HttpResponse:
    if request.method != "POST":
        race = race_of(request, race_id)
        return pages.render(request, "admin/races/delete.html", _("Delete this race?"), race=race)
    # A second click, or a colleague, may have been quicker.
    for race in Race.objects.of(request.edition).filter(pk=race_id):
        hosting.delete(race)
    messages.success(request, _("The race was deleted."))
    return redirect(pages.admin_url(request, "game_races"))
