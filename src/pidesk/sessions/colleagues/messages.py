"""Messages and groups, as the page, the shell and the agent see them."""

from typing import Literal

from pidesk.transcript.items import View

Progress = Literal["waiting", "delivered", "undelivered"]
GroupEvent = Literal["created", "left"]


class LanAttachment(View):
    kind: Literal["file", "session"]
    name: str
    size: int
    sha256: str


class LanReceipt(View):
    person: str
    name: str
    state: Progress


class LanMessage(View):
    id: str
    place: int
    """Its place in this machine's history. Later messages have greater ones."""
    room: str
    author: str
    author_name: str
    mine: bool
    by_agent: bool
    text: str
    at: float
    """When it was written, in seconds since 1970."""
    attachment: LanAttachment | None = None
    event: GroupEvent | None = None
    """What the author did to the group. There is no text then."""
    state: Progress | None = None
    """Of one's own: waiting while anyone's copy waits, and delivered only if everyone's is."""
    receipts: list[LanReceipt]


class LanHistory(View):
    messages: list[LanMessage]
    """Oldest first."""
    before: int | None
    """Asks for the earlier ones, if there are any."""


class LanMember(View):
    id: str
    name: str
    me: bool
    friend: bool
    """Members who are not friends do not get each other's messages."""
    left: bool


class LanGroup(View):
    id: str
    name: str
    members: list[LanMember]
    left: bool


class LanRoom(View):
    id: str
    name: str
    group: LanGroup | None
    writable: bool
    """False for a former friend, and for a group that was left."""
    unread: int
    last: LanMessage | None
