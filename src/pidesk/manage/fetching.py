"""Requests to outside services: where they are, through which proxy, and how their failures are told."""

import asyncio
import ipaddress
import json
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit
from urllib.request import getproxies

from pydantic import BaseModel, TypeAdapter, ValidationError

from pidesk.errors import FeatureError
from pidesk.manage.services import DEFAULTS
from pidesk.models.crowding import MOST_VALUES, is_crowded
from pidesk.store.state import Shelf, State

if TYPE_CHECKING:
    import httpx

Reply = TypeVar("Reply")
CONNECT_SECONDS = 4
WHOLE_SECONDS = 30
LARGEST_REPLY = 32 << 20


class Address(BaseModel):
    url: str = ""


class Fetcher:
    def __init__(self, state: State, agent_dir: Path) -> None:
        self.chosen = Shelf(state, "services", Address)
        self._settings = agent_dir / "settings.json"
        self._clients: dict[str, httpx.AsyncClient] = {}

    def address(self, name: str) -> str:
        """Empty for "npm" unless the user set one here: see `Npm.registry`."""
        return (self.chosen.get(name).url or self.fallback(name)).rstrip("/")

    def fallback(self, name: str) -> str:
        return os.environ.get(f"PIDESK_{name.upper()}_URL") or DEFAULTS[name]

    async def choose(self, name: str, url: str) -> None:
        import httpx

        if name not in DEFAULTS:
            raise FeatureError("gone")
        with suppress(httpx.InvalidURL):
            if not url or (httpx.URL(url).scheme in ("http", "https") and httpx.URL(url).host):
                await self.chosen.change(name, lambda address: setattr(address, "url", url))
                return
        raise FeatureError("bad_request", detail="url: must begin with http:// or https://")

    def client(self, proxy: str = "") -> "httpx.AsyncClient":
        """Through `proxy`, else the environment's, else pi's `httpProxy` setting. This machine is reached directly."""
        import httpx

        proxy = proxy or ("" if getproxies().keys() - {"no"} else self._pis_proxy())
        if proxy not in self._clients:
            direct = ["localhost", "127.0.0.1", "[::1]"]
            if proxy:
                direct += map(_pattern_of, getproxies().get("no", "").replace(",", " ").split())
            try:
                self._clients[proxy] = httpx.AsyncClient(
                    proxy=proxy or None,
                    mounts={f"all://{host}": None for host in direct},
                    follow_redirects=True,
                    timeout=httpx.Timeout(WHOLE_SECONDS, connect=CONNECT_SECONDS),
                    headers={"User-Agent": "pidesk"},
                    event_hooks={"request": [_keep_headers_home]},
                )
            except (ValueError, ImportError, httpx.InvalidURL) as error:
                raise FeatureError(
                    "unreachable", "The proxy", "Its address must begin with http:// or https://"
                ) from error
        return self._clients[proxy]

    async def data(
        self,
        url: str,
        *,
        params: Mapping[str, str | int] | None = None,
        headers: Mapping[str, str] | None = None,
        limit: int = LARGEST_REPLY,
        seconds: float = WHOLE_SECONDS,
        proxy: str = "",
    ) -> bytes:
        import httpx

        host, private = _host(url), {"private": (url, [name for name in headers or () if name.lower() != "accept"])}
        try:
            async with (
                asyncio.timeout(seconds),
                self.client(proxy).stream("GET", url, params=params, headers=headers, extensions=private) as response,
            ):
                refuse_failure(response)
                return await body_of(response, limit)
        except (TimeoutError, httpx.TimeoutException) as error:
            raise FeatureError("no_answer", host) from error
        except httpx.NetworkError as error:
            raise FeatureError("no_answer", host, error) from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise FeatureError("unreachable", host, error) from error

    async def json(
        self,
        url: str,
        kind: type[Reply],
        *,
        params: Mapping[str, str | int] | None = None,
        headers: Mapping[str, str] | None = None,
        seconds: float = WHOLE_SECONDS,
        proxy: str = "",
    ) -> Reply:
        body = await self.data(url, params=params, headers=headers, seconds=seconds, proxy=proxy)
        if is_crowded(body):
            raise FeatureError("too_large", f"{MOST_VALUES:,} JSON values")
        try:
            return TypeAdapter(kind).validate_json(body)
        except ValidationError as error:
            fault = error.errors()[0]
            raise FeatureError("odd_answer", _host(url), " ".join([*map(str, fault["loc"]), fault["msg"]])) from error

    async def close(self) -> None:
        for client in self._clients.values():
            await client.aclose()

    def _pis_proxy(self) -> str:
        with suppress(OSError, ValueError, AttributeError):
            return str(json.loads(self._settings.read_bytes()).get("httpProxy") or "").strip()
        return ""


def _pattern_of(exempt: str) -> str:
    """An entry of NO_PROXY as httpx matches hosts. Given a proxy, httpx does not read that variable itself."""
    with suppress(ValueError):
        return f"[{ipaddress.IPv6Address(exempt.partition('/')[0].strip('[]'))}]"
    return f"*{exempt.lstrip('*')}"


async def _keep_headers_home(request: "httpx.Request") -> None:
    """When a redirect leads to another server, httpx drops only `Authorization`. Any header can hold a key."""
    import httpx

    url, names = request.extensions.get("private", ("", ()))
    first, now = httpx.URL(url), request.url
    if (now.host, now.port) != (first.host, first.port) or now.scheme not in (first.scheme, "https"):
        for name in names:
            request.headers.pop(name, None)


async def body_of(response: "httpx.Response", limit: int = LARGEST_REPLY) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > limit:
            raise FeatureError("too_large", f"{limit >> 20} MB")
    return bytes(body)


def refuse_failure(response: "httpx.Response") -> None:
    host, headers = response.url.host, response.headers
    # GitHub tells of a spent allowance with 403 too.
    if response.status_code == 429 or (response.status_code == 403 and headers.get("x-ratelimit-remaining") == "0"):
        wait = 60
        with suppress(KeyError, ValueError):
            wait = int(headers.get("retry-after") or int(headers["x-ratelimit-reset"]) - time.time())
        raise FeatureError("slow_down", max(wait, 1))
    if response.status_code == 404:
        raise FeatureError("gone")
    if not response.is_success:
        raise FeatureError("unreachable", host, f"HTTP {response.status_code} {response.reason_phrase}")


def _host(url: str) -> str:
    with suppress(ValueError):
        return urlsplit(url).hostname or url
    return url
