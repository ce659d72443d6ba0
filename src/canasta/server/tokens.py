"""Unguessable links and keys."""

import secrets
from hashlib import sha256

LINK_LENGTH = 20

_ID_LENGTH = 10

_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def new_token(length: int) -> str:
    """About five bits a character."""
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(length))


def new_link() -> str:
    """A table's id, and then its secret."""
    return f"{new_token(_ID_LENGTH)}-{new_token(LINK_LENGTH)}"


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
