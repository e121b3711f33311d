"""What a project would load if it were trusted, and the user's answer to that."""

import os
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, cast

from pidesk.errors import BaseError, FeatureError
from pidesk.manage.home import Home
from pidesk.sessions.live import LiveSession
from pidesk.sessions.trust import guarded, standing
from pidesk.store.objects import read_object
from pidesk.transcript.items import View

Kind = Literal["extensions", "packages", "mcp", "settings", "skills", "prompts", "themes", "system"]
Choice = Literal["trust", "parent", "session", "distrust", "later", "forget"]
_MOST_NAMED = 100


class Loadable(View):
    kind: Kind
    names: list[str]
    more: int


class ProjectTrust(View):
    folder: str
    parent: str | None
    trusted: bool | None
    """None while it is undecided."""
    reason: Literal["saved", "session", "default", "nothing", "undecided"]
    saved_for: str | None
    loads: list[Loadable]


def describe(home: Home, session: LiveSession) -> ProjectTrust:
    """Blocking. It reads names only, and runs nothing."""
    conversation = session.conversation
    folder = conversation.cwd.resolve()
    saved, found = standing(home.env, folder), guarded(home.env, folder)
    trusted = conversation.trust.answer_for(home.env, conversation.cwd)
    names: dict[Kind, list[str]] = {}
    for path in found:
        for kind, more in _contents(path, folder):
            names.setdefault(kind, []).extend(more)
    unsaved: Literal["session", "default", "undecided"] = (
        "undecided" if trusted is None else "session" if saved.trusted is None else "default"
    )
    return ProjectTrust(
        folder=str(folder),
        parent=str(folder.parent) if folder.parent != folder else None,
        trusted=trusted,
        reason="saved" if saved.saved_for else unsaved if found else "nothing",
        saved_for=str(saved.saved_for) if saved.saved_for else None,
        loads=[
            Loadable(kind=kind, names=[_readable(n) for n in all_[:_MOST_NAMED]], more=len(all_[_MOST_NAMED:]))
            for kind, all_ in names.items()
            if all_
        ],
    )


async def decide(home: Home, session: LiveSession, shown: str, choice: Choice) -> None:
    """This session takes the answer in at once if it is idle. Any other offers a reload."""
    conversation = session.conversation
    folder = conversation.cwd.resolve()
    if shown != str(folder):
        raise FeatureError("changed_meanwhile", shown)
    if choice in ("session", "later"):
        conversation.trust.once = conversation.cwd, choice == "session"
        session.reconfigure()
    else:
        answers = {folder: {"trust": True, "distrust": False}.get(choice)}
        if choice == "parent":
            answers[folder.parent] = True
        await home.steward.call("trust.save", decisions=[{"path": str(p), "decision": d} for p, d in answers.items()])
        conversation.trust.once = None
        await home.changed()
    if conversation.offer == "reload" and conversation.status == "idle":
        with suppress(BaseError):  # The answer stands, and the session shows the offer or why pi did not start.
            await session.see_through(session.reload())


def _contents(path: Path, folder: Path) -> Iterator[tuple[Kind, list[str]]]:
    shown = os.path.relpath(path, folder)
    if path.name == "settings.json":
        settings = read_object(path)
        for kind in ("packages", "extensions", "skills", "prompts", "themes"):
            if isinstance(entries := settings.get(kind), list):
                del settings[kind]
                yield kind, [str(entry.get("source") if isinstance(entry, dict) else entry) for entry in entries]
        yield "settings", list(settings) or [shown]
    elif path.name == "mcp.json":
        servers = read_object(path).get("mcpServers")
        named = [_server(*server) for server in servers.items()] if isinstance(servers, dict) else []
        yield "mcp", named or [shown]
    elif path.suffix == ".md":
        yield "system", [shown]
    else:
        names = []
        with suppress(OSError):
            names = sorted(name for name in os.listdir(path) if not name.startswith("."))
        yield cast(Kind, path.name), names or [shown]


def _server(name: str, server: Any) -> str:
    """With what it would run or reach. Its environment and headers may hold secrets."""
    if not isinstance(server, dict):
        return name
    arguments = server["args"] if isinstance(server.get("args"), list) else []
    command = shlex.join(map(str, [server["command"], *arguments])) if "command" in server else ""
    target = command or str(server.get("url", "")).partition("?")[0]
    return f"{name}: {target}" if target else name


def _readable(name: str) -> str:
    """The project chose these names, so nothing in one may hide or reorder the rest."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in name)
