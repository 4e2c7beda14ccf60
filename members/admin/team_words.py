"""A class has houses where any other game has teams."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.models import Edition, EditionKind


class TeamWords(NamedTuple):
    """Whole labels, which are never part of a sentence."""

    one: str
    several: str
    none: str
    add: str
    start: str
    purpose: str


def has_houses(edition: Edition) -> bool:
    return edition.kind == EditionKind.CLASS


def team_words(edition: Edition) -> TeamWords:
    if has_houses(edition):
        return TeamWords(
            pgettext("of a school", "House"),
            pgettext("of a school", "Houses"),
            pgettext("of a school", "No house"),
            pgettext("of a school", "Add a house"),
            pgettext("of a school", "Split into houses…"),
            _("The table ranks houses by their pupils’ average points."),
        )
    return TeamWords(
        _("Team"),
        _("Teams"),
        _("No team"),
        _("Add a team"),
        _("Split into teams…"),
        _("The table ranks teams by their average points. Each can play in its own time zone."),
    )
