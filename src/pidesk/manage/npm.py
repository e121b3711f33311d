"""The user's npm registry, reached as their npm would reach it."""

import asyncio
import json
from collections.abc import Mapping
from typing import TypeVar

from pidesk.errors import FeatureError
from pidesk.manage.home import Home, run
from pidesk.runtime import ensure_node

Reply = TypeVar("Reply")


class Npm:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._config: dict[str, object] | None = None

    async def registry(self, package: str = "") -> str:
        """A scope can have a registry of its own."""
        config = await self._read_config()
        scoped = config.get(f"{package.partition('/')[0]}:registry")
        return str(scoped or self._home.fetcher.address("npm") or config["registry"]).rstrip("/")

    async def json(
        self, path: str, kind: type[Reply], *, package: str = "", params: Mapping[str, str | int] | None = None
    ) -> Reply:
        """`path` is under the registry, such as `/-/v1/search`."""
        config = await self._read_config()
        proxy = str(config.get("https-proxy") or config.get("proxy") or "")
        return await self._home.fetcher.json(await self.registry(package) + path, kind, params=params, proxy=proxy)

    async def _read_config(self) -> dict[str, object]:
        if self._config is None:
            node = await asyncio.to_thread(ensure_node)
            command = [*node.npm, "config", "list", "--json", "--loglevel=silent", "--no-update-notifier"]
            try:
                self._config = json.loads(await run(command, self._home.state_dir, self._home.env))
            except (FeatureError, ValueError) as error:
                raise FeatureError("unreachable", "npm config", getattr(error, "detail", error)) from error
        return self._config
