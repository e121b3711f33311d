"""Puts the plugin into a profile and takes it out, through DSH's own `dsh plugin`. Blocking."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from pidesk.errors import BaseError
from pidesk.extensions.channel import COMPANION
from pidesk.hosts.dsh.profile import dependencies_of
from pidesk.runtime import programs

NAME = "dsh-pidesk"
_SOURCE = Path(__file__).parent / "plugin"


def set_up(profile: Path, state_dir: Path) -> None:
    dsh, was_there = _find_dsh(), (profile / NAME).exists()
    try:
        write_plugin(profile, state_dir)
        _plugin(dsh, profile, "add", f"link:{NAME}")
    except BaseError:
        if not was_there:
            shutil.rmtree(profile / NAME, ignore_errors=True)
        raise


def remove(profile: Path) -> bool:
    """False if it was not there. The packages and their state stay."""
    listed = (profile / "package.json").exists() and NAME in dependencies_of(profile)
    if listed:
        _plugin(_find_dsh(), profile, "remove", NAME)
    shutil.rmtree(profile / NAME, ignore_errors=True)
    return listed


def write_plugin(profile: Path, state_dir: Path) -> None:
    # -P: DSH runs in the user's project, whose files must not be imported in place of ours.
    command = [sys.executable, "-P", "-m", "pidesk", "dsh", "bridge", "--state-dir", str(state_dir)]
    patch = [{"insert": [{"id": "pidesk", "name": NAME, "config": {"command": command}}]}]
    _write(profile, _files() | {"cordis.patch.yml": json.dumps(patch, indent=2, ensure_ascii=False).encode()})


def refresh(profile: Path) -> bool:
    """Brings the profile's copy up to this pidesk's. False if it already was."""
    stale = {
        name: data
        for name, data in _files().items()
        if not (path := profile / NAME / name).is_file() or path.read_bytes() != data
    }
    _write(profile, stale)
    return bool(stale)


def _files() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in (*_SOURCE.glob("*.js*"), COMPANION.with_name("channel.js"))}


def _write(profile: Path, files: dict[str, bytes]) -> None:
    try:
        (profile / NAME).mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (profile / NAME / name).write_bytes(data)
    except OSError as error:
        raise BaseError(f"Cannot write the plugin to {profile / NAME}: {error.strerror}.") from error


def _find_dsh() -> Path:
    if dsh := next(programs.on_path("dsh"), None):
        return dsh
    raise BaseError("There is no dsh on PATH. Install DeepSeek Harness and pnpm, and run this again.")


def _plugin(dsh: Path, profile: Path, *arguments: str) -> None:
    command = ["plugin", "--profile", profile.name, *arguments, "--config.ignore-scripts=true"]
    done = subprocess.run(
        [dsh, *command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=programs.users_environment(),
    )
    if done.returncode:
        raise BaseError(f"`dsh {' '.join(command)}` failed. Mend this, and try again:\n{done.stdout.strip()}")
