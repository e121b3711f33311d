"""An endpoint's address: as typed, as pi needs it, and as it may be shown."""

import re

import httpx

from pidesk.errors import FeatureError

ANTHROPIC = "anthropic-messages"


def base_address(typed: str, api: str) -> str:
    """People paste the address of a request, too. pi adds that part itself, and for Anthropic's API also `/v1`."""
    url = _parsed(typed)
    if url.scheme not in ("http", "https") or not url.host or url.userinfo or re.search(r"[\s?#]", typed):
        raise FeatureError("bad_endpoint_address")
    path = re.sub(r"/(chat/completions|responses|messages|models)$", "", url.path.rstrip("/"))
    return str(url.copy_with(path=path.removesuffix("/v1") if api == ANTHROPIC else path))


def shown(address: str) -> str:
    """Without the password or query that one written by hand may have."""
    return re.sub(r"(?<=//)[^/]*@|[?#].*", "", address)


def same_server(one: str, other: str) -> bool:
    a, b = _parsed(one), _parsed(other)
    return (a.scheme, a.host, a.port) == (b.scheme, b.host, b.port)


def _parsed(address: str) -> httpx.URL:
    try:
        url = httpx.URL(address)
    except (httpx.InvalidURL, ValueError):
        return httpx.URL()
    return url if (url.port or 0) in range(65536) else httpx.URL()
