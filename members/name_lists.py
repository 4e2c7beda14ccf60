"""Compares a list of people with an edition's members. Writes nothing."""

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
from members import names, roster
from members.models import Member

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

    @property
    def remark(self) -> Remark:
        return Remark(self.row.line, self.name, _(STATUSES[self.status]), self.row)


@dataclass
class RosterPlan:
    additions: list[Addition] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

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
        return [(each.name, each.status) for each in self.additions], self.refused


def plan_roster(listing: Roster, edition: Edition) -> RosterPlan:
    """Raises UnreadableList if the edition has no room for them."""
    members = {member.name: member for member in Member.objects.of(edition)}
    plan, taken = RosterPlan(refused=list(listing.refused)), roster.TakenNames(members.values())
    lines: dict[str, int] = {}
    for row, typed in listing.entries:
        try:
            name = names.tidy(typed)
            if name not in members and name not in lines:
                taken.take(name)
        except ValidationError as fault:
            plan.refused.append(Remark(row.line, typed, fault.messages[0], row))
            continue
        if name in lines:
            reason = _(
                "Listed on line %(line)s too, and gets one link. "
                "If two people share a name, give one an initial."
            ) % {"line": lines[name]}
            plan.warnings.append(Remark(row.line, name, reason))
        else:
            lines[name] = row.line
            known = "member" if name in members and members[name].approved else "waiting"
            plan.additions.append(Addition(row, name, known if name in members else "new"))
    try:
        roster.check_room(len(members.keys() | lines.keys()))
    except ValidationError as fault:
        raise UnreadableList(fault.messages[0]) from None
    plan.refused.sort(key=lambda remark: remark.line)
    return plan
