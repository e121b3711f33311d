"""What the page is told of the configured servers. No value of mcp.json's `env`, `headers` or `oauth` is in it."""

from typing import Literal

from pidesk.manage.mcp.config import Scope
from pidesk.transcript.items import View

ServerState = Literal["unchecked", "connected", "needs_auth", "failed", "disabled", "untrusted", "replaced", "invalid"]


class McpVariable(View):
    name: str
    source: Literal["environment", "kept", "missing"]


class McpServer(View):
    name: str
    scope: Scope
    file: str
    target: str
    description: str
    enabled: bool
    overridden: bool
    """This project's file has a say in `enabled` and `exposure`."""
    exposure: str
    state: ServerState
    error: str
    tools: list[str]
    sets: list[str]
    """The names of its environment variables or headers."""
    variables: list[McpVariable]
    oauth: bool
    signed_in: bool
    provider: str
    """Whose credential it is sent, in place of a sign-in of its own."""


class McpServers(View):
    servers: list[McpServer]
    trusted: bool
    problems: list[str]
