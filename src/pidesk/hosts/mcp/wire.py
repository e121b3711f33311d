"""The engine's tools and outcomes in MCP's shapes, which every version of the protocol takes."""

from typing import Any

import mcp_types as types

from pidesk.hosts.host import Outcome, Tool
from pidesk.models import TextContent

_HINTS = ("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint")
_NO_STRUCTURE = "The tool ran, but gave no structured result, though it declares one. Its text is above."


def tool_of(tool: Tool) -> types.Tool:
    hints = {name: value for name in _HINTS if isinstance(value := (tool.annotations or {}).get(name), bool)}
    output = tool.output_schema
    if output is not None and _is_wrapped(tool):
        # A `$ref` starts at the root.
        shared: dict[str, Any] = {key: output[key] for key in ("$defs", "definitions") if key in output}
        output = {"properties": {"result": output}, "required": ["result"], **shared}
    return types.Tool(
        name=tool.name,
        title=tool.label or None,
        description=sendable(tool.description),
        input_schema=_object_schema(tool.parameters),
        output_schema=None if output is None else _object_schema(output),
        annotations=types.ToolAnnotations.model_validate(hints) if hints else None,
    )


def result_of(outcome: Outcome, tool: Tool | None) -> types.CallToolResult:
    result = types.CallToolResult(content=blocks_of(outcome), is_error=outcome.is_error)
    if outcome.structured is not None:
        plain = isinstance(outcome.structured, dict) and not (tool and _is_wrapped(tool))
        result.structured_content = outcome.structured if plain else {"result": outcome.structured}
    elif tool and tool.output_schema is not None and not outcome.is_error:
        # A hook that rewrites the text drops the data. Clients throw away such a result unless it is an error.
        result.content.append(types.TextContent(text=_NO_STRUCTURE))
        result.is_error = True
    return result


def blocks_of(outcome: Outcome) -> list[types.ContentBlock]:
    """An MCP server cannot write to the conversation, so a package's messages follow the result."""
    return [
        types.TextContent(text=sendable(part.text))
        if isinstance(part, TextContent)
        else types.ImageContent(data=part.data, mime_type=part.mime_type)
        for part in outcome.all_said
    ]


def sendable(text: str) -> str:
    """JavaScript can cut a text inside a character, and half of one has no UTF-8."""
    return text.encode(errors="replace").decode()


def _is_wrapped(tool: Tool) -> bool:
    """Before 2026-07-28, a structured result must be an object."""
    return tool.output_schema is not None and tool.output_schema.get("type") != "object"


def _object_schema(schema: dict[str, Any]) -> dict[str, Any]:
    """Clients refuse the whole list for one schema without `type`, or with a bare truth value as a property."""
    schema = {**schema, "type": "object"}
    if isinstance(properties := schema.get("properties"), dict):
        schema["properties"] = {
            name: {} if each is True else {"not": {}} if each is False else each for name, each in properties.items()
        }
    return schema
