"""New sessions that are copied from another's file, without pi."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from pidesk.history.places import project_folder
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.listing import Listing
from pidesk.sessions.surroundings import Surroundings
from pidesk.sessions.views import ProblemError

Write = Callable[[Path, Path, Path], Path]
"""Takes the original, the copy's working folder and the folder to write it in. Returns the copy. Blocking."""


async def copy_of(conversation: Conversation, around: Surroundings, cwd: Path, write: Write) -> str:
    """Returns the handle of the copy, which has the settings that a fork inherits."""
    if not (path := conversation.reading.path):
        raise ProblemError("no_entry")
    try:
        made = await asyncio.to_thread(write, path, cwd, folder_for_copy(around.listing, path, cwd))
    except OSError as error:
        raise ProblemError("bad_file", path.name, f"It could not be copied: {error}") from error
    handle = await listed(around.listing, made)
    await around.kept.put(handle, conversation.kept.inherited())
    return handle


def folder_for_copy(listing: Listing, original: Path, cwd: Path) -> Path:
    """pi's own folder has one for each project. Any other place holds its sessions side by side."""
    return project_folder(listing.root, cwd) if listing.root in original.parents else original.parent


async def listed(listing: Listing, made: Path) -> str:
    """The handle of a file that has just been written."""
    await listing.refresh({str(made)})
    if not (handle := listing.handle_of(made)):
        raise ProblemError("unreadable_file", made)
    return handle
