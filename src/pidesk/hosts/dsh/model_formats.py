"""Model calls between DSH's vocabulary and pi's, both ways. Images are inline: the plugin stores and reads them."""

import json
import uuid
from typing import Any

from pidesk.hosts.gateway.source import End, ModelError, Piece, Prompt, Turn, Words
from pidesk.models.crowding import parse_counted
from pidesk.models.lines import Json
from pidesk.models.messages import (
    AssistantMessage,
    ImageContent,
    TextContent,
    ThinkingContent,
    ToolCall,
    ToolResultMessage,
    Usage,
    UserMessage,
)

_REASONS: dict[str, Any] = {"stop": "stop", "tool-calls": "tool_calls", "max-tokens": "length"}
_KINDS = {reason: kind for kind, reason in _REASONS.items()}
_USAGE = {
    "inputTokens": "input",
    "outputTokens": "output",
    "cacheReadTokens": "cache_read",
    "cacheWriteTokens": "cache_write",
    "reasoningTokens": "reasoning",
}
# Each side decides by these whether to try again.
_STATUSES = {"AUTH": 401, "RATE_LIMIT": 429, "SERVER": 502, "TRANSPORT": 502, "TIMEOUT": 504, "EMPTY_RESPONSE": 502}
_OVERFLOW = "CONTEXT_WINDOW_EXCEEDED"


def to_request(prompt: Prompt, route: Json) -> Json:
    """`route` names DSH's provider and model, and may set defaults."""
    given = {"system": prompt.system, "tools": prompt.tools, "maxTokens": prompt.max_tokens}
    request = route | {key: value for key, value in given.items() if value}
    if prompt.temperature is not None:
        request["temperature"] = prompt.temperature
    return request | {"messages": [_to_message(turn, route) for turn in prompt.messages]}


def _to_message(turn: Turn, route: Json) -> Json:
    content = [_to_block(block) for block in turn.content]
    role, source = "user", {"kind": "plugin", "plugin": "pidesk"}
    if isinstance(turn, AssistantMessage):
        role, source = "assistant", {"kind": "model", "provider": route["provider"], "model": route["model"]}
    elif isinstance(turn, ToolResultMessage):
        source = {"kind": "tool", "callId": turn.tool_call_id}
        content = [{"type": "tool-result", "toolCallId": turn.tool_call_id, "content": content}]
    return {"id": str(uuid.uuid4()), "role": role, "content": content, "source": source}


def _to_block(block: Any) -> Json:
    if isinstance(block, ToolCall):
        return {"type": "tool-call", "id": block.id, "name": block.name, "arguments": json.dumps(block.arguments)}
    if isinstance(block, ImageContent):
        return {"type": "image", "data": block.data, "mediaType": block.mime_type}
    if isinstance(block, ThinkingContent):
        return {"type": "reasoning", "text": block.thinking}
    return {"type": "text", "text": block.text}


def from_request(request: Json) -> Prompt:
    if request.get("stop"):
        raise ModelError(400, "pi's providers take no stop sequences. Remove them from the request.")
    prompt = Prompt(
        request["model"],
        system=request.get("system") or "",
        tools=request.get("tools") or [],
        temperature=request.get("temperature"),
        max_tokens=request.get("maxTokens"),
        effort=request.get("reasoningEffort"),
    )
    names: dict[str, str] = {}
    for message in request["messages"]:
        content = _from_blocks(message["content"])
        if message["role"] == "assistant":
            calls = {block.id: block.name for block in content if isinstance(block, ToolCall)}
            names |= calls
            prompt.messages.append(AssistantMessage(content=content, stop_reason="toolUse" if calls else "stop"))
            continue
        prompt.messages += [
            ToolResultMessage(
                content=_from_blocks(block["content"]),
                tool_call_id=block["toolCallId"],
                tool_name=names.get(block["toolCallId"], ""),
                is_error=block.get("isError", False),
            )
            for block in message["content"]
            if block["type"] == "tool-result"
        ]
        if content:
            prompt.messages.append(UserMessage(content=content))
    return prompt


def _from_blocks(blocks: list[Json]) -> list[Any]:
    content: list[Any] = []
    for block in blocks:
        if block["type"] == "text":
            content.append(TextContent(text=block["text"]))
        elif block["type"] == "reasoning":
            content.append(ThinkingContent(thinking=block["text"]))
        elif block["type"] == "image":
            content.append(ImageContent(data=block["data"], mime_type=block["mediaType"]))
        elif block["type"] == "tool-call":
            content.append(_from_call(block))
    return content


def _from_call(block: Json) -> ToolCall:
    try:
        return ToolCall(id=block["id"], name=block["name"], arguments=parse_counted(block["arguments"]))
    except ValueError:  # The tool's own check then tells the model what is missing.
        return ToolCall(id=block["id"], name=block["name"])


class ChunkReader:
    """DSH's stream as pieces."""

    def __init__(self) -> None:
        self._usage = Usage()
        self._streamed: set[int] = set()
        self._calls: list[ToolCall] = []

    def read(self, chunk: Json) -> list[Piece]:
        kind = chunk["type"]
        if kind in ("text-delta", "reasoning-delta"):
            self._streamed.add(chunk["index"])
            return [Words(chunk["text"], thinking=kind == "reasoning-delta")]
        if kind == "block-end":
            block = chunk["block"]
            if block["type"] == "tool-call":
                self._calls.append(_from_call(block))
            elif block["type"] in ("text", "reasoning") and chunk["index"] not in self._streamed:
                return [Words(block["text"], thinking=block["type"] == "reasoning")]
        elif kind == "usage":
            self._usage = Usage(**{ours: chunk["usage"].get(theirs, 0) for theirs, ours in _USAGE.items()})
        elif kind == "finish":
            if failure := chunk["reason"].get("failure"):
                # pi knows an overflow by these words, and then compacts.
                words = " (context_length_exceeded)" if failure["code"] == _OVERFLOW else ""
                status = failure.get("status") or _STATUSES.get(failure["code"], 400)
                raise ModelError(status, failure["message"] + words, failure["code"])
            reason = _REASONS.get(chunk["reason"]["kind"], "stop")
            # At the limit, a call may have been cut off.
            return [*(self._calls if reason != "length" else []), End(reason, self._usage)]
        return []


class ChunkWriter:
    """Pieces as DSH's stream."""

    def __init__(self) -> None:
        self._index = -1
        self._open: str | None = None
        self._texts: list[str] = []

    def write(self, piece: Piece) -> list[Json]:
        if isinstance(piece, Words):
            kind = "reasoning" if piece.thinking else "text"
            chunks = [] if kind == self._open else [*self._close(), self._start(kind)]
            self._open = kind
            self._texts.append(piece.text)
            return [*chunks, {"type": f"{kind}-delta", "index": self._index, "text": piece.text}]
        if isinstance(piece, ToolCall):
            chunks, block = [*self._close(), self._start("tool-call")], _to_block(piece)
            delta = {"id": piece.id, "name": piece.name, "argumentsDelta": block["arguments"]}
            return [
                *chunks,
                {"type": "tool-call-delta", "index": self._index, **delta},
                {"type": "block-end", "index": self._index, "block": block},
            ]
        usage = {theirs: getattr(piece.usage, ours) or 0 for theirs, ours in _USAGE.items()}
        finish = {"type": "finish", "reason": {"kind": _KINDS[piece.reason]}}
        return [*self._close(), {"type": "usage", "usage": usage}, finish]

    def _start(self, kind: str) -> Json:
        self._index += 1
        return {"type": "block-start", "index": self._index, "blockType": kind}

    def _close(self) -> list[Json]:
        block = {"type": self._open, "text": "".join(self._texts)}
        self._open, self._texts = None, []
        return [{"type": "block-end", "index": self._index, "block": block}] if block["type"] else []


def to_failure(error: ModelError) -> Json:
    codes = {401: "AUTH", 403: "AUTH", 429: "RATE_LIMIT"}
    code = codes.get(error.status, "SERVER" if error.status >= 500 else "INVALID_REQUEST")
    if error.code == "context_length_exceeded":
        code = _OVERFLOW
    failure = {"message": str(error), "code": code, "status": error.status}
    return {"type": "finish", "reason": {"kind": "error", "failure": failure}}
