"""What the text before the caret may become: a command after `/`, a path after `@`, or an earlier prompt."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from pidesk.errors import BaseError
from pidesk.history.file import opened
from pidesk.history.scan import scan
from pidesk.sessions.agent import data_of
from pidesk.sessions.commands import OFFERED
from pidesk.sessions.live import LiveSession
from pidesk.sessions.queue import as_sent
from pidesk.transcript.draw import SKILL
from pidesk.transcript.items import View
from pidesk.workspace import finder, fuzzy, mentions

_RECALLED = 200


class Completion(View):
    text: str
    """What goes into the box."""
    label: str
    source: str
    """`builtin`, `extension`, `prompt`, `skill`, `file` or `folder`; empty for a suggestion of an extension."""
    description: str = ""
    origin: str = ""
    """The file that defines a command."""
    item: dict[str, Any] | None = None
    """Set if it came through extensions' providers, which then also put it into the text."""


class Completions(View):
    replaces: str = ""
    """The end of the typed text that an option takes the place of."""
    options: list[Completion]


async def complete(session: LiveSession, before: str) -> Completions:
    if re.fullmatch(r"/[^\s/]*", before):
        commands = await _commands(session)
        names = fuzzy.Names([*commands]).find(before[1:], len(commands))
        return Completions(replaces=before, options=[commands[name] for name in names])
    if typed := mentions.unfinished(before):
        paths = await finder.find(session.conversation.cwd, typed.lstrip('@"'))
        options = [
            Completion(text=mentions.mention(path), label=path, source="folder" if path.endswith("/") else "file")
            for path in paths
        ]
        return Completions(replaces=typed, options=options)
    return Completions(options=[])


async def _commands(session: LiveSession) -> dict[str, Completion]:
    found = {name: Completion(text=f"/{name} ", label=f"/{name}", source="builtin") for name in OFFERED}
    with suppress(BaseError):  # The session's state tells why there is no pi.
        if not session.agent:
            await session.warm()
        for command in data_of(await session.agent.client.get_commands()).commands if session.agent else ():
            option = Completion(
                text=f"/{command.name} ",
                label=f"/{command.name}",
                source=command.source,
                description=command.description or "",
                origin=command.source_info.path,
            )
            found.setdefault(command.name, option)
    return found


class _Block(msgspec.Struct):
    text: str = ""


class _Message(msgspec.Struct, rename="camel"):
    role: str
    content: msgspec.Raw = msgspec.Raw(b'""')
    command: str = ""
    exclude_from_context: bool | None = None


class _Entry(msgspec.Struct):
    message: _Message | None = None


def earlier_prompts(path: Path) -> list[str]:
    """The prompts and shell commands of all branches as they were typed, newest first, each once. Blocking."""
    with opened(path) as file:
        texts = [_typed(entry.message) for _, entry in scan(file, _Entry) if entry.message]
    return [*dict.fromkeys(filter(None, reversed(texts)))][:_RECALLED]


def _typed(message: _Message) -> str:
    if message.role == "bashExecution":
        return ("!!" if message.exclude_from_context else "!") + message.command
    if message.role == "user":
        with suppress(msgspec.DecodeError):
            content = msgspec.json.decode(message.content, type=str | list[_Block])
            text = content if isinstance(content, str) else "\n".join(block.text for block in content if block.text)
            text = as_sent(text)
            return f"/skill:{skill[1]} {skill[3] or ''}".strip() if (skill := SKILL.fullmatch(text)) else text
    return ""
