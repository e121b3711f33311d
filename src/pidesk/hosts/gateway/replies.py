"""Writes a model's answer as a chat completion: in chunks, or whole."""

import json
import secrets
import time

from pidesk.hosts.gateway.source import End, ModelError, Piece, Words
from pidesk.models.lines import Json
from pidesk.models.messages import ToolCall, Usage


class Reply:
    def __init__(self, model: str) -> None:
        self._head = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time()), "model": model}
        self._role = {"role": "assistant"}
        self._calls = 0

    def chunks(self, piece: Piece, *, with_usage: bool) -> list[Json]:
        head = self._head | {"object": "chat.completion.chunk"}
        delta: Json = dict(self._role)
        self._role = {}
        if isinstance(piece, Words):
            delta["reasoning_content" if piece.thinking else "content"] = piece.text
        elif isinstance(piece, ToolCall):
            delta["tool_calls"] = [{"index": self._calls, **_call(piece)}]
            self._calls += 1
        reason = piece.reason if isinstance(piece, End) else None
        chunks = [head | {"choices": [{"index": 0, "delta": delta, "finish_reason": reason}]}]
        if isinstance(piece, End) and with_usage:
            chunks.append(head | {"choices": [], "usage": _usage(piece.usage)})
        return chunks

    def whole(self, pieces: list[Piece]) -> Json:
        words = [piece for piece in pieces if isinstance(piece, Words)]
        end = next(piece for piece in pieces if isinstance(piece, End))
        calls = [_call(piece) for piece in pieces if isinstance(piece, ToolCall)]
        text = "".join(each.text for each in words if not each.thinking)
        message: Json = {"role": "assistant", "content": text or (None if calls else "")}
        if thought := "".join(each.text for each in words if each.thinking):
            message["reasoning_content"] = thought
        if calls:
            message["tool_calls"] = calls
        choice = {"index": 0, "message": message, "finish_reason": end.reason}
        return self._head | {"object": "chat.completion", "choices": [choice], "usage": _usage(end.usage)}


def failure(error: ModelError) -> Json:
    kind = "invalid_request_error" if error.status < 500 else "server_error"
    return {"error": {"message": str(error), "type": kind, "code": error.code}}


def _call(call: ToolCall) -> Json:
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": json.dumps(call.arguments)}}


def _usage(usage: Usage) -> Json:
    prompt = usage.input + usage.cache_read + usage.cache_write
    return {
        "prompt_tokens": prompt,
        "completion_tokens": usage.output,
        "total_tokens": prompt + usage.output,
        "prompt_tokens_details": {"cached_tokens": usage.cache_read, "cache_write_tokens": usage.cache_write},
        "completion_tokens_details": {"reasoning_tokens": usage.reasoning or 0},
    }
