"""Who may do what in which edition.

An edition's own curators may do everything in it but delete it, which is for its owner. A superuser
may do everything everywhere. Permissions given to a user or a group count in main alone.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib.auth.decorators import permission_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Case, Q, QuerySet, When

from game.admin.request import AdminRequest
from game.models import Edition
from game.models.editions import MAIN_ID

View = TypeVar("View", bound=Callable[..., Any])

# The one permission of the game that belongs to no edition.
ADD_EDITION = "game.add_edition"
# No Permission row has this name, so no group can hold it and give itself all the others.
MANAGE_CURATORS = "game.manage_curators"
# Deleting an edition, and giving it another owner.
OWN_EDITION = "game.delete_edition"
MODEL_BACKEND = "django.contrib.auth.backends.ModelBackend"
SET_DAYS = ("game.add_puzzle", "game.change_puzzle")


class EditionBackend:
    """Answers `user.has_perm` for `user.current_edition`, which the middleware sets.

    It must come before ModelBackend, which knows nothing of editions. It has no `get_user`, so
    that Django never names it in a session.
    """

    def authenticate(self, request: object, **credentials: object) -> None:
        return None

    def has_perm(self, user_obj: Any, perm: str, obj: Any = None) -> bool:
        edition = getattr(user_obj, "current_edition", None)
        if perm == OWN_EDITION and edition and edition.owner_id != user_obj.pk:
            raise PermissionDenied
        return _is_for_an_edition(perm) and self.has_module_perms(user_obj, "game")

    def has_module_perms(self, user_obj: Any, app_label: str) -> bool:
        edition = getattr(user_obj, "current_edition", None)
        if edition is None or app_label != "game" or not user_obj.is_active:
            return False
        if not hasattr(user_obj, "_curated_ids"):
            user_obj._curated_ids = set(user_obj.editions.values_list("pk", flat=True))
        if edition.pk in user_obj._curated_ids:
            return True
        if edition.is_main:
            return False
        raise PermissionDenied  # Django then asks no further backend.


def takes_uploads(view: View) -> View:
    """Let a signed-in curator send this view more than an ordinary form."""
    view.takes_uploads = True  # type: ignore[attr-defined]
    return view


def requires(*permissions: str) -> Callable[[View], View]:
    """Decorates a view. Without `raise_exception`, Django would ask for another sign-in."""
    return permission_required(permissions, raise_exception=True)


def check(request: AdminRequest, *permissions: str) -> None:
    if not request.user.has_perms(permissions):
        raise PermissionDenied


def curated_by(user: User) -> QuerySet[Edition]:
    """The editions in which this account may do everything."""
    return Edition.objects.all() if user.is_superuser else user.editions.all()


def editions_of(user: User) -> QuerySet[Edition]:
    """The editions in which this account may do anything at all: main, then the rest by name."""
    wanted = Q(pk__in=curated_by(user))
    if any(map(_is_for_an_edition, user.get_all_permissions())):
        wanted |= Q(pk=MAIN_ID)
    main_first = Case(When(pk=MAIN_ID, then=0), default=1)
    return Edition.objects.filter(wanted).order_by(main_first, "closed", "name", "slug")


def _is_for_an_edition(permission: str) -> bool:
    return permission.startswith("game.") and permission != ADD_EDITION
