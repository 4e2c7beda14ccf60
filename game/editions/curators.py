"""Who curates: main's group, which has nothing else in the admin, and each edition's own list."""

from django.contrib.auth.models import Group, Permission, User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from game import history
from game.editions.changes import locked
from game.models import Edition
from game.sentences import Said

GROUP_NAME = "Curators"
PERMISSIONS = [
    *(f"{verb}_{model}" for model in ("word", "target") for verb in ("view", "add", "change")),
    *(f"{verb}_puzzle" for verb in ("view", "add", "change", "delete")),
    "change_edition",
    "view_tally",
    "view_refusedguess",
    "delete_refusedguess",
]


def ensure_group() -> Group:
    """Create the group or top it up. Permissions that an operator added to it stay."""
    group, _ = Group.objects.get_or_create(name=GROUP_NAME)
    needed = Permission.objects.filter(content_type__app_label="game", codename__in=PERMISSIONS)
    group.permissions.add(*needed)
    return group


def accounts() -> QuerySet[User]:
    """Those that can sign in to the admin."""
    return User.objects.filter(is_active=True, is_staff=True)


def find_account(typed: str) -> User:
    """By its whole username or e-mail address, so that nobody can browse the site's accounts."""
    for lookup in ["username", "username__iexact", "email__iexact"]:
        found = list(accounts().filter(**{lookup: typed})[:2])
        if len(found) == 1:
            return found[0]
    raise ValidationError(
        _(
            "No one account goes by that name. Ask your colleague what they "
            "sign in with, or send them an invitation if they have no account."
        )
    )


@transaction.atomic
def add(edition: Edition, colleague: User, user: User) -> bool:
    """False if they were one of its curators already."""
    if locked(edition.pk).curators.contains(colleague):
        return False
    edition.curators.add(colleague)
    history.record_edition(
        user, edition, Said("Added %(name)s as a colleague.", name=colleague.username)
    )
    return True


@transaction.atomic
def remove(edition: Edition, colleague: User, user: User) -> None:
    """Only a superuser, who can always get back in, may leave an edition with nobody."""
    # Locked, or two curators could each remove the other.
    edition = locked(edition.pk)
    if not edition.curators.contains(colleague):
        return
    others = accounts().filter(editions=edition).exclude(pk=colleague.pk)
    if not user.is_superuser and not others.exists():
        raise ValidationError(_("That would leave nobody to look after it. Add a colleague first."))
    if not user.is_superuser and colleague.pk == edition.owner_id:
        raise ValidationError(_("A game’s owner stays until they make a colleague its owner."))
    edition.curators.remove(colleague)
    Edition.objects.filter(pk=edition.pk, owner=colleague).update(owner=None)
    history.record_edition(
        user, edition, Said("Removed %(name)s as a colleague.", name=colleague.username)
    )


@transaction.atomic
def make_owner(edition: Edition, colleague: User, user: User) -> None:
    edition = locked(edition.pk)
    if not accounts().filter(editions=edition).contains(colleague):
        raise ValidationError(_("Only a colleague who can sign in can be the owner."))
    if edition.owner_id != colleague.pk:
        Edition.objects.filter(pk=edition.pk).update(owner=colleague)
        history.record_edition(
            user, edition, Said("Made %(name)s the owner.", name=colleague.username)
        )
