"""Keeps a key out of the database, and so out of its backups, while a code carries it."""

import hashlib

from django.utils.crypto import salted_hmac


def _masked(text: bytes, nonce: str) -> bytes:
    """A stream cipher under SECRET_KEY. No nonce may be used twice."""
    seed = salted_hmac(__name__, nonce, algorithm="sha256").digest()
    stream = hashlib.shake_256(seed).digest(len(text))
    return bytes(a ^ b for a, b in zip(text, stream, strict=True))


def digest(key: str) -> str:
    return salted_hmac(f"{__name__}.digest", key, algorithm="sha256").hexdigest()


def seal(key: str, nonce: str) -> str:
    return _masked(key.encode(), nonce).hex()


def unseal(sealed: str, nonce: str) -> str:
    """Nonsense if SECRET_KEY has changed, which `digest` shows."""
    return _masked(bytes.fromhex(sealed), nonce).decode(errors="replace")
