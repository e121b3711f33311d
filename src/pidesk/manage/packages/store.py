"""The store: npm's packages with pi's keyword, most downloaded first."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from pidesk.errors import FeatureError
from pidesk.inspection.target import NPM_PACKAGE
from pidesk.manage.home import Home
from pidesk.manage.npm import Npm
from pidesk.manage.packages.views import PackageOffer, PackageOffers

KEYWORD = "pi-package"
# npm cannot sort by downloads, so take the largest batch that it gives, and sort that.
BATCH = 250
PAGE = 25
_SECONDS = 300
_BATCHES_KEPT = 20


class _Package(BaseModel):
    name: str
    version: str = ""
    description: str | None = None
    keywords: list[str] | str | None = None
    publisher: dict[str, Any] | None = None
    links: dict[str, str | None] = {}


class _Hit(BaseModel):
    package: _Package
    downloads: dict[str, int] = {}


class _Reply(BaseModel):
    objects: list[Any]
    total: int = 0


@dataclass(frozen=True)
class _Batch:
    offers: list[PackageOffer]
    next: int | None
    time: float


class PackageStore:
    def __init__(self, home: Home) -> None:
        self._npm = home.part(Npm)
        self._batches: dict[tuple[str, str, int], _Batch] = {}

    async def search(self, words: str, cursor: str = "") -> PackageOffers:
        """A cursor is the start of npm's batch and the place in it, such as `250.25`."""
        start, place = map(int, (cursor or "0.0").split("."))
        batch = await self._batch(" ".join(words.split()), start)
        end = place + PAGE
        following = f"{start}.{end}" if end < len(batch.offers) else f"{batch.next}.0" if batch.next else None
        return PackageOffers(items=batch.offers[place:end], next=following)

    async def _batch(self, words: str, start: int) -> _Batch:
        registry = await self._npm.registry()
        key = (registry, words, start)
        if (kept := self._batches.get(key)) and time.monotonic() - kept.time < _SECONDS:
            return kept
        params = {"text": f"keywords:{KEYWORD} {words}".strip(), "size": str(BATCH), "from": str(start)}
        try:
            reply = await self._npm.json("/-/v1/search", _Reply, params=params)
        except FeatureError as error:
            if error.code == "gone":
                raise FeatureError("no_npm_search") from error
            raise
        offers = {offer.name: offer for offer in map(_offer, reply.objects) if offer}
        end = start + len(reply.objects)
        batch = self._batches[key] = _Batch(
            sorted(offers.values(), key=lambda offer: -(offer.downloads or 0)),
            end if start < end < reply.total else None,
            time.monotonic(),
        )
        if len(self._batches) > _BATCHES_KEPT:
            del self._batches[next(iter(self._batches))]
        return batch


def _offer(raw: object) -> PackageOffer | None:
    """One odd entry does not spoil the others. Mirrors may ignore the keyword, so it is checked here too."""
    with suppress(ValidationError):
        hit = _Hit.model_validate(raw)
        package = hit.package
        named = NPM_PACKAGE.fullmatch(package.name)
        if named and named["name"] == package.name and KEYWORD in (package.keywords or []):
            links = (package.links.get(kind) or "" for kind in ("npm", "repository", "homepage"))
            return PackageOffer(
                name=package.name,
                version=package.version,
                description=package.description or "",
                publisher=(package.publisher or {}).get("username") or "",
                downloads=hit.downloads.get("monthly"),
                link=next((link for link in links if link.startswith("https://")), None),
            )
    return None
