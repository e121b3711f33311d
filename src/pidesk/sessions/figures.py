"""A session's context, tokens and cost: from its pi if one runs, else from its file."""

import asyncio
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec

from pidesk import models
from pidesk.errors import BaseError
from pidesk.history.file import opened
from pidesk.history.scan import parent_number, scan
from pidesk.sessions.agent import data_of
from pidesk.sessions.live import LiveSession
from pidesk.transcript.items import View


class Figures(View):
    context: int | None = None
    """In tokens. Unknown between a compaction and the next answer."""
    window: int | None = None
    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0
    cost: float = 0
    prompts: int = 0
    answers: int = 0
    tool_results: int = 0
    thinking: str | None = None
    file: str | None = None


class _Cost(msgspec.Struct):
    total: float | None = None


class _Usage(msgspec.Struct, rename="camel"):
    input: int | None = None
    output: int | None = None
    cache_read: int | None = None
    cache_write: int | None = None
    total_tokens: int | None = None
    cost: _Cost | None = None


class _Message(msgspec.Struct, rename="camel"):
    role: str = ""
    stop_reason: str | None = None
    usage: _Usage | None = None


class _Entry(msgspec.Struct, rename="camel"):
    type: str
    id: str | None = None
    parent_id: str | None = None
    message: _Message | None = None
    usage: _Usage | None = None
    thinking_level: str | None = None


async def figures_of(session: LiveSession) -> Figures:
    conversation = session.conversation
    if agent := session.agent:
        with suppress(BaseError):  # It may just be ending.
            return _from_pi(data_of(await agent.client.get_session_stats()), agent.client.state)
    if not (path := conversation.reading.path):
        return Figures()
    figures = await asyncio.to_thread(read_figures, path)
    used = conversation.state().model
    known = (m for m in session.around.models or () if used and (m.provider, m.id) == (used.provider, used.id))
    return figures.model_copy(update={"window": next((model.window for model in known), None)})


def _from_pi(stats: models.SessionStats, state: models.SessionState) -> Figures:
    context = stats.context_usage
    return Figures(
        context=context.tokens if context else None,
        window=context.context_window if context else None,
        **stats.tokens.model_dump(include={"input", "output", "cache_read", "cache_write"}, by_alias=False),
        cost=stats.cost,
        prompts=stats.user_messages,
        answers=stats.assistant_messages,
        tool_results=stats.tool_results,
        thinking=state.thinking_level,
        file=stats.session_file,
    )


def read_figures(path: Path) -> Figures:
    """Totals cover all branches, as pi's do. Context and thinking level are those of the last entry's. Blocking."""
    with opened(path):
        stat = path.stat()
    return _added_up(path, stat.st_size, stat.st_mtime_ns)


@lru_cache(maxsize=64)
def _added_up(path: Path, size: int, mtime_ns: int) -> Figures:
    input_ = output = cache_read = cache_write = 0
    cost, roles, numbers = 0.0, Counter[str](), dict[str, int]()
    # What holds at each entry. The first stands for the time before any root.
    contexts: list[int | None] = [None]
    levels: list[str | None] = [None]
    with opened(path) as file:
        for _, entry in scan(file, _Entry, end=size):
            if entry.type == "session":
                continue
            if entry.message:
                roles[entry.message.role] += 1
            if usage := entry.message.usage if entry.message else entry.usage:
                input_ += usage.input or 0
                output += usage.output or 0
                cache_read += usage.cache_read or 0
                cache_write += usage.cache_write or 0
                cost += (usage.cost and usage.cost.total) or 0
            number = len(contexts) - 1
            parent = parent_number(entry.id, entry.parent_id, numbers, number - 1) + 1
            numbers[entry.id or ""] = number
            contexts.append(None if entry.type == "compaction" else _context(entry.message) or contexts[parent])
            levels.append(entry.thinking_level or levels[parent])
    return Figures(
        context=contexts[-1],
        input=input_,
        output=output,
        cache_read=cache_read,
        cache_write=cache_write,
        cost=cost,
        prompts=roles["user"],
        answers=roles["assistant"],
        tool_results=roles["toolResult"],
        thinking=levels[-1],
        file=str(path),
    )


def _context(message: _Message | None) -> int:
    """0 where the message does not tell."""
    if not message or message.role != "assistant" or message.stop_reason in ("error", "aborted"):
        return 0
    usage = message.usage or _Usage()
    parts = (usage.input, usage.output, usage.cache_read, usage.cache_write)
    return usage.total_tokens or sum(part or 0 for part in parts)
