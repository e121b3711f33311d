"""What companion/hosting/ sends, as the types of host.py. Packages are not type-checked, so any field may be amiss."""

import json
from typing import Any, Literal

from pidesk.hosts.host import Command, Content, Message, Outcome, Tool
from pidesk.models import ImageContent, TextContent
from pidesk.models.lines import Json

BUILTIN = "builtin:"
"""How the origin of each of pi's own tools and extensions begins."""
_KINDS: dict[str, Literal["command", "template", "skill"]] = {"prompt": "template", "skill": "skill"}
_DELIVERIES: dict[str, Literal["steer", "follow_up", "next_turn"]] = {"followUp": "follow_up", "nextTurn": "next_turn"}


def tool_of(record: Json) -> Tool:
    return Tool(
        name=record["name"],
        label=str(record.get("label") or record["name"]),
        description=str(record.get("description") or ""),
        parameters=record.get("parameters") or {"type": "object"},
        output_schema=record.get("outputSchema"),
        annotations=record.get("annotations"),
    )


def command_of(record: Json) -> Command:
    kind = _KINDS.get(record["source"], "command")
    path = "" if kind == "command" else record.get("path") or ""
    return Command(record["name"], str(record.get("description") or ""), kind, path)


def outcome_of(record: Json) -> Outcome:
    return Outcome(content_of(record.get("content")), record.get("structured"), bool(record.get("isError")))


def message_of(record: Json) -> Message:
    delivery = _DELIVERIES.get(str(record.get("deliverAs")), "steer")
    starts_turn = record["fromUser"] or (bool(record.get("triggerTurn")) and delivery != "next_turn")
    return Message(content_of(record["content"]), record["fromUser"], delivery, starts_turn)


def content_of(blocks: Any) -> Content:
    return [_block(block) for block in (blocks if isinstance(blocks, list) else [blocks]) if block is not None]


def _block(block: Any) -> TextContent | ImageContent:
    match block:
        case {"type": "text", "text": str(text)} | str(text):
            return TextContent(text=text)
        case {"type": "image", "data": str(data), "mimeType": str(mime_type)}:
            return ImageContent(data=data, mime_type=mime_type)
    return TextContent(text=json.dumps(block, ensure_ascii=False))
