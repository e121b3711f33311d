"""Names that were given in the page, and that pi has yet to write into the sessions' files."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from pidesk.history.summary import Summary

_QUERY = """SELECT key, json_extract(value, '$.name') AS name, coalesce(json_extract(value, '$.replaces'), '')
FROM records WHERE shelf = 'marks' AND json_valid(value) AND name != ''"""


class GivenNames:
    """This only reads, and a state.db that is missing or unreadable has none."""

    def __init__(self, state_dir: Path) -> None:
        self._names: dict[str, tuple[str, str]] = {}
        address = f"{(state_dir / 'state.db').absolute().as_uri()}?mode=ro"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
            self._names = {handle: (name, replaces) for handle, name, replaces in database.execute(_QUERY)}

    def apply_all(self, sessions: dict[str, Summary]) -> list[Summary]:
        renamed = {handle: self.apply(handle, sessions[handle]) for handle in self._names if handle in sessions}
        return list((sessions | renamed).values())

    def apply(self, handle: str, summary: Summary) -> Summary:
        """A mark notes the time and the name that it replaces. If the file has another name by now, that one wins."""
        if (given := self._names.get(handle)) and given[1].partition(" ")[2] == summary.name:
            return replace(summary, name=given[0])
        return summary
