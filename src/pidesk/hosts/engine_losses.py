"""Words for what the packages use and this host cannot carry, as in carrying.py. Each loss is worded once."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pidesk.client.names import short_name
from pidesk.extensions.channel import COMPANION
from pidesk.hosts import carrying
from pidesk.hosts.engine_records import BUILTIN
from pidesk.models.lines import Json


class Losses:
    def __init__(self, host_name: str) -> None:
        self._host = host_name.lower()
        self._said: set[str] = set()

    def to_watch(self, ui_methods: Iterable[str]) -> list[str]:
        """Not `setStatus`, for which the host itself answers."""
        return [method for method in ui_methods if method != "setStatus" and self._words(f"ui.{method}")]

    def of_call(self, name: str) -> str | None:
        words = self._words(name)
        return words if words and self._is_new(words) else None

    def of_registered(self, extensions: Iterable[Json]) -> Iterator[str]:
        """A line for each extension that has handlers or renderers which this host never calls."""
        for extension in extensions:
            path = extension["path"]
            if BUILTIN in path or Path(path).resolve().is_relative_to(COMPANION.parent.resolve()):
                continue
            registered = (name for name, found in extension["registered"].items() if found)
            names = [f"pi.{name}" if name.startswith("register") else name for name in registered]
            if lost := [name for name in (*map(carrying.event, extension["events"]), *names) if self._words(name)]:
                words = f"{carrying.HOSTS[self._host]} cannot carry these of {short_name(path)}: {', '.join(lost)}."
                if self._is_new(words):
                    yield words

    def _words(self, name: str) -> str | None:
        return carrying.cannot_carry(self._host, name) if self._host in carrying.HOSTS else None

    def _is_new(self, words: str) -> bool:
        new = words not in self._said
        self._said.add(words)
        return new
