"""Decide which pi to run. This is on every start-up path, so it reads files and seldom runs a program."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from pidesk import folders
from pidesk.errors import PiUnavailableError
from pidesk.runtime import programs, slots
from pidesk.runtime.node import Node, find_node, our_tools

OLDEST_PI = "1.4.0"
TESTED_PI = "1.11.0"
PI_PACKAGE = "@earendil-works/pi-coding-agent"

_SCRIPT_SUFFIXES = (".js", ".mjs", ".cjs")
# The script that a Windows shim of npm, pnpm or Yarn starts, relative to the shim.
_SHIM_TARGET = re.compile(r'"(?:%dp0%|%~dp0|\$basedir)[\\/]([^"]+\.[cm]?js)"')


@dataclass(frozen=True)
class Pi:
    """A pi that is ready to start."""

    command: tuple[str, ...]
    """Node and pi's script, or a standalone program; absolute paths."""
    version: str
    package: Path | None
    """pi's package folder. Unknown behind a wrapper script."""
    tools: tuple[Path, ...]
    """Folders that go last on the child's PATH."""


@dataclass(frozen=True)
class Copy:
    """A pi on disk, which may still lack a Node to run on."""

    program: Path
    version: str
    package: Path | None

    @property
    def needs_node(self) -> bool:
        return self.program.suffix in _SCRIPT_SUFFIXES

    @property
    def supported(self) -> bool:
        return programs.version_key(self.version) >= programs.version_key(OLDEST_PI)

    def on(self, node: Node | None) -> Pi:
        command = (str(node.path), str(self.program)) if node else (str(self.program),)
        return Pi(command, self.version, self.package, our_tools())


def find_pi(pi_path: str | Path | None = None) -> Pi | None:
    """The pi at `pi_path`, else PI_BIN, else the user's, else ours; None if it, or its Node, must be installed first.

    Raises PiUnavailableError if the pi that was asked for is missing or too old.
    """
    if (copy := find_copy(pi_path)) is None:
        return None
    if not copy.needs_node:
        return copy.on(None)
    return copy.on(node) if (node := find_node()) else None


def find_copy(pi_path: str | Path | None) -> Copy | None:
    if pi_path:
        return _chosen(str(pi_path), "pi_path", "leave out pi_path")
    if pi_bin := os.environ.get("PI_BIN"):
        return _chosen(pi_bin, "PI_BIN", "unset PI_BIN")
    if (program := next(programs.on_path("pi"), None)) and (copy := _identify(program)).supported:
        return copy
    return _upgraded_copy() or our_copy(TESTED_PI)


def prefer(version: str) -> None:
    """Make our copy of that version the one that runs, until pidesk is tested with a newer one."""
    (draft := _preference().with_suffix(".next")).write_text(version, "utf-8")
    draft.replace(_preference())


def _preference() -> Path:
    return folders.data_dir() / "preferred-pi"


def _upgraded_copy() -> Copy | None:
    try:
        version = _preference().read_text("utf-8", "replace")
    except OSError:
        return None
    return our_copy(version) if programs.version_key(version) > programs.version_key(TESTED_PI) else None


def our_copy(version: str) -> Copy | None:
    prefix = slots.current(f"pi-{version}")
    return copy_in(prefix / "node_modules" / PI_PACKAGE) if prefix else None


def copy_in(package: Path) -> Copy | None:
    """The pi of a package folder, if its manifest names one and that file is there."""
    try:
        manifest = json.loads((package / "package.json").read_bytes())
        copy = Copy(package / manifest["bin"]["pi"], str(manifest["version"]), package)
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return copy if copy.program.is_file() else None


def _chosen(text: str, setting: str, undo: str) -> Copy:
    way_out = f"or {undo} to let pidesk install its own."
    program = Path(os.path.expanduser(text)).absolute()
    if os.path.basename(text) == text:
        program = next(programs.on_path(text), program)
    if not os.path.isfile(program):
        raise PiUnavailableError(f"{setting} is {text}, which is not a file. Point it at the pi program, {way_out}")
    if (copy := _identify(program)).supported or (copy := _identify(program, fresh=True)).supported:
        return copy
    if not programs.version_key(copy.version):
        raise PiUnavailableError(f"{setting} is {text}, which gave no pi version for --version. Check it, {way_out}")
    raise PiUnavailableError(f"pi {copy.version} is too old: pidesk needs {OLDEST_PI} or newer. Upgrade it, {way_out}")


def _identify(program: Path, *, fresh: bool = False) -> Copy:
    target = _behind_shim(program).resolve()
    if target.suffix in _SCRIPT_SUFFIXES:
        for folder in target.parents:
            if copy := copy_in(folder):
                return Copy(target, copy.version, folder)
    # A wrapper may set up things that pi needs, and a link's name may matter to its target: run it as it is.
    return Copy(program, programs.ask(program, "--version", fresh=fresh).removeprefix("v"), None)


def _behind_shim(program: Path) -> Path:
    """Skip a Windows shim, because cmd.exe would mangle pi's arguments."""
    if program.suffix.lower() not in (".cmd", ".ps1"):
        return program
    match = _SHIM_TARGET.search(program.read_text("utf-8", "replace"))
    return program.parent / match[1].replace("\\", "/") if match else program
