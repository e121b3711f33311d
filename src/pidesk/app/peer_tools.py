"""The agent's tools for colleagues. The gate decides whether `peer_send` may run.

A pi that outlived a restart needs them before `lan` has loaded, so that is imported only when one is called.
"""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from pidesk.errors import BaseError, FeatureError
from pidesk.extensions import Extension
from pidesk.sessions.colleagues.words import CAUTION, queued, worded
from pidesk.transcript.hidden import visible

if TYPE_CHECKING:
    from pidesk.lan.office import Office
    from pidesk.sessions.colleagues.messages import LanMessage

_MOST_CHARACTERS = 50_000


def peer_tools(load: Callable[[], Awaitable["Office"]]) -> Extension:
    extension = Extension("colleagues")

    @asynccontextmanager
    async def at_work() -> AsyncIterator["Office"]:
        try:
            office = await load()
            office.require_on()  # A run keeps the tools that it began with.
            yield office
        except FeatureError as error:
            raise BaseError(_quoted({"error": worded(error.code, error.subject, error.detail)})) from error

    @extension.tool(read_only=True, fallback=True)
    async def peer_find(query: str = "") -> str:
        """List the user's friends and groups on the local network, and who is online.

        Args:
            query: Part of a name. Leave it out for all.
        """
        async with at_work() as office:
            # Anyone on the network can announce a name, so strangers' are kept from the model.
            found = [
                {"id": room.id, "name": room.name, "unread": room.unread}
                | (
                    {"members": [member.name for member in room.group.members if not member.left]}
                    if room.group
                    else {"online": office.link.is_online(room.id)}
                )
                for room in office.messages.rooms()
                if room.writable and query.strip().casefold() in room.name.casefold()
            ]
            return _quoted({"found": found})

    @extension.tool(read_only=True, fallback=True)
    async def peer_history(
        name: str, limit: Annotated[int, Field(ge=1, le=100)] = 20, before: int | None = None
    ) -> str:
        """Read the user's latest messages with a colleague or a group, oldest first.

        Args:
            name: A name or an id from peer_find.
            before: For earlier messages, the `before` of the last result.
        """
        async with at_work() as office:
            history = office.messages.page(office.room_named(name).id, before=before, limit=limit)
            kept = _latest_that_fit(history.messages)
            earlier = kept[0].place if len(kept) < len(history.messages) else history.before
            return _quoted({"messages": [*map(_told, kept)], "before": earlier})

    @extension.tool(fallback=True)
    async def peer_send(to: str, text: str) -> str:
        """Send a message to one of the user's colleagues or groups. It is shown as sent by the agent.

        Args:
            to: A name or an id from peer_find. Prefer the name, which the user sees when approving.
            text: Plain text, up to 32 KB.
        """
        async with at_work() as office:
            room = office.room_named(to)
            message = await office.messages.send(room.id, text, by_agent=True)
            reachable = bool(room.group) or office.link.is_online(room.id)
            return _quoted({"id": message.id, "outcome": queued(room.name, reachable=reachable)})

    return extension


def _quoted(data: object) -> str:
    """As JSON, no text can close its quotes and pass for the notice or for another message."""
    return f"{CAUTION}\n{visible(json.dumps(data, ensure_ascii=False))}"


def _latest_that_fit(messages: list["LanMessage"]) -> list["LanMessage"]:
    kept = list(messages)
    while len(kept) > 1 and sum(len(message.text) for message in kept) > _MOST_CHARACTERS:
        del kept[0]
    return kept


def _told(message: "LanMessage") -> dict[str, object]:
    attachment = message.attachment
    facts = {
        "from": "this side" if message.mine else "colleague",
        "name": message.author_name,
        "by_agent": message.by_agent,
        "at": datetime.fromtimestamp(message.at, UTC).isoformat(timespec="seconds"),
        "text": message.text,
        "attachment": attachment and attachment.model_dump(exclude={"sha256"}),
        "group_event": message.event,
        "state": message.state,
    }
    return {name: fact for name, fact in facts.items() if fact}
