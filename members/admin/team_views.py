"""Teams: making, changing and deleting them, and moving members between them."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.admin import conflicts, pages, submissions
from game.admin.request import AdminRequest
from game.sentences import counted
from members import teams
from members.admin import common
from members.admin.team_forms import MoveForm, TeamForm
from members.admin.team_words import has_houses, team_words
from members.models import Team


def has_tab(request: AdminRequest) -> bool:
    """Until there is a team, a link among the names leads here."""
    edition, is_here = request.edition, request.path == pages.admin_url(request, "game_teams")
    return is_here or (edition.members_only and Team.objects.of(edition).exists())


def _save(request: AdminRequest, form: forms.Form, save: Callable[[], str]) -> HttpResponse | None:
    """None if the form has to be shown again."""
    try:
        return submissions.save_once(request, save)
    except ValidationError as refusal:
        common.show_refusal(form, refusal)
        return None


@common.requires(common.MANAGE)
def teams_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    form = TeamForm(request.POST or None, edition)

    def make() -> str:
        name, zone = form.cleaned_data["name"], form.cleaned_data.get("time_zone", "")
        team = teams.make(name, request.user, zone, edition=edition)
        messages.success(request, _("Added “%(name)s”.") % {"name": team})
        return request.path

    if form.can_save() and (saved := _save(request, form, make)):
        return saved
    listed = teams.listed(edition)
    sizes = dict(common.members(request).approved().values_list("team").annotate(Count("pk")))
    return common.render(
        request,
        "teams.html",
        team_words(edition).several,
        form=form,
        teams=listed,
        rows=[(team, team.clock_in(edition).label, sizes.get(team.pk, 0)) for team in listed],
        in_no_team=sizes.get(None, 0),
        has_zones=not has_houses(edition) or any(team.time_zone for team in listed),
    )


@common.requires(common.MANAGE)
def team_view(request: AdminRequest, team_id: int) -> HttpResponse:
    if not (team := Team.objects.of(request.edition).filter(pk=team_id).first()):
        return _gone(request)
    form = TeamForm(request.POST or None, request.edition, team)

    def change() -> str:
        edited = {name: form.cleaned_data[name] for name in form.changed_data if name in form.saved}
        teams.change(team, request.user, **edited)
        messages.success(request, _("Saved."))
        if "time_zone" in edited:
            messages.info(
                request, _("Everyone keeps their points, and finishes the day they are on.")
            )
        return pages.admin_url(request, "game_teams")

    if form.can_save() and (saved := _save(request, form, change)):
        return saved
    return common.render(request, "team.html", team.name, team=team, form=form)


def _gone(request: AdminRequest) -> HttpResponse:
    """A colleague may have deleted it while its form was open."""
    if request.method != "POST":
        raise Http404
    messages.warning(request, _("Someone has just deleted that one. Choose another."))
    return redirect(pages.admin_url(request, "game_teams"))


@common.requires(common.MANAGE)
def delete_view(request: AdminRequest, team_id: int) -> HttpResponse:
    if not (team := Team.objects.of(request.edition).filter(pk=team_id).first()):
        return _gone(request)
    members = list(team.members.filter(approved=True).values_list("pk", flat=True))
    # One item, so that a page's form stays small whatever the team's size.
    form = conflicts.confirmation(request, [(team.name, sorted(members))])

    def delete() -> str:
        teams.delete(team, request.user)
        messages.success(request, _("Deleted “%(name)s”.") % {"name": team})
        return pages.admin_url(request, "game_teams")

    if form.can_save() and (saved := _save(request, form, delete)):
        return saved
    title = _("Delete “%(name)s”?") % {"name": team}
    return common.render(
        request, "delete_team.html", title, team=team, form=form, size=len(members)
    )


@common.requires(common.MANAGE)
def move_view(request: AdminRequest) -> HttpResponse:
    edition, back = request.edition, pages.admin_url(request, "game_members")
    if not (moving := common.chosen(request) if "member" in request.GET else []):
        messages.warning(request, _("Tick the names to move first."))
        return redirect(back)
    form = MoveForm(request.POST or None, edition)
    form.lists((member.pk, member.team_id) for member in moving)

    def move() -> str:
        team, keys = form.cleaned_data["team"], [member.pk for member in moving]
        count = teams.move({team: keys}, request.user, edition=edition)
        told = counted("Moved %(count)s name.", "Moved %(count)s names.", count)
        messages.success(request, str(told))
        return back

    if form.can_save() and (saved := _save(request, form, move)):
        return saved
    title = ngettext("Move %(count)d name", "Move %(count)d names", len(moving))
    return common.render(
        request, "move.html", title % {"count": len(moving)}, form=form, moving=moving
    )
