"""What passes between the engine and the agent that hosts pi's packages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pidesk.client.dialogs import Answer
from pidesk.models import ImageContent, TextContent
from pidesk.models.dialogs import Dialog

Content = list[TextContent | ImageContent]


@dataclass(frozen=True)
class Setup:
    """How the engine's pi starts."""

    cwd: Path
    state_dir: Path
    host_name: str = "mcp"
    extensions: Sequence[str] | None = None
    """None is the user's installed packages. Otherwise these alone."""
    builtin_tools: bool = False
    session: str | None = None
    """A name under which the packages' state is kept, in a real pi session, from one start to the next."""
    env: Mapping[str, str] = field(default_factory=dict)
    args: Sequence[str] = ()


@dataclass(frozen=True)
class Tool:
    name: str
    label: str
    description: str
    parameters: dict[str, Any]
    output_schema: dict[str, Any] | None = None
    annotations: dict[str, Any] | None = None


@dataclass(frozen=True)
class Command:
    name: str
    description: str
    kind: Literal["command", "template", "skill"]
    path: str = ""
    """Of a template's or skill's file."""


@dataclass(frozen=True)
class Message:
    """What a package gave to `sendMessage` or `sendUserMessage`."""

    content: Content
    from_user: bool
    delivery: Literal["steer", "follow_up", "next_turn"]
    starts_turn: bool


@dataclass
class Outcome:
    """Of a tool or a command."""

    content: Content = field(default_factory=list)
    structured: Any = None
    is_error: bool = False
    messages: list[Message] = field(default_factory=list)
    """Those of the call that the host did not take through `deliver`."""
    remarks: list[str] = field(default_factory=list)
    """For the caller to read: the package's notices, declined dialogs, and what this host cannot carry."""

    @property
    def all_said(self) -> Content:
        """For a host that takes only a result: the messages and remarks follow the content."""
        told = (part for message in self.messages for part in message.content)
        return [*self.content, *told, *(TextContent(text=remark) for remark in self.remarks)]


class CannotCarryError(Exception):
    """The host has no way to do this."""


class Host:
    """The other agent, as the engine sees it. A host overrides what it can carry."""

    def offer_changed(self) -> None:
        """The tools or the commands are no longer as last listed."""

    async def ask(self, dialog: Dialog) -> Answer:
        raise CannotCarryError

    async def deliver(self, message: Message) -> None:
        raise CannotCarryError

    def show_status(self, key: str, text: str | None) -> None:
        raise CannotCarryError

    def report(self, text: str) -> None:
        """A notice or a loss that belongs to no open call."""
