"""What travels over a page's one WebSocket, at /api/socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from pidesk.screens.board import ScreenChange
from pidesk.server.file_frames import FileFrame, FileRequest
from pidesk.server.lan_frames import LanNews, WatchLan
from pidesk.server.notify_frames import Looking, News
from pidesk.server.screens import ScreenFrame
from pidesk.server.terminal_frames import TerminalFrame, TerminalRequest
from pidesk.sessions.guests import GuestView, Need
from pidesk.sessions.rows import ListView, SessionRow
from pidesk.sessions.views import Page, Problem, SessionState
from pidesk.transcript.items import Operation, View

Handle = Annotated[str, Field(min_length=1, max_length=200)]
"""A session's id, or `new~` and random characters that the page picks for a session yet to begin."""


class Hello(View):
    """The first frame of every connection."""

    type: Literal["hello"] = "hello"
    build: str
    """A page of another build replaces itself."""
    demo: bool
    outside: bool
    """This page came through the tunnel."""
    installing: bool
    """Node or pi is still being installed."""


class Beat(View):
    """Sent after a second of silence, so that the page can tell a quiet server from a dead one."""

    type: Literal["beat"] = "beat"


class Listing(ListView):
    """The first sessions that match. Sent again whenever they change."""

    type: Literal["listing"] = "listing"
    token: str


class ListingChanges(View):
    """The answer to a `browse` whose `since` the server still knows."""

    type: Literal["listing_changes"] = "listing_changes"
    rows: list[int | SessionRow]
    """A number stands for the row at that place in the list which the page holds."""
    rest: Listing
    """All but the rows."""


class Window(Page):
    """The end of the watched conversation. It replaces all that the page holds of it."""

    type: Literal["window"] = "window"
    handle: str
    token: str
    """With it, a later connection can go on where this one ended."""
    number: int
    state: SessionState


class Changes(View):
    """What happened since the frame before. The next comes only once this one is acknowledged."""

    type: Literal["changes"] = "changes"
    handle: str
    number: int
    operations: list[Operation]
    screens: list[ScreenChange]
    """After each `watch`, they start from none."""
    state: SessionState | None


class Unavailable(View):
    type: Literal["unavailable"] = "unavailable"
    handle: str
    problem: Problem


class Needs(View):
    """All that waits for the user, in any session, oldest first. Sent again whenever it changes."""

    type: Literal["needs"] = "needs"
    needs: list[Need]
    guests: list[GuestView]
    """The other agents whose packages have status text."""


class Showing(BaseModel):
    """The needs that a person can see in this window now. One that no window shows for long is denied."""

    type: Literal["showing"]
    ids: list[str] = Field(max_length=10_000)


class Since(BaseModel):
    """The token of the page's last `window`, and the number of the last frame that it applied."""

    token: str = Field(max_length=100)
    number: int


class Watch(BaseModel):
    """Follow this conversation in place of the one before."""

    type: Literal["watch"]
    handle: Handle
    since: Since | None = None


class Browse(BaseModel):
    """Follow the list of sessions, narrowed to those whose title or folder has every word of `query`."""

    type: Literal["browse"]
    query: str = Field("", max_length=500)
    limit: int = Field(ge=1, le=1_000_000)
    archive: bool = False
    """Show the archived sessions in place of the others."""
    since: str | None = Field(None, max_length=100)
    """The token of the list that the page holds. Only for a connection's first `browse`."""


class Acknowledge(BaseModel):
    """The page has drawn the `window` or `changes` frame with this number."""

    type: Literal["acknowledge"]
    number: int


ServerFrame = Annotated[
    Hello
    | Beat
    | Listing
    | ListingChanges
    | Window
    | Changes
    | Unavailable
    | Needs
    | TerminalFrame
    | FileFrame
    | News
    | LanNews,
    Field(discriminator="type"),
]
PageFrame = Annotated[
    Watch | Browse | Acknowledge | Showing | ScreenFrame | TerminalRequest | FileRequest | Looking | WatchLan,
    Field(discriminator="type"),
]
