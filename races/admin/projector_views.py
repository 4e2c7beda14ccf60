"""Opening a race, its page for the projector, and the steps that the page sends."""

from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game import clock
from game.admin import pages
from game.admin.request import AdminRequest
from game.i18n import speaking
from game.models import WordSet
from members.admin import common
from members.classroom.admin import panel
from races import hosting, scenes
from races.models import Race, Stage

# Its class code lets anyone in under a pupil's name.
may_host = common.requires(common.MANAGE, "game.view_puzzle")


class StepForm(forms.Form):
    position = forms.IntegerField(min_value=0)
    seconds = forms.TypedChoiceField(
        choices=[(each, each) for each in hosting.TIMERS], coerce=int, required=False
    )
    shuffle = forms.BooleanField(required=False)


def race_of(request: AdminRequest, race_id: int) -> Race:
    return get_object_or_404(Race.objects.of(request.edition), pk=race_id)


@require_POST
@may_host
def open_view(request: AdminRequest, public_id: int) -> HttpResponse:
    if not request.edition.members_only:
        raise Http404
    word_set = pages.set_or_404(request, public_id)
    try:
        race = hosting.open_race(word_set, request.user, may_interrupt="confirmed" in request.POST)
    except hosting.ColleagueIsRacing as clash:
        title = _("End your colleague’s race?")
        shown = {"race": clash.race, "word_set": word_set}
        return pages.render(request, "admin/races/interrupt.html", title, **shown)
    except WordSet.DoesNotExist:
        raise Http404 from None
    return redirect(pages.admin_url(request, "game_race_projector", race.pk))


@require_safe
@may_host
def projector_view(request: AdminRequest, race_id: int) -> HttpResponse:
    race, edition, now = race_of(request, race_id), request.edition, clock.now()
    if race.is_over and not race.position:
        # It was cancelled in its lobby.
        back = ("game_set", race.word_set.public_id) if race.word_set else ("game_sets",)
        return redirect(pages.admin_url(request, *back))
    stage = Stage.PODIUM if race.is_over else race.stage(now)
    config: dict[str, Any] = {
        "root": f"{settings.SUB_PATH}/{edition.path}",
        "key": race.key,
        "scene": scenes.for_projector(race, stage, now, edition=edition),
    }
    timers = [(each, f"{each // 60}:{each % 60:02}") for each in hosting.TIMERS]
    context = {"race": race, "edition": edition, "config": config, "timers": timers}
    context |= panel.context(request, hosting.PLACE)
    # The class reads this page.
    with speaking(edition.alphabet):
        return HttpResponse(render_to_string("admin/races/projector.html", context, request))


@require_POST
@may_host
def step_view(request: AdminRequest, race_id: int) -> HttpResponse:
    race, form = race_of(request, race_id), StepForm(request.POST)
    if not form.is_valid():
        raise BadRequest("That is no step of a race.")
    sent = form.cleaned_data
    try:
        match request.POST.get("step"):
            case "start":
                hosting.start(race, sent["seconds"] or 0, shuffle=sent["shuffle"])
            case "close":
                hosting.close_word(race, sent["position"])
            case "next":
                hosting.move_on(race, sent["position"])
            case "resume":
                hosting.resume(race)
            case "end":
                hosting.end(race)
            case _:
                raise BadRequest("That is no step of a race.")
    except Race.DoesNotExist:
        raise Http404 from None
    return HttpResponse(status=204)
