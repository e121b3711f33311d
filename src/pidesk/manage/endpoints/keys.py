"""`apiKey` in `models.json`, where pi gives `$` and a leading `!` a meaning."""

import re
from collections.abc import Iterable

from pidesk.errors import FeatureError
from pidesk.manage.endpoints.views import KeySource
from pidesk.manage.mcp.config import literally

# pi offers no model of a provider without a key, so a server that wants none gets this one.
NO_KEY = "no-key"


def variable_in(key: str) -> str:
    """The name, if all of `key` is `$NAME` or `${NAME}`."""
    found = re.fullmatch(r"\$([A-Z_][A-Z0-9_]*)|\$\{([A-Za-z_]\w*)\}", key, re.ASCII)
    return found[1] or found[2] if found else ""


def checked(typed: str) -> str:
    key = typed.strip()
    if not (key.isascii() and key.isprintable()):
        raise FeatureError("bad_endpoint_key")
    return key or NO_KEY


def written(key: str) -> str:
    """A pasted key is never run or expanded."""
    return key if variable_in(key) else literally(key)


def source_of(key: str) -> KeySource:
    if key in ("", NO_KEY):
        return "none"
    return "command" if key.startswith("!") else "variable" if variable_in(key) else "saved"


def without(secrets: Iterable[str], text: str) -> str:
    """Servers quote the key that they refuse."""
    for secret in sorted({part for whole in secrets for part in (whole, whole.removeprefix("Bearer "))}, key=len)[::-1]:
        if len(secret) > 3 and secret != NO_KEY:
            text = text.replace(secret, "…")
    return text
