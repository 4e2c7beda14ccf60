"""Who may use which edition's desk.

Model permissions, such as those of the Curators group, are for main alone. An edition's own
curators may do everything in it, and a superuser everywhere.
"""

from django.contrib.auth.models import User
from django.db.models import Case, Q, QuerySet, When

from game.models import Edition
from game.models.editions import MAIN_ID

# The one permission of the game that belongs to no edition.
ADD_EDITION = "game.add_edition"


def is_for_an_edition(permission: str) -> bool:
    return permission.startswith("game.") and permission != ADD_EDITION


def curated_by(user: User) -> QuerySet[Edition]:
    """The editions in which this account may do everything."""
    return Edition.objects.all() if user.is_superuser else user.editions.all()


def editions_of(user: User) -> QuerySet[Edition]:
    """The editions in which this account may do anything at all: main, then the rest by name."""
    wanted = Q(pk__in=curated_by(user))
    if any(map(is_for_an_edition, user.get_all_permissions())):
        wanted |= Q(pk=MAIN_ID)
    main_first = Case(When(pk=MAIN_ID, then=0), default=1)
    return Edition.objects.filter(wanted).order_by(main_first, "closed", "name", "slug")
