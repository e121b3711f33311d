"""The session that another was forked or copied from."""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from pidesk.errors import SessionFileError
from pidesk.history.file import header_of
from pidesk.history.summary import summarise
from pidesk.sessions.listing import Listing
from pidesk.transcript.items import View


class Origin(View):
    id: str | None
    """None when that session is gone. The title is then its file's name."""
    title: str


def origin_of(path: Path, listing: Listing) -> Origin | None:
    """Blocking."""
    header = header_of(path)
    parent = header.get("parentSession") or header.get("branchedFrom")  # The second is format version 1's.
    if not isinstance(parent, str):
        return None
    name = PureWindowsPath(parent).name  # It knows both kinds of slash.
    sessions = listing.snapshot.sessions
    # pi puts the id in the name, by which a parent is found that was moved, or imported from another machine.
    handle = listing.handle_of(Path(parent)) or name.removesuffix(".jsonl").partition("_")[2]
    if (known := sessions.get(handle)) and known.path != str(path):
        return Origin(id=handle, title=known.title)
    if Path(parent).parent == path.parent and os.path.isfile(parent):  # The first scan has not come to it yet.
        with suppress(SessionFileError):
            summary = summarise(Path(parent))
            return Origin(id=summary.id, title=summary.title)
    return Origin(id=None, title=name)
