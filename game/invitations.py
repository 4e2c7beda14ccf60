"""Links that make an account or set its password. They need no e-mail server."""

from datetime import timedelta

from django.contrib.auth.models import Permission, User
from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import get_random_string

from game import clock, editions
from game.digests import token_digest
from game.editions import curators
from game.models import Edition, Invitation
from game.models.editions import MAIN_ID

Purpose = Invitation.Purpose

PATH = "admin/invitation/"
LIFETIMES = {
    Purpose.FIRST_ACCOUNT: timedelta(days=1),
    Purpose.CURATOR: timedelta(days=7),
    Purpose.PASSWORD: timedelta(days=1),
}


class DeadLink(Exception):
    """It is unknown, used or expired, or its sender can no longer give what it offers."""


def create(purpose: Purpose, **fields: User | Edition | None) -> str:
    """Returns the link's token, which is stored nowhere."""
    now, token = clock.now(), get_random_string(32)
    Invitation.objects.filter(expires__lte=now).delete()
    expires = now + LIFETIMES[purpose]
    Invitation.objects.create(
        digest=token_digest(token), purpose=purpose, expires=expires, **fields
    )
    return token


def unused() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires__gt=clock.now())


def find(token: str) -> Invitation:
    invitation = unused().filter(digest=token_digest(token)).first()
    if invitation is None or not _is_backed(invitation):
        raise DeadLink
    return invitation


def _is_backed(invitation: Invitation) -> bool:
    sender, edition = invitation.sender, invitation.edition
    if invitation.purpose == Purpose.FIRST_ACCOUNT:
        return not curators.accounts().exists()
    if sender is None or not curators.accounts().contains(sender):
        return False
    if invitation.account and not curators.accounts().contains(invitation.account):
        return False
    return sender.is_superuser or (edition is not None and edition.curators.contains(sender))


@transaction.atomic
def accept(token: str, account: User) -> None:
    """Use the link up, and save the account, which may be new or have a new password."""
    # One lock for all links, so that two of them cannot each make a first account.
    editions.locked(MAIN_ID)
    invitation = find(token)
    invitation.delete()
    sender = invitation.sender
    if invitation.purpose == Purpose.PASSWORD:
        account.save(update_fields=["password"])
        Invitation.objects.filter(account=account).delete()
        return
    account.is_staff = True
    account.is_superuser |= invitation.purpose == Purpose.FIRST_ACCOUNT
    account.save()
    # Nobody can hand on a right that they lack.
    if sender and sender.has_perm("game.add_edition"):
        allow_making_editions(account)
    if sender and invitation.edition:
        curators.add(invitation.edition, account, sender)


def allow_making_editions(account: User) -> None:
    permissions = Permission.objects.filter(content_type__app_label="game")
    account.user_permissions.add(permissions.get(codename="add_edition"))
