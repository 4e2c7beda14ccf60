"""What a member reads on a printed card."""

from django.utils.translation import gettext as _

from game.i18n import speaking
from game.models import Edition


def instructions(edition: Edition) -> str:
    with speaking(edition.alphabet):
        return _("Scan the code or open the link to play. It is yours alone, so keep it safe.")
