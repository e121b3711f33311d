"""Searching the MCP Registry."""

import re
from contextlib import suppress
from urllib.parse import quote

from pydantic import ValidationError

from pidesk.errors import FeatureError
from pidesk.manage.home import Home
from pidesk.manage.mcp.listings import Listed, Listing, ListPage
from pidesk.manage.mcp.recipes import McpWay, ways_of
from pidesk.transcript.items import View

ANSWER_SECONDS = 45.0
"""Its search can be slow. A host that cannot be reached is told much sooner."""
_PAGE = 30


class McpOffer(View):
    name: str
    title: str
    short_name: str
    """Fit for mcp.json."""
    description: str
    version: str
    link: str
    deprecated: bool
    ways: list[McpWay]


class McpOffers(View):
    items: list[McpOffer]
    next: str | None


async def search(home: Home, text: str, cursor: str) -> McpOffers:
    """The Registry matches a part of the name, and has no ranking."""
    asked = {"search": text.strip(), "cursor": cursor, "version": "latest", "limit": str(_PAGE)}
    params = {key: value for key, value in asked.items() if value}
    page = await home.fetcher.json(_servers(home), ListPage, params=params, seconds=ANSWER_SECONDS)
    records = []
    for record in page.servers or []:
        with suppress(ValidationError):
            records.append(Listed.model_validate(record))
    if page.servers and not records:
        raise FeatureError("odd_answer", "MCP Registry", "none of its records could be read")
    following = page.metadata.next_cursor
    return McpOffers(
        items=[_offer(record) for record in records if record.status != "deleted"],
        next=following if following and following != cursor else None,
    )


async def listing(home: Home, name: str, version: str) -> Listing:
    url = f"{_servers(home)}/{quote(name, safe='')}/versions/{quote(version or 'latest', safe='')}"
    record = await home.fetcher.json(url, Listed)
    if record.status == "deleted":
        raise FeatureError("gone", name)
    return record.server


def _servers(home: Home) -> str:
    return f"{home.fetcher.address('mcp_registry')}/v0.1/servers"


def _offer(record: Listed) -> McpOffer:
    server = record.server
    links = (link for link in (server.repository.url, server.website_url) if re.match(r"https?://", link))
    owner, _, last = server.name.rpartition("/")
    words = [word for word in re.findall(r"[a-z0-9]+", last.lower()) if word not in ("mcp", "server")]
    return McpOffer(
        name=server.name,
        title=server.title or last,
        short_name="-".join(words or re.findall(r"[a-z0-9]+", owner.lower())[-1:])[:64],
        description=server.description,
        version=server.version,
        link=next(links, ""),
        deprecated=record.status == "deprecated",
        ways=ways_of(server),
    )
