"""lan.db: people, messages and transfers."""

from pathlib import Path

from pidesk.lan import mailbox, people, transfer_records
from pidesk.store.state import State

# Append only: the number of those applied is the file's version.
_MIGRATIONS = [";\n".join([people.SCHEMA, mailbox.SCHEMA, transfer_records.SCHEMA])]


def open_database(folder: Path) -> State:
    return State(folder, "lan.db", _MIGRATIONS)
