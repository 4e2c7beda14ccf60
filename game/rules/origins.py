"""The sites that may frame an edition: as people type them, and as a header may carry them."""

import ipaddress
import re
import unicodedata
from urllib.parse import urlsplit

from game.rules.wording import format_number
from game.rules.wording import gettext as _

ANY_SITE = "*"
# Proxies refuse a reply whose headers pass 4 kB.
MOST_CHARACTERS = 2000
# As typed, which may be articles' whole addresses.
MOST_TYPED = 20_000
_LONGEST_LABEL = 63

_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
_HOST = re.compile(rf"(?:\*\.{_LABEL}\.)?(?:{_LABEL}\.)*{_LABEL}")
# A comma ends an address, except in an article's path or query, which may hold its own.
_ADDRESS = re.compile(r"(?=[^,])(?:[A-Za-z]+://)?[^,/?#]*(?:[/?#].*)?")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def read_origin(typed: str) -> str:
    """Such as "Example.org/story?id=3" as "https://example.org". Raises ValueError."""
    if typed == ANY_SITE:
        return typed
    fault = ValueError(
        _(
            "%(text)s is not a site's address. "
            "Write one like example.org, https://www.example.org/story or *.example.org."
        )
        % {"text": repr(typed[:80])}
    )
    has_scheme = re.match(r"(?i)[a-z]+://", typed)
    try:
        parts = urlsplit(typed if has_scheme else f"//{typed.removeprefix('//')}")
        host = _in_ascii(parts.hostname or "")
        port = parts.port
    except ValueError:
        raise fault from None
    is_local = host == "localhost" or host.endswith(".localhost") or _is_ip_address(host)
    scheme = parts.scheme or ("http" if is_local else "https")
    if (
        not typed.isprintable()
        or re.search(r"[\s;]", typed.partition("?")[0])
        or "@" in parts.netloc
        or scheme not in _DEFAULT_PORTS
        or not _HOST.fullmatch(host)
        # A lone word is more often a slip, or a word of the header's own, than a machine's name.
        or not (has_scheme or is_local or "." in host)
        or port == 0
    ):
        raise fault
    return f"{scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}")


def _in_ascii(host: str) -> str:
    """As browsers write it. Python's idna codec would turn straße.de into another site."""
    labels = unicodedata.normalize("NFKC", host).removesuffix(".").split(".")
    # Punycode takes quadratic time.
    if any(len(label) > _LONGEST_LABEL for label in labels):
        raise ValueError
    return ".".join(
        label if label.isascii() else f"xn--{label.encode('punycode').decode()}" for label in labels
    )


def _is_ip_address(host: str) -> bool:
    try:
        ipaddress.IPv4Address(host)
    except ValueError:
        return False
    return True


def _too_long(most: int) -> str:
    return _(
        "The list is longer than %(most)s characters. "
        "Name a family of sites at once, as in *.example.org."
    ) % {"most": format_number(most)}


def read_origins(typed: str) -> str:
    """A list parted by spaces, lines or commas, as stored. Raises ValueError."""
    if len(typed) > MOST_TYPED:
        raise ValueError(_too_long(MOST_TYPED))
    origins: dict[str, None] = {}
    for word in re.split(r"\s+|,(?=https?://)", typed):
        origins.update(dict.fromkeys(map(read_origin, _ADDRESS.findall(word))))
    stored = ANY_SITE if ANY_SITE in origins else " ".join(origins)
    if len(stored) > MOST_CHARACTERS:
        raise ValueError(_too_long(MOST_CHARACTERS))
    return stored
