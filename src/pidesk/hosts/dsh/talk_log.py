"""The events of DSH's session log, read as pi's messages and turns."""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Any

from pidesk.hosts.conversation import Script
from pidesk.hosts.dsh.talk_calls import as_pi_call
from pidesk.models.crowding import parse_counted
from pidesk.models.lines import Json

PLUGIN = "pidesk"
"""The source of the packages' own messages, which pi's session has already."""

_TOKENS = {name: f"{name}Tokens" for name in ("input", "output", "cacheRead", "cacheWrite")}


class Log:
    def __init__(self, cwd: Path) -> None:
        self.script = Script()
        self._cwd = cwd
        self._calls: dict[str, tuple[Json, bool]] = {}
        """The open ones, each with whether it is of a package's tool."""
        self._aborted = False

    def read(self, event: Json, ours: Container[str], live: bool) -> None:
        """`ours` has the ids of the calls that the engine records itself. The past causes no events."""
        script, data = self.script, event.get("data") or {}
        if event.get("surfaceOp", "append") != "append":
            return  # A compaction rewrites what DSH's model sees, and not what was said.
        if read := self._message(event["type"], data, ours):
            stamp = {"timestamp": event["time"], "hostPlace": event["seq"]}
            whole, kept = read
            if live:
                if whole["role"] == "toolResult" and kept:
                    about = {key: whole[key] for key in ("toolCallId", "toolName", "isError")}
                    script.emit("tool_execution_end", result={"content": whole["content"]}, **about)
                script.say(whole | stamp)
            if kept:
                script.keep(kept | stamp)
        elif live:
            self._boundary(event["type"], data)

    def _boundary(self, kind: str, data: Json) -> None:
        script = self.script
        match kind:
            case "step/start":
                script.start_turn()
            case "tool/call":
                call, is_ours = self._calls.get(data["callId"], ({}, True))
                if not is_ours:
                    about = {"toolCallId": call["id"], "toolName": call["name"]}
                    script.emit("tool_execution_start", args=call["arguments"], **about)
            case "step/end":
                script.end_turn()
            case "agent/turn-stopping":
                script.end_run()
            case "turn/end":
                self._aborted = data["reason"]["kind"] == "aborted"
                script.end_run()
            case "agent/idle":
                script.settle(self._aborted)

    def _message(self, kind: str, data: Json, ours: Container[str]) -> tuple[Json, Json | None] | None:
        """As handlers see it, and as the session keeps it."""
        if kind == "user/message" and data["source"]["kind"] == "user":
            message = {"role": "user", "content": blocks(data["content"])}
            return message, message
        if kind == "assistant/message":
            answer = self._answer(data, ours)
            rest = [b for b in answer["content"] if b["type"] != "toolCall" or not self._calls[b["id"]][1]]
            return answer, answer | {"content": rest} if rest else None
        if kind == "tool/result":
            (result,) = data["message"]["content"]
            call, is_ours = self._calls.pop(result["toolCallId"], ({"name": "unknown"}, False))
            about = {"toolCallId": result["toolCallId"], "toolName": call["name"]}
            message = {"role": "toolResult", **about, "content": blocks(result["content"])}
            message["isError"] = result.get("isError", False)
            return message, None if is_ours else message
        return None

    def _answer(self, data: Json, ours: Container[str]) -> Json:
        content = []
        for block in data["message"]["content"]:
            content += [self._call(block, ours)] if block["type"] == "tool-call" else blocks([block])
        calling = any(block["type"] == "toolCall" for block in content)
        tokens = {name: data.get("usage", {}).get(theirs, 0) for name, theirs in _TOKENS.items()}
        source = data["message"]["source"]
        return {
            "role": "assistant",
            "content": content,
            "api": "dsh",
            "provider": source["provider"],
            "model": source["model"],
            "usage": tokens | {"totalTokens": sum(tokens.values()), "cost": dict.fromkeys([*tokens, "total"], 0)},
            "stopReason": "aborted" if data.get("interrupted") else "toolUse" if calling else "stop",
        }

    def _call(self, block: Json, ours: Container[str]) -> Json:
        name, arguments = block["name"], _object(block["arguments"])
        if not (is_ours := block["id"] in ours):
            name, arguments = as_pi_call(name, arguments, self._cwd)
        call = {"type": "toolCall", "id": block["id"], "name": name, "arguments": arguments}
        self._calls[block["id"]] = call, is_ours
        return call


def blocks(content: list[Json]) -> list[Json]:
    """DSH's as pi's. The plugin has put each image's bytes beside its reference."""
    found: list[Json] = []
    for block in content:
        match block:
            case {"type": "text", "text": text}:
                found.append({"type": "text", "text": text})
            case {"type": "reasoning", "text": text}:
                found.append({"type": "thinking", "thinking": text})
            case {"type": "image", "data": data, "attachment": {"mediaType": mime_type}}:
                found.append({"type": "image", "data": data, "mimeType": mime_type})
    return found


def _object(text: str) -> dict[str, Any]:
    with suppress(ValueError):  # A model may write anything.
        if isinstance(value := parse_counted(text), dict):
            return value
    return {}
