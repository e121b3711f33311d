"""Which parts of pi's extension API each host carries. What is not in the table works as in pi.

A name is written as a package writes it: `ui.setFooter`, `pi.sendMessage`, `ctx.compact`, `on(context)`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

HOSTS = {"mcp": "An MCP host", "dsh": "DSH"}


@dataclass(frozen=True)
class Limit:
    carried: Literal["no", "partly"]
    why: str


@dataclass(frozen=True)
class Loss:
    names: list[str]
    carried: Literal["no", "partly"]
    why: str


def event(name: str) -> str:
    return f"on({name})"


def _on(events: str) -> str:
    return " ".join(map(event, events.split()))


def _no(why: str) -> Limit:
    return Limit("no", why)


def _partly(why: str) -> Limit:
    return Limit("partly", why)


_DRAWN = _no("the host draws its own interface")
_TYPED = _no("the host has its own editor and keys")
_OWN_MODEL = _no("the host talks to its model itself")
_OWN_SESSION = _no("the host keeps the conversation itself")
_NO_TURNS = _no("MCP tells a server nothing of the conversation")
_AS_TEXT = _partly("a message is drawn once, as plain text")
_WORKBENCH = _partly("it is shown in a running workbench, and declined if there is none")

# Names, the limit in an MCP host, and the limit in DSH.
_ROWS: tuple[tuple[str, Limit | None, Limit | None], ...] = (
    (
        "ui.select ui.confirm ui.input ui.editor",
        _partly("it needs elicitation or a running workbench, and is declined otherwise"),
        None,
    ),
    ("ui.custom", _WORKBENCH, _WORKBENCH),
    (
        "pi.registerProvider",
        _partly("MCP carries no models, so the host reaches these providers through `pidesk gateway`"),
        None,
    ),
    ("ui.setStatus", _DRAWN, None),
    ("pi.registerMessageRenderer", _AS_TEXT, _AS_TEXT),
    (
        "ui.setWidget ui.setHeader ui.setFooter ui.setTitle ui.setTheme ui.setToolsExpanded ui.setWorkingMessage "
        "ui.setWorkingIndicator ui.setWorkingVisible ui.setHiddenThinkingLabel "
        "pi.registerEntryRenderer pi.registerToolRenderer pi.registerMarkdownTransformer",
        _DRAWN,
        _DRAWN,
    ),
    (
        "ui.setEditorComponent ui.setEditorText ui.pasteToEditor ui.getEditorText ui.addAutocompleteProvider "
        "ui.onTerminalInput pi.registerShortcut getArgumentCompletions on(user_bash)",
        _TYPED,
        _TYPED,
    ),
    (
        "pi.sendMessage pi.sendUserMessage",
        _partly("the message comes with the call's result, and starts no turn"),
        None,
    ),
    (
        _on("tool_call"),
        _partly("it sees pi's tools, and not the host's own"),
        _partly("it can block DSH's own tools, and a rewrite of their arguments blocks the call"),
    ),
    (_on("tool_result"), _partly("it sees pi's tools, and not the host's own"), None),
    (_on("model_select"), _OWN_MODEL, None),
    (_on("before_agent_start agent_start agent_end agent_settled turn_start message_start"), _NO_TURNS, None),
    (_on("input"), _NO_TURNS, _partly("it gets the text, and no images")),
    (_on("turn_end message_end"), _NO_TURNS, _partly("it can read, and cannot change DSH's conversation")),
    (_on("agent_before_settle message_update"), _NO_TURNS, _OWN_SESSION),
    (
        _on("context context_with_system cache_warming_decision before_provider_request before_provider_headers ")
        + " "
        + _on("after_provider_response provider_stream_event thinking_level_select")
        + " pi.setModel pi.setThinkingLevel",
        _OWN_MODEL,
        _OWN_MODEL,
    ),
    (
        _on("session_before_switch session_before_fork session_before_compact session_compact ")
        + " "
        + _on("session_compact_failed session_before_tree session_tree")
        + " ctx.compact ctx.newSession ctx.fork ctx.navigateTree ctx.switchSession",
        _OWN_SESSION,
        _OWN_SESSION,
    ),
)
_LIMITS = {
    host: {name: limit for names, *limits in _ROWS if (limit := limits[column]) for name in names.split()}
    for column, host in enumerate(HOSTS)
}


def losses(host: str, names: Iterable[str]) -> list[Loss]:
    """Of these names, those that the host does not carry in full, grouped by the reason."""
    used = set(names)
    grouped: dict[Limit, list[str]] = {}
    for name, limit in _LIMITS[host].items():
        if name in used:
            grouped.setdefault(limit, []).append(name)
    return [Loss(found, limit.carried, limit.why) for limit, found in grouped.items()]


def cannot_carry(host: str, name: str) -> str | None:
    """The words for a part that the host does not carry at all. None for any other."""
    limit = _LIMITS[host].get(name)
    return f"{HOSTS[host]} cannot carry {name}: {limit.why}." if limit and limit.carried == "no" else None
