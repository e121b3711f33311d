"""Requests that `rules.py` lets in from outside, but that can hold something closed.

The rule is the table's: what would run past the gate, or widen what the gate lets by, is for inside.
"""

from pidesk.access.visit import Visit
from pidesk.errors import FeatureError
from pidesk.needs.views import Answer, Approve
from pidesk.policy.verdict import Mode
from pidesk.server.admission import refusal
from pidesk.server.rules import Level
from pidesk.sessions.agent import data_of
from pidesk.sessions.commands import builtin_in
from pidesk.sessions.completions import Completion
from pidesk.sessions.live import LiveSession
from pidesk.sessions.registry import Sessions

_TIGHTEST_FIRST: tuple[Mode, ...] = ("read-only", "ask", "risky", "auto")
_OPEN_BUILTINS = (
    *("clone", "compact", "copy", "export", "fork", "hotkeys", "model"),
    *("name", "new", "quit", "reload", "resume", "session", "thinking", "tree"),
)


def require(visit: Visit, level: Level) -> None:
    if code := refusal(visit, level):
        raise FeatureError("locked" if code == "locked" else "closed")


async def check_text(visit: Visit, session: LiveSession, text: str) -> None:
    """Prompts, templates and skills go to the model. A shell command or an extension's command just runs."""
    if not visit.outside:
        return
    text = text.lstrip()
    if builtin := builtin_in(text):
        closed = builtin[0] not in _OPEN_BUILTINS
    elif text.startswith("/"):
        async with session.writing() as agent:
            commands = data_of(await agent.client.get_commands()).commands
        words = (text.split()[0], text.partition(" ")[0])
        closed = any(command.source == "extension" and f"/{command.name}" in words for command in commands)
    else:
        closed = text.startswith("!")
    if closed:
        require(visit, "inside")


def offers(visit: Visit, option: Completion) -> bool:
    open_builtin = option.source == "builtin" and option.label[1:] in _OPEN_BUILTINS
    return not visit.outside or open_builtin or option.source in ("prompt", "skill")


def check_answer(visit: Visit, answer: Answer) -> None:
    if isinstance(answer, Approve) and answer.for_session:
        require(visit, "inside")


def check_mode(visit: Visit, session: LiveSession, mode: Mode) -> None:
    if _TIGHTEST_FIRST.index(mode) > _TIGHTEST_FIRST.index(session.conversation.kept.mode):
        require(visit, "inside")


def check_folder(visit: Visit, sessions: Sessions, path: str) -> None:
    """The gate lets writes within a session's folder by, so a folder such as `/` would loosen it."""
    if path != str(sessions.project) and all(path != s.cwd for s in sessions.listing.snapshot.sessions.values()):
        require(visit, "inside")


def check_endpoint(visit: Visit, url: str) -> None:
    """Push over plain HTTP is for this machine alone, where it could knock at any program's port."""
    if not url.startswith("https://"):
        require(visit, "inside")
