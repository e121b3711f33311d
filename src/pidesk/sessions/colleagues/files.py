"""Files and sessions on their way, as the page and the CLI draw them."""

from typing import Literal

from pidesk.transcript.items import View

TransferState = Literal[
    "waiting",  # for the other side to be reachable, or for its turn
    "moving",
    "paused",  # one side has paused files
    "no_space",  # the receiver's disk would be too full; it starts when there is room
    "done",
    "cancelled",
    "corrupt",  # it did not match its SHA-256, three times over
    "gone",  # the sender's file was changed or removed before it had arrived
]


class LanProgress(View):
    person: str
    state: TransferState
    moved: int
    """Bytes."""


class LanTransfer(View):
    message: str
    """The id of the message that announced it."""
    kind: Literal["file", "session"]
    incoming: bool
    name: str
    size: int
    state: TransferState
    """With several receivers, that of the one who is most active."""
    moved: int
    people: list[LanProgress]
    """The sender of what comes in; each receiver of what goes out."""
    path: str | None
    """Where the whole file is on this machine. Only then can it be downloaded or read."""
    image: bool
    """Its download can be shown in an `img`."""


class LanSessionPreview(View):
    """A copy of a session's current branch as it stood. Exactly this is sent."""

    id: str
    """For reading the copy, like a received session by its message's id, and for sending it."""
    title: str
    folder: str
    size: int
    prompts: int
    tool_calls: int
    images: int
    files: list[str]
    """The first 200 paths that tools were given, whose content may be in it."""
