"""Finding a code from what someone typed or scanned, in a way that trying cannot.

A limit for each address would not do: right codes pass it, and an attacker has many addresses. So
every wrong try counts against every live code, in the database that all workers share, and a
code's digits stop working after MOST_MISSES. Its QR code goes on. See docs/codes.md.
"""

import re
import unicodedata

from django.db.models import F
from django.utils.crypto import constant_time_compare

from codes import sealing
from codes.models import DIGITS, MOST_MISSES, SECRET_LENGTH, Code
from game.worker.queues import Queue

# A worker writes its wrong tries in batches, so that a flood of them is not a flood of writes.
MISSES_A_WRITE = 100

_IN_FULL = re.compile(f"([0-9]{{{DIGITS}}})-([A-Za-z0-9]{{{SECRET_LENGTH}}})")
_queue = Queue()
_unwritten_misses = 0


class WrongCode(Exception):
    """Wrong, used or expired."""


def digits_in(typed: str) -> str | None:
    """In any script, without spaces and dashes. None unless there are just enough."""
    kept = [char for char in typed if not char.isspace() and unicodedata.category(char) != "Pd"]
    is_code = len(kept) == DIGITS and all(char.isdecimal() for char in kept)
    return "".join(str(int(char)) for char in kept) if is_code else None


def _usable(digits: str) -> Code | None:
    codes = Code.objects.live().filter(digits=digits, edition__closed=False)
    return codes.select_related("edition").first()


def by_digits(digits: str) -> Code:
    global _unwritten_misses
    with _queue.turn():
        # First, so that no try is answered while the count cannot be written.
        if _unwritten_misses >= MISSES_A_WRITE:
            counting = Code.objects.live().filter(misses__lt=MOST_MISSES)
            counting.update(misses=F("misses") + _unwritten_misses)
            _unwritten_misses = 0
        if (code := _usable(digits)) and code.can_be_typed:
            return code
        _unwritten_misses += 1
    raise WrongCode


def in_full(scanned: str) -> Code:
    if parts := _IN_FULL.fullmatch(scanned):
        with _queue.turn():
            code = _usable(parts[1])
        if code and constant_time_compare(code.secret, parts[2]):
            return code
    raise WrongCode


def use(code: Code) -> str:
    """A device's key. Of two that race, only one takes it from the row."""
    with _queue.turn():
        is_first = Code.objects.live().filter(pk=code.pk).update(sealed_key="", key_digest="")
    key = sealing.unseal(code.sealed_key, code.secret)
    if not is_first or sealing.digest(key) != code.key_digest:
        raise WrongCode
    return key


def was_used(scanned: str) -> bool:
    """False for a code that was cancelled."""
    if not (parts := _IN_FULL.fullmatch(scanned)):
        return False
    with _queue.turn():
        code = Code.objects.used().filter(digits=parts[1]).first()
    return code is not None and constant_time_compare(code.secret, parts[2])
