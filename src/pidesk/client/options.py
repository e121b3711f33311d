"""The options of `PiClient.open`, checked and turned into pi's command line."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Literal, TypedDict

from pidesk import models
from pidesk.client.commands import StrPath, many, one_of
from pidesk.client.dialogs import OnDialog
from pidesk.client.holders import holder_of_file, refuse_if_held
from pidesk.errors import BaseError, SessionFileError
from pidesk.extensions import Extension
from pidesk.extensions.files import GivenExtensions
from pidesk.extensions.host import check_names
from pidesk.folders import state_dir
from pidesk.runtime.lease import Lease
from pidesk.runtime.presence import cards
from pidesk.runtime.threads import in_thread

UIMode = Literal["rpc", "tui"]


class Options(TypedDict, total=False):
    cwd: StrPath | None
    """The project. By default that of `session`, else the current folder."""
    session: StrPath | None
    """An existing session to continue: its file, its id, or the start of its id."""
    session_id: str | None
    """The project's session with this id, which is begun if there is none."""
    session_dir: StrPath | None
    model: str | None
    """`provider/id`, or any pattern that pi's `--model` takes."""
    thinking: models.ThinkingLevel | None
    tools: Sequence[str] | None
    """The only tools of pi and its extensions that are on. Python tools are on in any case."""
    system_prompt: str | Path | None
    """Text, or a `Path` to read."""
    append_system_prompt: str | Path | None
    extensions: Sequence[StrPath | Extension] | None
    """`Extension` objects, Python files that define some, and whatever pi's `-e` takes."""
    env: Mapping[str, str] | None
    """Added to this process's environment."""
    pi_path: StrPath | None
    args: Sequence[str] | None
    """More arguments for pi."""
    on_dialog: OnDialog | None
    ui: UIMode | None
    """The mode that extensions see. With `tui`, their screens arrive as events, and wait for keys."""


def check(options: Options) -> None:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"open() has no option {min(unknown)!r}. It has: {', '.join(Options.__annotations__)}.")
    if options.get("session") and options.get("session_id"):
        raise ValueError("Give either session or session_id, not both.")
    if (ui := options.get("ui")) is not None:
        one_of(UIMode, ui, "ui mode")


def split_extensions(given: Sequence[StrPath | Extension]) -> tuple[list[Extension], list[str]]:
    """The Python extensions, and pi's arguments for the rest."""
    named = GivenExtensions([os.fspath(item) for item in many(given, "extensions") if not isinstance(item, Extension)])
    python = [*(item for item in given if isinstance(item, Extension)), *named.files.extensions]
    check_names(python)
    return python, named.arguments


async def locate(options: Options, starting: ExitStack) -> tuple[Path, list[str]]:
    """The folder to run in, and the arguments that choose the session, which is ours while `starting` is open."""
    cwd, args, everything = options.get("cwd"), [], {**os.environ, **(options.get("env") or {})}
    if folder := options.get("session_dir"):
        args += ["--session-dir", folder := os.path.abspath(os.path.expanduser(folder))]
    if session_id := options.get("session_id"):
        args += ["--session-id", session_id]
    if session := options.get("session"):
        env = {**(options.get("env") or {}), **({"PI_CODING_AGENT_SESSION_DIR": str(folder)} if folder else {})}
        path, own_folder = await in_thread(lambda: _resumable(session, env))
        refuse_if_held(holder_of_file(path, everything))
        starting.callback(Lease(path).release)  # Until pi has put out its card.
        cwd, args = cwd or own_folder, [*args, "--session", str(path)]
    if not (project := Path(cwd or ".").expanduser().absolute()).is_dir():
        raise BaseError(f"The folder {project} does not exist. Make it, or give another cwd.")
    if session_id:
        same = (card for card in cards(everything) if card.session_id == session_id)
        refuse_if_held(next((card for card in same if Path(card.cwd).resolve() == project.resolve()), None))
    return project, args


def arguments(options: Options, python: Sequence[Extension], files: ExitStack) -> list[str]:
    args = []
    if model := options.get("model"):
        args += ["--model", model]
    if thinking := options.get("thinking"):
        args += ["--thinking", one_of(models.ThinkingLevel, thinking, "thinking level")]
    if (tools := options.get("tools")) is not None:
        names = [*many(tools, "tools")]
        if not (names and all(name.startswith(("+", "-")) for name in names)):  # Those only amend pi's defaults.
            names += [name for extension in python for name in extension.tools]
        args += ["--tools", ",".join(names)] if names else ["--no-tools"]
    prompts = {"--system-prompt": options.get("system_prompt")}
    prompts["--append-system-prompt"] = options.get("append_system_prompt")
    for flag, prompt in prompts.items():
        if prompt is not None:
            args += [flag, _prompt_file(prompt, files)]
    return [*args, *map(os.fspath, many(options.get("args") or (), "args"))]


def _prompt_file(prompt: str | Path, files: ExitStack) -> str:
    """On the command line, text would be limited in length, seen by other users, and read as a file if it names one."""
    if isinstance(prompt, str):
        path = Path(files.enter_context(tempfile.TemporaryDirectory(prefix="pidesk-")), "prompt.md")
        path.write_bytes(prompt.encode(errors="replace"))
    elif not (path := prompt.expanduser().absolute()).is_file():
        raise BaseError(f"The prompt file {path} does not exist. Give a str if you mean it as text.")
    return str(path)


def _resumable(session: StrPath, env: Mapping[str, str]) -> tuple[Path, str]:
    from pidesk.history import find_session
    from pidesk.history.header import CURRENT_VERSION
    from pidesk.history.repair import examine, keep_original

    info = find_session(session, env=env)
    advice = "Continue a copy instead: pidesk.history.clean_copy(session{})."
    if not os.path.isdir(info.cwd):
        raise SessionFileError(f"The folder of {info.path} is gone: {info.cwd}. {advice.format(', cwd')}")
    if not (health := examine(info.path)).sound:
        raise SessionFileError(f"{info.path} is damaged, and pi would refuse or misread it. {advice.format('')}")
    if health.version < CURRENT_VERSION:
        keep_original(info.path, state_dir() / "originals")
    return info.path, info.cwd
