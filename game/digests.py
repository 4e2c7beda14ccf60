"""How tokens and keys are stored, so that a backup lets nobody in."""

import hashlib


def token_digest(token: str) -> str:
    """A token is too long to guess, so this needs no salt, and survives a change of SECRET_KEY."""
    return hashlib.sha256(token.encode()).hexdigest()
