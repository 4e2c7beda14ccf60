"""Adding members: give a list, answer any question, read the preview, confirm."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.admin import access, pages, submissions
from game.admin.lists import preview
from game.admin.lists.list_form import ListForm
from game.admin.request import AdminRequest
from game.rules.lists import people, people_columns
from game.rules.lists.errors import UnreadableList
from game.rules.lists.mappings import UNUSED
from game.sentences import counted
from members import roster
from members.admin import common
from members.admin.team_words import has_houses
from members.name_lists import WAITING_CHOICES, RosterPlan, plan_roster


class NamesForm(ListForm):
    contents, column_names = "names", people_columns.COLUMNS
    advice = gettext_lazy(
        "One name a line, or cells copied from a spreadsheet. First names are enough."
    )

    waiting = forms.ChoiceField(required=False, choices=WAITING_CHOICES, widget=forms.RadioSelect)


@access.takes_uploads
@common.requires(common.MANAGE)
def add_view(request: AdminRequest) -> HttpResponse:
    form = NamesForm(request.POST, request.FILES) if request.method == "POST" else NamesForm()
    if not form.is_valid():
        return _page(request, form=form)
    edition = request.edition
    try:
        listing = people.read_people(form.content, edition.alphabet, form.answers, form.corrections)
    except UnreadableList as fault:
        return _page(request, **preview.refusal_context(form, fault))
    try:
        plan = plan_roster(listing, edition)
    except UnreadableList as fault:
        return _page(request, **preview.preview_context(form, listing), problem=str(fault))
    problem, if_waiting = "", form.cleaned_data["waiting"]
    if "confirm" in request.POST and plan.additions:
        problem = preview.hindrance(form, plan.effects, plan.refused)
        if not problem and plan.question and not if_waiting:
            problem = _("Nobody was added. Say whether to let in those who have asked to join.")
        try:
            if not problem:
                return submissions.save_once(request, lambda: _add(request, plan, if_waiting))
        except ValidationError as faults:  # A colleague or a joiner came first.
            problem = " ".join([_("Nobody was added."), *faults.messages])
    return _page(request, **_preview_of(plan, form, listing), problem=problem)


def _preview_of(plan: RosterPlan, form: NamesForm, listing: people.Roster) -> dict[str, Any]:
    additions = plan.additions[: preview.MOST_ROWS]
    rows = [addition.row for addition in additions]
    context = preview.preview_context(form, listing, rows, plan.refused, plan.effects)
    return context | {
        "plan": plan,
        "listing": listing,
        "additions": additions,
        # Those may show who has left, or is a bot.
        "has_other_columns": UNUSED in listing.mapping.columns,
        "has_teams": any(each.team or each.present_team for each in plan.additions),
        "new_count": len(plan.additions) - len(plan.names("member")),
        "waiting": plan.question and preview.ask(context["form"], plan.question),
    }


def _add(request: AdminRequest, plan: RosterPlan, if_waiting: str) -> str:
    """Returns the URL of the new members' links."""
    before = set(common.members(request).approved().values_list("pk", flat=True))
    user, edition = request.user, request.edition
    listed = roster.add(plan.names(), user, if_waiting, plan.team_names, edition=edition)
    if new := [member.pk for member in listed if member.pk not in before]:
        told = counted("Added %(count)s name.", "Added %(count)s names.", len(new))
        messages.success(request, str(told))
    if old := [member.name for member in listed if member.pk in before]:
        kept = _("Here already, with the links that they had: %(names)s.")
        messages.info(request, kept % {"names": pages.some_of(old)})
    if plan.moved:
        told = counted("Moved %(count)s name.", "Moved %(count)s names.", plan.moved)
        messages.success(request, str(told))
    if plan.new_teams and not has_houses(edition):
        advice = _("A new team goes by the game’s time zone until you give it one under Teams.")
        messages.info(request, advice)
    if plan.moved and not new:
        return pages.admin_url(request, "game_members")
    query = f"?since={min(new)}" if new and before else ""
    return pages.admin_url(request, "game_members_links") + query


def _page(request: AdminRequest, **context: Any) -> HttpResponse:
    return common.render(request, "add.html", _("Add names"), **context)
