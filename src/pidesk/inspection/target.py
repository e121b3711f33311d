"""From what the user named to an extension on disk."""

import os
import re
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from pidesk.errors import ExtensionError
from pidesk.runtime import ensure_node

# A name in the registry and nothing else: npm would run the `prepare` script of a git address.
NPM_PACKAGE = re.compile(r"(?P<name>(?:@\w[\w.-]*/)?\w[\w.-]*)(?:@[\w^~<>=*][\w^~<>=*.+ -]*)?", re.ASCII)
_FILE_SUFFIXES = (".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".py", ".tgz")
_NPM_SECONDS = 600


def fetch(target: str, prefix: Path, progress: Callable[[str], None]) -> Path:
    """The file or folder of that name, else the npm package, which is installed under `prefix`."""
    if not target.startswith("npm:"):
        path = os.path.abspath(os.path.expanduser(target))
        if target and os.path.exists(path):
            return Path(path)
        if target.endswith(_FILE_SUFFIXES) or not NPM_PACKAGE.fullmatch(target):
            raise ExtensionError(f"The extension {target!r} does not exist. Give a file, a folder, or npm:NAME.")
    if not (package := NPM_PACKAGE.fullmatch(target.removeprefix("npm:"))):
        raise ExtensionError(f"{target!r} names no npm package. Give npm:NAME or npm:NAME@VERSION.")
    progress(f"Installing {package[0]} from npm, without its scripts")
    install_packages([package[0]], prefix, progress)
    return prefix / "node_modules" / package["name"]


def install_packages(packages: Sequence[str], prefix: Path, progress: Callable[[str], None] | None = None) -> None:
    """As pi does it, without peers, since pi supplies its own modules; but no script runs."""
    node = ensure_node(progress)
    failure = f"Could not install {', '.join(packages)} from npm. Check the name and the network."
    try:
        node.install(prefix, "--legacy-peer-deps", *packages, seconds=_NPM_SECONDS).check_returncode()
    except subprocess.CalledProcessError as error:
        raise ExtensionError("\n".join([failure, *error.stderr.splitlines()[:3]])) from error
    except subprocess.TimeoutExpired as error:
        raise ExtensionError(f"{failure} npm did not finish in {_NPM_SECONDS // 60} minutes.") from error
