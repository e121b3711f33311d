"""Letting a session go, so that a terminal can continue it, and the command that does so."""

import asyncio
import os
import re
import shlex
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from pidesk.history.header import CURRENT_VERSION
from pidesk.history.repair import examine
from pidesk.sessions.live import LiveSession
from pidesk.sessions.views import ProblemError
from pidesk.transcript.items import View

Shell = Literal["posix", "powershell"]

# They decide which pi starts and where it leaves its card, and a fresh terminal need not have them.
_VARIABLES = ("PI_BIN", "PI_CODING_AGENT_DIR", "PI_CODING_AGENT_SESSION_DIR")


class Handover(View):
    command: str
    shell: Shell
    released: bool
    """False while a run goes on, which is left alone."""


async def hand_over(session: LiveSession) -> Handover:
    conversation = session.conversation
    session.refuse_if_not_ours()
    if not (conversation.cwd.is_absolute() and conversation.cwd.is_dir()):
        raise ProblemError("folder_gone", conversation.state().cwd)
    released = await _release(session)
    # The file appears with the first message, and pi would take a path that is not there for a new session.
    if not (path := conversation.reading.path):
        raise ProblemError("unstored" if released else "busy")
    env = {**os.environ, **session.around.env}
    variables = {name: _absolute(env[name]) for name in _VARIABLES if env.get(name)}
    shell: Shell = "powershell" if os.name == "nt" else "posix"
    words = [*_pidesk(), "pi", "--session", str(path)]
    return Handover(
        command=command_line(shell, str(conversation.cwd), variables, words), shell=shell, released=released
    )


def command_line(shell: Shell, folder: str, variables: Mapping[str, str], words: Sequence[str]) -> str:
    """Runs `words` in `folder`, and not at all if that cannot be entered."""
    if shell == "powershell":
        settings = "".join(f"$env:{name} = {_for_powershell(value)}; " for name, value in variables.items())
        run = " ".join(map(_for_powershell, words))
        return f"Set-Location -LiteralPath {_for_powershell(folder)}; if ($?) {{ {settings}& {run} }}"
    prefix = [f"{name}={_for_posix(value)}" for name, value in variables.items()]
    return f"cd {_for_posix(folder)} && {' '.join([*prefix, *map(_for_posix, words)])}"


async def _release(session: LiveSession) -> bool:
    conversation = session.conversation
    if conversation.status != "idle":
        return False
    if (path := conversation.reading.path) and not session.agent:
        health = await asyncio.to_thread(examine, path)
        if session.moved or not health.sound or health.version < CURRENT_VERSION:
            async with session.writing():  # It keeps the original, or goes on in a clean copy. A terminal would not.
                pass
    try:
        await session.restart(lambda kept: None)  # Unlike `hibernate`, it spares a run that has begun meanwhile.
    except ProblemError as error:
        if error.problem.code != "busy":
            raise
        return False
    return True


def _pidesk() -> list[str]:
    """By its full path: `uvx` and a virtual environment put it on the server's PATH, and not on the user's."""
    script = Path(sys.executable).with_name("pidesk.exe" if os.name == "nt" else "pidesk")
    # Without -P, a project's own `click.py` would be imported in place of ours.
    return [str(script)] if script.is_file() else [sys.executable, "-P", "-m", "pidesk"]


def _absolute(value: str) -> str:
    """A relative path would mean something else after `cd`."""
    return os.path.abspath(value) if os.path.exists(value) else value


def _for_posix(word: str) -> str:
    """Backslashes stand outside the quotes, since fish reads them as escapes even inside."""
    return "\\\\".join(map(shlex.quote, word.split("\\")))


def _for_powershell(word: str) -> str:
    """PowerShell takes typographic quotes for quotes too."""
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
