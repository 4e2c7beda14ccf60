"""Making codes, and what a page needs to show one."""

import math
import string
from datetime import timedelta
from typing import TypedDict
from urllib.parse import urljoin

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.crypto import get_random_string

from codes import sealing
from codes.models import DIGITS, SECRET_LENGTH, Code, CodeKind
from game import clock, qr_codes
from game.models import Edition
from game.pages.requests import site_root

DEVICE_LIFE = timedelta(minutes=10)
MOST_CODES_A_KEY = 3


class Shown(TypedDict):
    code: str
    address: str
    link: str
    qr: str
    seconds: int


def issue(
    edition: Edition, kind: CodeKind, life: timedelta, key: str = "", place: str = ""
) -> Code:
    now, secret = clock.now(), get_random_string(SECRET_LENGTH)
    Code.objects.filter(expires__lte=now).delete()
    code = Code(edition=edition, kind=kind, secret=secret, expires=now + life, place=place)
    if key:
        code.sealed_key, code.key_digest = sealing.seal(key, secret), sealing.digest(key)
    while True:
        code.digits = get_random_string(DIGITS, string.digits)
        try:
            with transaction.atomic():
                code.save()
        except IntegrityError:
            if not Code.objects.filter(digits=code.digits).exists():
                raise
        else:
            return code


@transaction.atomic
def for_device(edition: Edition, kind: CodeKind, key: str) -> Code:
    """A code that gives a member's token, or a save's key, to one other device."""
    code = issue(edition, kind, DEVICE_LIFE, key)
    same_key = Code.objects.filter(key_digest=code.key_digest)
    newest = list(same_key.order_by("-pk").values_list("pk", flat=True)[:MOST_CODES_A_KEY])
    same_key.exclude(pk__in=newest).delete()
    return code


def cancel(*keys: str) -> None:
    """End the codes of keys that no longer work."""
    Code.objects.filter(key_digest__in=[sealing.digest(key) for key in keys]).delete()


def shown(request: HttpRequest, code: Code) -> Shown:
    page = urljoin(settings.PUBLIC_URL or request.build_absolute_uri(), f"{site_root(request)}go")
    # A browser sends no fragment to any server, so the code reaches no log and no referrer.
    link = f"{page}#{code.in_full}"
    if code.kind == CodeKind.CLASS:
        link += "-c"  # Opening it uses nothing up, so the page need not wait for a tap.
    return {
        "code": code.digits,
        "address": page.partition("://")[2],
        "link": link,
        "qr": qr_codes.svg(link),
        "seconds": math.ceil((code.expires - clock.now()).total_seconds()),
    }
