"""Compares a list of people with an edition's members. Writes nothing."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.models import Edition
from game.rules.lists.errors import UnreadableList
from game.rules.lists.mappings import Question
from game.rules.lists.people import Roster
from game.rules.lists.tables import Remark, Row, shorten
from members import names, roster, teams
from members.models import Member, Team

STATUSES = {
    "new": gettext_noop("New."),
    "member": gettext_noop("Here already. Their link stays as it is."),
    "waiting": gettext_noop("Has asked to join."),
}
WAITING_CHOICES = {
    roster.ADMIT: gettext_noop("Yes, let them in. The link that they have starts to work"),
    roster.REPLACE: gettext_noop("No, turn that request down, and make a new link for the name"),
}


class Addition(NamedTuple):
    row: Row
    name: str
    status: str
    # The team that the list gives them, and the one that they are in. Either may be empty.
    team: str
    present_team: str

    @property
    def is_moved(self) -> bool:
        return self.status == "member" and self.team not in ("", self.present_team)

    @property
    def remark(self) -> Remark:
        told = _(STATUSES[self.status])
        if self.is_moved and self.present_team:
            move = _("Moves from %(old)s to %(new)s.")
            told += " " + move % {"old": self.present_team, "new": self.team}
        elif self.team not in ("", self.present_team):
            # Translators: A person in a list joins the team or house with this name.
            told += " " + _("Joins %(team)s.") % {"team": self.team}
        return Remark(self.row.line, self.name, told, self.row)


@dataclass
class RosterPlan:
    additions: list[Addition] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    # The teams that it would make, with how many it lists in each.
    new_teams: dict[str, int] = field(default_factory=dict)

    @property
    def team_names(self) -> dict[str, str]:
        return {each.name: each.team for each in self.additions if each.team}

    @property
    def moved(self) -> int:
        return sum(each.is_moved for each in self.additions)

    def names(self, status: str = "") -> list[str]:
        return [each.name for each in self.additions if status in ("", each.status)]

    @property
    def question(self) -> Question | None:
        """Anyone can ask to join under any name, so only the organiser knows who did."""
        if not (waiting := self.names("waiting")):
            return None
        quoted = ", ".join(f"“{shorten(name)}”" for name in waiting[:20])
        prompt = _("Someone has asked to join as %(names)s. Is that who your list means?")
        choices = {answer: _(label) for answer, label in WAITING_CHOICES.items()}
        return Question("waiting", prompt % {"names": quoted}, choices)

    @property
    def effects(self) -> object:
        # Without the rows, whose numbers change with a blank line.
        return [each[1:] for each in self.additions], self.new_teams, self.refused


def _run_together(name: str) -> str:
    return "".join(name.casefold().split()).rstrip(".")


class _TeamNames:
    """One spelling for each team: the edition's, or else the list's first."""

    def __init__(self, edition: Edition) -> None:
        self._teams = teams.listed(edition)
        self.present = {team.pk: team.name for team in self._teams}

    def spelling_of(self, typed: str) -> str:
        """Raises ValidationError for a bad name, and UnreadableList for one too many."""
        if not typed:
            return ""
        alike = (team for team in self._teams if _run_together(team.name) == _run_together(typed))
        if not (team := teams.find(typed, self._teams) or next(alike, None)):
            if len(self._teams) >= teams.MOST_TEAMS:
                fault = _("This makes more than %(most)s teams or houses. Check that column.")
                raise UnreadableList(fault % {"most": teams.MOST_TEAMS})
            self._teams.append(team := Team(name=names.read_name(typed)))
        return team.name


def plan_roster(listing: Roster, edition: Edition) -> RosterPlan:
    """Raises UnreadableList if the edition has no room for them."""
    members = {member.name: member for member in Member.objects.of(edition)}
    plan, taken = RosterPlan(refused=list(listing.refused)), roster.TakenNames(members.values())
    known_teams = _TeamNames(edition)
    listed: dict[str, Addition] = {}
    for row, typed, typed_team in listing.entries:
        try:
            name = names.read_name(typed)
            team = _team_of(listed.get(name), typed_team, known_teams)
            if name not in members and name not in listed:
                taken.take(name)
        except ValidationError as fault:
            plan.refused.append(Remark(row.line, typed, fault.messages[0], row))
            continue
        if name in listed:
            reason = _(
                "Listed on line %(line)s too, and gets one link. "
                "If two people share a name, give one an initial."
            ) % {"line": listed[name].row.line}
            plan.warnings.append(Remark(row.line, name, reason))
            listed[name] = listed[name]._replace(team=team)
        elif member := members.get(name):
            status = "member" if member.approved else "waiting"
            present = known_teams.present.get(member.team_id or 0, "")
            listed[name] = Addition(row, name, status, team, present)
        else:
            listed[name] = Addition(row, name, "new", team, "")
    try:
        roster.check_room(len(members.keys() | listed.keys()))
    except ValidationError as fault:
        raise UnreadableList(fault.messages[0]) from None
    plan.refused.sort(key=lambda remark: remark.line)
    plan.additions = list(listed.values())
    sizes, existing = Counter(plan.team_names.values()), set(known_teams.present.values())
    plan.new_teams = {team: size for team, size in sizes.items() if team not in existing}
    return plan


def _team_of(earlier: Addition | None, typed: str, known: _TeamNames) -> str:
    try:
        team = known.spelling_of(typed)
    except ValidationError as fault:
        raise ValidationError(f"“{shorten(typed)}”: {fault.messages[0]}") from None
    if earlier and earlier.team and team not in ("", earlier.team):
        told = _("Line %(line)s puts this name in %(team)s. If they are two people, add initials.")
        raise ValidationError(told % {"line": earlier.row.line, "team": earlier.team})
    return team or (earlier.team if earlier else "")
