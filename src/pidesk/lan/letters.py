"""What one office says to another about messages. Decoding holds a peer to the limits written here."""

import hashlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from pidesk.lan.identity import NAME_LENGTH
from pidesk.sessions.colleagues.messages import GroupEvent

KIND = "messages"
MOST_BYTES = 32 * 1024
MOST_MEMBERS = 16
LONGEST_GROUP_NAME = NAME_LENGTH
ID_PATTERN = r"\A[0-9a-z_-]{1,64}\Z"
"""Safe as a file's name too, also where case does not count."""

MessageId = Annotated[str, Meta(pattern=ID_PATTERN)]


class Attachment(Struct, frozen=True):
    kind: Literal["file", "session"]
    name: Annotated[str, Meta(min_length=1, max_length=1024)]
    size: Annotated[int, Meta(ge=0, le=2**53)]
    sha256: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class Member(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"\A[!-~]{1,128}\Z")]
    name: Annotated[str, Meta(max_length=200)]
    """What the founder called them, for members who have not met them."""


class Charter(Struct, frozen=True):
    """A group. Its id is made from all of this, so members cannot disagree on it, and none can change it."""

    salt: MessageId
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_GROUP_NAME)]
    members: Annotated[tuple[Member, ...], Meta(min_length=2, max_length=MOST_MEMBERS)]

    def __post_init__(self) -> None:
        if len(set(self.ids)) < len(self.members):
            raise ValueError("a member is named twice")

    @property
    def ids(self) -> list[str]:
        return [member.id for member in self.members]

    @property
    def room(self) -> str:
        return "group-" + hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:32]


class Letter(Struct, frozen=True, tag="letter"):
    """It names no author: that is whoever's key is at the other end."""

    id: MessageId
    text: str
    at: Annotated[float, Meta(ge=0, le=1e11)]
    by_agent: bool = False
    attachment: Attachment | None = None
    group: Charter | None = None
    """In every letter, so that it does not matter which member is heard first."""
    event: GroupEvent | None = None

    def __post_init__(self) -> None:
        if len(self.text.encode()) > MOST_BYTES:
            raise ValueError("the text is too long")
        if self.event and (self.text or self.attachment or not self.group):
            raise ValueError("an event has a group and nothing else")


class Enquiry(Struct, frozen=True, tag="enquiry"):
    """Asks after a letter that is no longer sent, since it may have been only its receipt that was lost."""

    id: MessageId


Outcome = Literal["stored", "absent", "later", "left"]
"""`absent` is final. `later` asks to be tried again. `left` says that the receiver has left the group."""


class Receipt(Struct, frozen=True):
    outcome: Outcome
