"""The folders in which pi keeps sessions, resolved as pi resolves them."""

import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from pidesk.folders import agent_dir
from pidesk.store.objects import read_object

PATH_CODEC = sys.getfilesystemencoding(), sys.getfilesystemencodeerrors()
"""The caches hold paths as bytes. For a whole table, `decode` with these is far quicker than `os.fsdecode`."""
Stamps = Mapping[str, tuple[int, int]]
"""Size and modification time by path."""


def default_root(env: Mapping[str, str]) -> Path:
    """Holds one folder a project. Every other place holds session files directly."""
    return agent_dir(env) / "sessions"


def project_folder(root: Path, cwd: Path) -> Path:
    return root / "--{}--".format(re.sub(r"[/\\:]", "-", re.sub(r"^[/\\]", "", str(cwd))))


def custom_folders(env: Mapping[str, str], projects: Iterable[str]) -> set[Path]:
    """Where the environment and the settings send sessions. A relative path names one folder in each project."""
    shared = [env.get("PI_CODING_AGENT_SESSION_DIR"), read_object(agent_dir(env) / "settings.json").get("sessionDir")]
    trusted = read_object(agent_dir(env) / "trust.json")
    return {
        Path(os.path.abspath(os.path.join(project, os.path.expanduser(setting))))
        for project in {*projects, *trusted}
        for setting in (*shared, read_object(Path(project, ".pi", "settings.json")).get("sessionDir"))
        if isinstance(setting, str) and setting and "\0" not in project + setting
    }


def session_files(folder: Path | str, depth: int = 0) -> dict[str, tuple[int, int]]:
    """With their stamps. An append leaves no trace on the folder, so each file has to be asked."""
    files, prefix = {}, os.path.join(folder, "")
    with suppress(OSError), ExitStack() as stack:
        place: Path | str | int = folder
        if sys.platform != "win32":  # Through a descriptor, the folder's path is not walked again for each file.
            stack.callback(os.close, place := os.open(folder, os.O_RDONLY | os.O_DIRECTORY))
        for entry in stack.enter_context(os.scandir(place)):
            try:
                if entry.name.endswith(".jsonl") and entry.is_file():
                    stat = entry.stat()
                    files[prefix + entry.name] = stat.st_size, stat.st_mtime_ns
                elif depth and entry.is_dir():
                    files |= session_files(prefix + entry.name, depth - 1)
            except OSError:
                continue
    return files
