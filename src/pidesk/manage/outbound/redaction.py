"""Take credentials out of settings and addresses. It removes all that pi's own /bug does, and some more."""

import re
from typing import Any
from urllib.parse import unquote_plus

REDACTED = "<redacted>"
_WORDS = {"apikey", "secret", "token", "password", "passwd", "credential", "credentials", "authorization", "cookie"}
_USER = re.compile(r"(?<=://)[^/?#\s]*@")
_PARAMETER = re.compile(r"([?&])([^=&#?\s]+)=[^&#\s]*")


def names_a_secret(name: str) -> bool:
    words = re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", name).lower())
    return not _WORDS.isdisjoint([*words, *map(str.__add__, words, words[1:])])


def redact(value: Any) -> Any:
    """A copy of a JSON value."""
    match value:
        case dict():
            return {k: REDACTED if v is not None and names_a_secret(k) else redact(v) for k, v in value.items()}
        case list():
            return [redact(item) for item in value]
        case str() if "://" in value:
            return _PARAMETER.sub(_parameter, _USER.sub("", value))
    return value


def _parameter(found: re.Match[str]) -> str:
    name = unquote_plus(found[2])
    return f"{found[1]}{found[2]}={REDACTED}" if name.lower() == "key" or names_a_secret(name) else found[0]
