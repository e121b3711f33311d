"""Find a Node that is new enough for pi, and the npm that belongs to it."""

import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pidesk.runtime import programs, slots

OLDEST_NODE = "22.19.0"
NODE_SLOT = "node"
NPM_OPTIONS = (
    *("--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"),
    # npm's own retries wait for over a minute before they admit that there is no network.
    *("--fetch-retry-mintimeout=1000", "--fetch-retry-maxtimeout=3000"),
)


@dataclass(frozen=True)
class Node:
    path: Path

    @property
    def npm(self) -> tuple[str, ...]:
        """The command that runs npm on this Node; empty where Node came without it."""
        folder = self.path.parent
        for root in (folder / "node_modules", folder.parent / "lib/node_modules", folder.parent / "share/nodejs"):
            if (script := root / "npm/bin/npm-cli.js").is_file():
                return (str(self.path), str(script))
        if (script := (folder / "npm").resolve()).suffix == ".js":
            return (str(self.path), str(script))
        return ()

    def install(self, prefix: Path, *arguments: str, seconds: float) -> "subprocess.CompletedProcess[str]":
        """`npm install` into a folder of its own, running no script. Raises `subprocess.TimeoutExpired`."""
        prefix.mkdir(parents=True, exist_ok=True)
        (prefix / "package.json").write_text('{"private": true}', "utf-8")
        return subprocess.run(
            [*self.npm, "install", *NPM_OPTIONS, "--global=false", "--prefix", str(prefix), *arguments],
            cwd=prefix,
            env=self.environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
        )

    def environment(self) -> dict[str, str]:
        """For npm and what it starts, which look Node up on PATH. Not for pi: this shadows the user's Node."""
        return {**programs.users_environment(), "PATH": os.pathsep.join([str(self.path.parent), *os.get_exec_path()])}


def node_in(prefix: Path) -> Path:
    return prefix / ("node.exe" if sys.platform == "win32" else "bin/node")


def our_tools() -> tuple[Path, ...]:
    """The folders that hold the Node, npm, rg and fd that pidesk installed."""
    if (prefix := slots.current(NODE_SLOT)) is None:
        return ()
    return (prefix, prefix / "bin", prefix / "Library/bin") if sys.platform == "win32" else (prefix / "bin",)


def find_node(*, with_npm: bool = False) -> Node | None:
    """The user's Node if it is new enough, else ours."""
    return next((node for node in _usable_nodes() if not with_npm or node.npm), None)


def _usable_nodes() -> Iterator[Node]:
    for program in programs.on_path("node"):
        # A version manager's shim picks a Node by working directory, so keep the binary that it starts.
        version, _, path = programs.ask(program, "-p", "process.version+' '+process.execPath").partition(" ")
        if programs.version_key(version) >= programs.version_key(OLDEST_NODE) and os.path.isfile(path):
            yield Node(Path(path))
    if (prefix := slots.current(NODE_SLOT)) and node_in(prefix).is_file():
        yield Node(node_in(prefix))
