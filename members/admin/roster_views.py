"""The list of members, and removing them."""

from django.contrib import messages
from django.db.models import Max
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.admin import pages
from game.admin.request import AdminRequest
from members import roster
from members.admin import common
from members.models import Game


@common.requires(common.MANAGE)
def roster_view(request: AdminRequest) -> HttpResponse:
    page = common.page_of(request, common.chosen(request))
    return common.render(request, "roster.html", _("Names"), page=page)


@common.requires(common.MANAGE)
def remove_view(request: AdminRequest) -> HttpResponse:
    back = pages.admin_url(request, "game_members")
    if "everyone" in request.GET:
        # Pinned in the address, so that whoever is added after the page was read stays.
        newest = common.members(request).aggregate(newest=Max("pk", default=0))["newest"]
        return redirect(f"{request.path}?until={newest}")
    if not request.GET.keys() & {"member", "until"}:
        messages.warning(request, _("Tick the names to remove first."))
        return redirect(back)
    going = common.chosen(request)
    if going and request.method != "POST":
        title = ngettext("Remove %(count)d name?", "Remove %(count)d names?", len(going))
        return common.render(
            request,
            "remove.html",
            title % {"count": len(going)},
            going=going,
            games=Game.objects.filter(member__in=going).count(),
        )
    edition, ids = request.edition, [member.pk for member in going]
    if count := roster.remove(ids, request.user, edition=edition):
        message = ngettext(
            "Removed %(count)d name and all its games.",
            "Removed %(count)d names and all their games.",
            count,
        )
        messages.success(request, message % {"count": count})
    else:
        # The sentence has no number, so 2 stands for several: Russian takes 21 for a singular.
        asked = 1 if len(common.read_ids(request.GET.getlist("member"))) == 1 else 2
        told = ngettext("They had been removed already.", "They had been removed already.", asked)
        messages.info(request, told)
    return redirect(back if common.has_members(edition) else pages.admin_url(request, "index"))
