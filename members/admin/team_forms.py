"""The forms that make or change a team, and that put members into one."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.admin.conflicts import ConflictForm
from game.clock import zone_choices
from game.models import Edition
from members import teams
from members.admin.common import NO_TEAM
from members.admin.team_words import has_houses, team_words
from members.models import Team


class TeamForm(ConflictForm):
    name = forms.CharField(label=gettext_lazy("Name"))

    def __init__(self, data: Any, edition: Edition, team: Team | None = None) -> None:
        super().__init__(data)
        saved = {"name": team.name} if team else {}
        # A house has a zone only if a command gave it one.
        if not has_houses(edition) or (team and team.time_zone):
            own = _("The game’s (%(zone)s)") % {"zone": edition.clock.label}
            self.fields["time_zone"] = forms.ChoiceField(
                label=_("Time zone"),
                choices=[("", own), *zone_choices()],
                required=False,
                help_text=_("Each day begins at midnight there."),
            )
            saved |= {"time_zone": team.time_zone} if team else {}
        self.compare(saved)


class TeamField(forms.ChoiceField):
    """Gives one of the edition's teams, or None."""

    def __init__(self, edition: Edition, *, required: bool) -> None:
        self.teams = {str(team.pk): team for team in teams.listed(edition)}
        words = team_words(edition)
        choices = [*((key, team.name) for key, team in self.teams.items()), (NO_TEAM, words.none)]
        if required:
            choices.insert(0, ("", _("Choose…")))
        gone = {"invalid_choice": _("Someone has just deleted that one. Choose another.")}
        super().__init__(label=words.one, choices=choices, error_messages=gone, required=required)

    def clean(self, value: Any) -> Team | None:
        return self.teams.get(super().clean(value))


class MoveForm(ConflictForm):
    def __init__(self, data: Any, edition: Edition) -> None:
        super().__init__(data)
        self.fields["team"] = TeamField(edition, required=True)
        self.compare({})
