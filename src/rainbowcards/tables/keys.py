"""Table codes, which people read out, and secrets, which only devices handle."""

import hashlib
import re
import secrets

# No vowels, so no words, and no two signs that look alike.
CODE_SIGNS = "CDFGHJKMNPQRTVWX23456789"
CODE_LENGTH = 6

_CODE = re.compile(f"[{CODE_SIGNS}]{{{CODE_LENGTH}}}")
_SECRET = re.compile(r"[A-Za-z0-9_-]{32}")


def code_for(key: str, attempt: int) -> str:
    """A table's code follows from its host's key, so that a repeated request finds the table that it made."""
    number = int(key_of(f"{attempt} {key}"), 16)
    return "".join(CODE_SIGNS[number // len(CODE_SIGNS) ** digit % len(CODE_SIGNS)] for digit in range(CODE_LENGTH))


def tidy_code(text: str) -> str | None:
    """A code as it was typed, in any case, and with any spaces or punctuation. None if it cannot be one."""
    code = "".join(filter(str.isalnum, text)).upper()
    return code if _CODE.fullmatch(code) else None


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def token_for(secret: str) -> str:
    """The token that a request with this secret gets, however often it is sent."""
    return key_of(f"token {secret}")[:32]


def could_be_secret(text: str) -> bool:
    return _SECRET.fullmatch(text) is not None


def key_of(secret: str) -> str:
    """What is stored in place of a secret. Its 192 random bits need neither salt nor a slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
