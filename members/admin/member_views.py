"""One member: their link and name, and the guesses of one of their games."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from game.admin import pages, submissions
from game.admin.conflicts import ConflictForm
from game.admin.request import AdminRequest
from game.models import Edition
from game.play import puzzles
from game.rules.scoring import ABSENT, CORRECT, PRESENT
from members import progress, roster, teams
from members.admin import common
from members.admin.team_forms import TeamField
from members.admin.team_words import team_words
from members.models import Game, Member

# Each colour's class, and its name for a screen reader.
_COLOURS = {
    CORRECT: ("correct", pgettext_lazy("a letter", "correct")),
    PRESENT: ("present", pgettext_lazy("a letter", "elsewhere in the word")),
    ABSENT: ("absent", pgettext_lazy("a letter", "not in the word")),
}
_GAP = ("↑", "absent", gettext_lazy("something is missing"))


class MemberForm(ConflictForm):
    name = forms.CharField(label=gettext_lazy("Name"))

    def __init__(self, data: Any, member: Member, edition: Edition) -> None:
        super().__init__(data)
        self.member, self.edition = member, edition
        saved: dict[str, object] = {"name": member.name}
        if (field := TeamField(edition, required=False)).teams:
            self.fields["team"], saved["team"] = field, member.team_id or common.NO_TEAM
        self.compare(saved)

    def describe_change(self, name: str) -> str:
        if name != "team":
            return super().describe_change(name)
        words, team = team_words(self.edition), self.member.team
        return _("%(label)s: now %(value)s.") % {
            "label": words.one,
            "value": f"“{team or words.none}”",
        }

    @transaction.atomic
    def save(self, user: User) -> None:
        roster.rename(self.member, self.cleaned_data["name"], user)
        # A page from before the first team sends none.
        if "team" in self.changed_data and self.data.get("team"):
            teams.move({self.cleaned_data["team"]: [self.member.pk]}, user, edition=self.edition)


def _find(request: AdminRequest, member_id: int) -> Member:
    return get_object_or_404(common.members(request).approved(), pk=member_id)


@common.requires(common.MANAGE)
def member_view(request: AdminRequest, member_id: int) -> HttpResponse:
    member = _find(request, member_id)
    form = MemberForm(request.POST or None, member, request.edition)
    if form.can_save():
        try:
            form.save(request.user)
        except ValidationError as refusal:
            common.show_refusal(form, refusal)
        else:
            messages.success(request, _("Saved. The link stays the same."))
            return redirect(request.path)
    link = roster.link_of(member, request.edition, common.game_address(request))
    shown = {"member": member, "form": form, "address": link, "qr_code": pages.qr_code(link)}
    return common.render(request, "member.html", member.name, **shown)


@common.requires(common.MANAGE)
def replace_view(request: AdminRequest, member_id: int) -> HttpResponse:
    member = _find(request, member_id)
    if request.method != "POST":
        title = _("Give %(name)s a new link?") % {"name": member}
        return common.render(request, "replace.html", title, member=member)

    def replace() -> str:
        roster.replace_link(member, request.user)
        messages.success(request, _("This is the new link. The old one no longer works."))
        return pages.admin_url(request, "game_member", member.pk)

    return submissions.save_once(request, replace)


@common.requires(*common.SEE_GAMES)
def game_view(request: AdminRequest, member_id: int, public_id: int) -> HttpResponse:
    member = _find(request, member_id)
    games = Game.objects.select_related("puzzle__word_set")
    game = get_object_or_404(games, member=member, puzzle__public_id=public_id)
    puzzle, capital = game.puzzle, request.edition.alphabet.capital
    is_secret = progress.is_secret(puzzle.date, request.edition)
    is_hidden = is_secret and not pages.is_revealed(request)
    (live,) = puzzles.as_live([puzzle], request.edition)
    rows = []
    for guess in game.guesses:
        marking = live.mark(guess)
        row = [
            ("" if is_hidden else capital(letter), *_COLOURS[colour])
            for letter, colour in zip(guess, marking["colors"], strict=True)
        ]
        for at in reversed(marking.get("missing", [])):
            row.insert(at, _GAP)
        rows.append(row)
    hints = [
        {"try": hint["try"]} if is_hidden else hint | {"letter": capital(hint["letter"])}
        for hint in game.hints
    ]
    return common.render(
        request,
        "game.html",
        member.name,
        member=member,
        game=game,
        day=puzzle.date,
        word_set=puzzle.word_set,
        word=None if is_hidden else puzzle.spelling,
        is_secret=is_secret,
        rows=rows,
        hints=hints,
    )
