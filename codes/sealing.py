"""Keeps a key out of the database, and so out of its backups, while a code carries it.

A save's key is otherwise stored only as a hash. Here it is under a one-time pad: the HMAC of the
code's random secret, keyed by SECRET_KEY. `digest` authenticates it.
"""

from django.utils.crypto import salted_hmac


def _xor_with_pad(text: bytes, nonce: str) -> bytes:
    """Raises ValueError past the pad's 64 bytes. No nonce may be used twice."""
    pad = salted_hmac(__name__, nonce, algorithm="sha512").digest()
    return bytes(a ^ b for a, b in zip(text, pad[: len(text)], strict=True))


def digest(key: str) -> str:
    return salted_hmac(f"{__name__}.digest", key, algorithm="sha256").hexdigest()


def seal(key: str, nonce: str) -> str:
    return _xor_with_pad(key.encode(), nonce).hex()


def unseal(sealed: str, nonce: str) -> str:
    """Nonsense if SECRET_KEY has changed, which `digest` shows."""
    return _xor_with_pad(bytes.fromhex(sealed), nonce).decode(errors="replace")
