"""Running git. A mere look never runs a project's hooks or its `fsmonitor`."""

import asyncio
import os
import subprocess
from collections.abc import Collection, Mapping
from pathlib import Path

from pidesk.errors import FeatureError
from pidesk.runtime.programs import on_path, users_environment

_INERT = ("-c", f"core.hooksPath={os.devnull}", "-c", "core.fsmonitor=false")
# They name the repository of whatever started pidesk, such as a hook.
_LOCATING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX")
_IDENTITY = 'git config --global user.name "Your Name"\ngit config --global user.email you@example.com'
NO_FETCH = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
"""A partial clone fetches what it lacks, with a program that its own configuration names."""


async def git(
    cwd: Path,
    *args: str | Path,
    stdin: bytes = b"",
    env: Mapping[str, str] | None = None,
    fine: Collection[int] = (0,),
    hooks: bool = False,
) -> bytes:
    """What it prints. Paths are literal. `hooks` is for what the user asked git itself to do, such as a commit.

    Commands that read the work tree through the project's own repository still run its filters.
    """
    if not (program := next(on_path("git"), None)):
        raise FeatureError("no_git")
    environment = {name: value for name, value in users_environment().items() if name not in _LOCATING}
    environment |= {"GIT_TERMINAL_PROMPT": "0", "GIT_OPTIONAL_LOCKS": "0", **(env or {})}
    command = [program, *(() if hooks else ("--literal-pathspecs", *_INERT)), *args]
    try:
        done = await asyncio.to_thread(
            subprocess.run, command, cwd=cwd, env=environment, input=stdin, capture_output=True
        )
    except OSError as error:
        raise FeatureError("file_failed", cwd, error.strerror) from error
    if done.returncode not in fine:
        raise FeatureError("git_failed", detail=(done.stderr + done.stdout)[-4000:].decode(errors="replace").strip())
    return done.stdout


async def without_filters(cwd: Path, settings: Mapping[str, str] | None = None) -> dict[str, str]:
    """The variables with which git runs none of the repository's filters, and has these settings too."""
    keys = await git(cwd, "config", "-z", "--name-only", "--get-regexp", r"^filter\.", fine=(0, 1))
    drivers = {os.fsdecode(key).rpartition(".")[0] for key in keys.split(b"\0")[:-1]}
    wanted = {f"{driver}.{key}": "" for driver in drivers for key in ("clean", "smudge", "process", "required")}
    wanted |= settings or {}
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)  # The user's own come before.
    env = {"GIT_CONFIG_COUNT": str(first + len(wanted))}
    for number, (key, value) in enumerate(wanted.items(), first):
        env |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return env


async def require_identity(cwd: Path) -> None:
    """Before making a commit in the user's name."""
    for role in "AUTHOR", "COMMITTER":
        if not await git(cwd, "var", f"GIT_{role}_IDENT", fine=(0, 128)):
            raise FeatureError("no_identity", detail=_IDENTITY)
