"""Python files that define extensions, loaded again when they are saved."""

import hashlib
import os
import re
import sys
import threading
import traceback
from collections.abc import Collection, Iterable
from pathlib import Path
from types import ModuleType

from pidesk.errors import ExtensionError
from pidesk.extensions.extension import Extension
from pidesk.extensions.host import check_names


class ExtensionFiles:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.extensions: list[Extension] = []
        """Replaced, never changed, so whoever holds the list can tell that it is old."""
        self._sources: dict[Path, bytes | None] = dict.fromkeys(path.absolute() for path in paths)
        self._loaded: dict[Path, list[Extension]] = {}
        self._refreshing = threading.Lock()
        self.refresh()

    @property
    def paths(self) -> list[Path]:
        return list(self._sources)

    def refresh(self) -> None:
        """Load what changed. A file that fails raises, until it is saved in a state that loads. Blocking."""
        with self._refreshing:
            self._refresh()

    def _refresh(self) -> None:
        for path, known in self._sources.items():
            try:
                source = path.read_bytes()
            except OSError as error:
                raise ExtensionError(f"Cannot read the extension {path}: {error.strerror}.") from error
            if source != known:
                loaded = self._loaded | {path: _load(path, source)}
                extensions = [extension for found in loaded.values() for extension in found]
                check_names(extensions)
                self._sources[path], self._loaded, self.extensions = source, loaded, extensions


class GivenExtensions:
    """Extensions as a user names them: Python files, and whatever pi's `-e` takes."""

    def __init__(self, names: Collection[str]) -> None:
        self.files = ExtensionFiles(Path(name).expanduser() for name in names if name.endswith(".py"))
        self.arguments = [word for name in names if not name.endswith(".py") for word in ("-e", source_of(name))]


def source_of(name: str) -> str:
    """pi would look for a relative path in the project, not where the user stands."""
    if os.path.exists(path := os.path.abspath(os.path.expanduser(name))):
        return path
    if not re.match(r"\w{2,}[:@]", name):
        raise ExtensionError(f"The extension {path} does not exist. Give a path, or a source such as npm:NAME.")
    return name


def _load(path: Path, source: bytes) -> list[Extension]:
    """Not by import, whose cache misses a second save within the same second."""
    module = ModuleType(f"pidesk_extension_{hashlib.sha256(bytes(path)).hexdigest()[:8]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # Last, so that a neighbour cannot stand in for a module of ours.
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        where = f"{path}, line {lines[-1]}" if lines else path
        raise ExtensionError(f"Cannot load the extension {where}: {type(error).__name__}: {error}") from error
    found = [*{id(value): value for value in vars(module).values() if isinstance(value, Extension)}.values()]
    if not found:
        raise ExtensionError(f"{path} defines no Extension. Add `ext = pidesk.Extension()` at its top level.")
    return found
