"""Rate limits: a count a minute for each address or member, kept in the cache."""

import functools
import ipaddress
import logging
import time
from dataclasses import dataclass
from typing import NamedTuple

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest

logger = logging.getLogger(__name__)

WINDOW_SECONDS = 60
# After a failure, leave the cache alone for this long, so that players do not wait on its timeouts.
CACHE_REST_SECONDS = 5

# No header can set this key, since theirs begin with HTTP_.
_MEMBER = "wordle.member"

_cache_rests_until = 0.0


@functools.lru_cache(1024)
def _network(address: str) -> str | None:
    """An IPv4 address, or the /64 of an IPv6 one, since a home is given all of that."""
    # Some proxies add the port: 192.0.2.1:5000 or [2001:db8::1]:5000.
    if address.startswith("[") or address.count(":") == 1:
        address = address.removeprefix("[").rpartition("]" if "]" in address else ":")[0]
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return None
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    return str(parsed.ipv4_mapped or ipaddress.IPv6Address(int(parsed) >> 64 << 64))


def client_address(request: HttpRequest) -> str | None:
    """Trust only the forwarded addresses that our own proxies added, which are the last ones."""
    if settings.PROXY_COUNT:
        hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")[-settings.PROXY_COUNT :]
        if forwarded := _network(hops[0].strip()[:64]):
            return forwarded
    return _network(request.META.get("REMOTE_ADDR", ""))


def count_as_member(request: HttpRequest, member_id: int | str) -> None:
    """Each member has limits of their own, since a whole school can share one address."""
    request.META[_MEMBER] = f"member-{member_id}"


def _count(key: str, seconds: int = WINDOW_SECONDS, step: int = 1) -> int:
    """Count one request. With the cache down the answer is 0, so that players can play."""
    global _cache_rests_until
    if time.monotonic() < _cache_rests_until:
        return 0
    cache = caches["default"]
    try:
        try:
            return cache.incr(key, step)
        except ValueError:
            return step if cache.add(key, step, timeout=2 * seconds) else cache.incr(key, step)
    except Exception as error:
        _cache_rests_until = time.monotonic() + CACHE_REST_SECONDS
        logger.warning("Rate limits are off while the cache fails (%s)", type(error).__name__)
        return 0


class Limit(NamedTuple):
    """WORDLE_RATE_LIMIT divided by `divisor`.

    DRF's throttles store a time for each request, and lose counts under a race.
    """

    scope: str
    divisor: int = 1

    def allows(self, request: HttpRequest) -> bool:
        """Count the request, and say whether its member, or else its address, is in the limit."""
        most: int = settings.RATE_LIMIT
        if not most:
            return True
        window = int(time.time() // WINDOW_SECONDS)
        client = request.META.get(_MEMBER) or client_address(request)
        count = _count(f"{self.scope}:{client}:{window}")
        return count <= max(1, most // self.divisor)


@dataclass
class Quota:
    """A count of failures or bytes, after which an address is not heard until the window ends."""

    scope: str
    most: int
    seconds: int

    def _add(self, request: HttpRequest, step: int) -> int:
        window = int(time.time() // self.seconds)
        return _count(f"{self.scope}:{client_address(request)}:{window}", self.seconds, step)

    def count(self, request: HttpRequest, amount: int = 1) -> None:
        self._add(request, amount)

    def is_reached(self, request: HttpRequest) -> bool:
        return bool(settings.RATE_LIMIT) and self._add(request, 0) >= self.most


REQUESTS = Limit("api")
WRONG_CODES = Limit("wrong-code", divisor=50)


def seconds_to_wait() -> float:
    return WINDOW_SECONDS - time.time() % WINDOW_SECONDS
