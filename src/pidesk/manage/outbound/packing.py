"""Gather what /share or /bug would send. Only a summary, if the user asks for one, reaches the network."""

import asyncio
import json
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from pidesk import models
from pidesk.errors import FeatureError
from pidesk.history.file import lines_forward, opened, records_of
from pidesk.manage.home import Home
from pidesk.manage.outbound import formats
from pidesk.manage.outbound.parcels import Parcel
from pidesk.models.lines import Json
from pidesk.sessions.agent import data_of
from pidesk.sessions.live import LiveSession
from pidesk.sessions.views import ProblemError


class BugWanted(BaseModel):
    hint: str = Field("", max_length=100_000)
    attach: Literal["nothing", "transcript", "summary"] = "nothing"


@dataclass
class _Live:
    """What only the session's pi knows."""

    state: models.SessionState
    presentation: Json = field(default_factory=dict)


async def pack_share(home: Home, session: LiveSession) -> Parcel:
    conversation = session.conversation
    if not conversation.reading.path:
        raise FeatureError("nothing_to_share")
    sharing = await home.steward.call("outbound.sharing", cwd=str(conversation.cwd))
    if sharing["destination"] != "gist" and sharing["signedIn"]:
        live = await _ask(session)
        files = {"session.jsonl": _transcript(session, live, await _entries(session))}
        return Parcel("radius", home.fetcher.address("radius"), True, files, session)
    if sharing["destination"] == "radius":
        raise FeatureError("no_radius")
    with tempfile.TemporaryDirectory(prefix="pidesk-share-") as folder:
        async with session.writing() as agent:
            data_of(await agent.client.export_html(page := Path(folder, "session.html")))
        files = {page.name: await asyncio.to_thread(page.read_bytes)}
    return Parcel("gist", home.env.get("GH_HOST") or "github.com", False, files, session)


async def pack_bug(home: Home, session: LiveSession, wanted: BugWanted) -> Parcel:
    conversation, hint = session.conversation, wanted.hint.strip()
    live = _Live(models.SessionState(session_id=conversation.id or ""))
    with suppress(ProblemError):  # A pi that does not start is worth a report too.
        live = await _ask(session)
    state, entries = live.state, await _entries(session)
    if wanted.attach == "summary" and not (entries and state.model):
        raise FeatureError("nothing_to_share")
    facts = await home.steward.call(
        "outbound.facts",
        fresh=True,
        cwd=str(conversation.cwd),
        loading=_loading(session),
        provider=state.model and state.model.provider,
        id=state.model and state.model.id,
        summarise={"entries": formats.branch_of(entries), "hint": hint} if wanted.attach == "summary" else None,
    )
    included, summarised = wanted.attach == "transcript", wanted.attach == "summary"
    about = {"id": state.session_id, "included": included, "summaryIncluded": summarised}
    about |= {"messageCount": state.message_count, **({"cwd": str(conversation.cwd)} if included else {})}
    report = formats.report(facts, home.env, hint, about, state.thinking_level)
    files = {
        "report.json": formats.document(report),
        "diagnostics.json": formats.document(formats.diagnostics(state.session_id, entries, _crashes(home.agent_dir))),
    }
    if included:
        files["session.jsonl"] = _transcript(session, live, entries)
    if summarised:
        files["summary.md"] = f"{facts['summary'].strip()}\n".encode(errors="replace")
    note = {name: report[name] for name in ("id", "createdAt", "hint")}
    note |= {"sessionIncluded": included, "summaryIncluded": summarised}
    gateway = home.env.get("PI_RADIUS_GATEWAY") or home.fetcher.address("radius")
    address = (gateway if "://" in gateway else f"https://{gateway}").rstrip("/")
    return Parcel("bug", address, facts["signedIn"], files, session, note)


def _loading(session: LiveSession) -> Json:
    """So that the extensions listed are those of this session."""
    launch = session.conversation.kept.launch
    own = [name for name in launch.extensions if not name.endswith(".py")]
    given = [*session.around.extensions.arguments[1::2], *own]
    return {"additionalExtensionPaths": given, "noExtensions": launch.no_extensions}


async def _ask(session: LiveSession) -> _Live:
    async with session.writing() as agent:
        client = agent.client
        every = {tool.name: tool for tool in data_of(await client.get_all_tools()).tools}
        active = [every[name] for name in data_of(await client.get_active_tools()).tools if name in every]
        presentation = {
            "systemPrompt": data_of(await client.get_system_prompt()).text,
            "tools": [tool.model_dump(include={"name", "description", "parameters"}) for tool in active],
        }
        return _Live(data_of(await client.get_state()), presentation)


def _transcript(session: LiveSession, live: _Live, entries: list[Json]) -> bytes:
    return formats.transcript(live.state.session_id, str(session.conversation.cwd), entries, live.presentation)


async def _entries(session: LiveSession) -> list[Json]:
    def read(path: Path) -> list[Json]:
        with opened(path) as file:
            records = (record for _, line in lines_forward(file) for record in records_of(line).records)
            return [record for record in records if record["type"] != "session"]

    path = session.conversation.reading.path
    return await asyncio.to_thread(read, path) if path else []


def _crashes(agent_dir: Path) -> list[Json]:
    with suppress(OSError, ValueError, TypeError):
        return [one for one in json.loads((agent_dir / "crashes.json").read_bytes()) if isinstance(one, dict)]
    return []
