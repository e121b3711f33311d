"""Reads a chat completion request into pi's messages. What cannot be honoured is refused by name."""

import re
import time
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, ValidationError

from pidesk.hosts.gateway.source import ModelError, Prompt
from pidesk.models.crowding import TOO_MANY, is_crowded
from pidesk.models.messages import (
    AssistantMessage,
    ImageContent,
    TextContent,
    ThinkingContent,
    ToolCall,
    ToolResultMessage,
    UserMessage,
)

_DATA_URL = re.compile(r"data:(image/[\w.+-]+);base64,(.+)", re.DOTALL)
_ARGUMENTS = TypeAdapter(dict[str, Any])
_Item = TypeVar("_Item")
_List = Annotated[list[_Item], Field(fail_fast=True)]
"""Only the first fault is told, and a million would take a gigabyte."""


class _Text(BaseModel):
    type: Literal["text"]
    text: str


class _Address(BaseModel):
    url: str


class _Image(BaseModel):
    type: Literal["image_url"]
    image_url: _Address


class _Called(BaseModel):
    name: str
    arguments: Annotated[str, BeforeValidator(lambda text: text or "{}")]


class _Call(BaseModel):
    id: str
    function: _Called


def _as_parts(content: object) -> object:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


class _Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: Annotated[_List[Annotated[_Text | _Image, Field(discriminator="type")]], BeforeValidator(_as_parts)] = []
    reasoning_content: str | None = None
    tool_calls: _List[_Call] | None = None
    tool_call_id: str = ""


class _Function(BaseModel):
    name: str
    description: str = ""
    parameters: dict[str, Any] = {"type": "object", "properties": {}}


class _Tool(BaseModel):
    type: Literal["function"]
    function: _Function


class _Format(BaseModel):
    type: Literal["text"]


class _StreamOptions(BaseModel):
    include_usage: bool = False


class ChatRequest(BaseModel):
    model: str
    messages: _List[_Message] = Field(min_length=1)
    tools: _List[_Tool] | None = None
    tool_choice: Literal["auto", "none"] | None = None
    stream: bool | None = None
    stream_options: _StreamOptions | None = None
    temperature: float | None = None
    max_tokens: int | None = Field(None, gt=0)
    max_completion_tokens: int | None = Field(None, gt=0)
    reasoning_effort: Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"] | None = None
    # To ignore these would give an answer of another kind than was asked for.
    n: Literal[1] | None = None
    response_format: _Format | None = None
    stop: _List[str] | None = Field(None, max_length=0)


def read_request(body: bytes) -> ChatRequest:
    try:
        request = ChatRequest.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "body"
        raise ModelError(400, f"The request's {place} is invalid or not supported here: {first['msg']}.") from None
    # Together, as all are held at once. A broken one can hide the values after it, but those are then never parsed.
    calls = (call for message in request.messages for call in message.tool_calls or [])
    if is_crowded(b"".join(call.function.arguments.encode() for call in calls)):
        raise ModelError(413, f"The arguments of the request's tool calls hold {TOO_MANY}. Send less at a time.")
    return request


def to_prompt(request: ChatRequest) -> Prompt:
    prompt = Prompt(
        request.model,
        tools=[tool.function.model_dump() for tool in request.tools or [] if request.tool_choice != "none"],
        temperature=request.temperature,
        max_tokens=request.max_completion_tokens or request.max_tokens,
        effort=None if request.reasoning_effort == "none" else request.reasoning_effort,
    )
    system: list[str] = []
    names: dict[str, str] = {}
    now = int(time.time() * 1000)
    for message in request.messages:
        content: list[Any] = [_block(part) for part in message.content]
        if message.role == "user":
            prompt.messages.append(UserMessage(content=content, timestamp=now))
        elif message.role == "assistant":
            calls = [_call(call) for call in message.tool_calls or []]
            names |= {call.id: call.name for call in calls}
            thought = [ThinkingContent(thinking=message.reasoning_content)] if message.reasoning_content else []
            reason = "toolUse" if calls else "stop"
            prompt.messages.append(
                AssistantMessage(content=[*thought, *content, *calls], stop_reason=reason, timestamp=now)
            )
        elif message.role == "tool":
            if (call_id := message.tool_call_id) not in names:
                raise ModelError(400, f"The tool message for {call_id!r} follows no such call. Send the call first.")
            prompt.messages.append(
                ToolResultMessage(content=content, tool_call_id=call_id, tool_name=names[call_id], timestamp=now)
            )
        else:
            system += [part.text for part in content if isinstance(part, TextContent)]
    prompt.system = "\n\n".join(system)
    return prompt


def _call(call: _Call) -> ToolCall:
    try:
        arguments = _ARGUMENTS.validate_json(call.function.arguments)
    except ValidationError as error:
        why = error.errors(include_input=False)[0]["msg"]
        raise ModelError(400, f"The arguments of the tool call {call.id[:100]!r} are invalid: {why}.") from None
    return ToolCall(id=call.id, name=call.function.name, arguments=arguments)


def _block(part: _Text | _Image) -> TextContent | ImageContent:
    if isinstance(part, _Text):
        return TextContent(text=part.text)
    if not (found := _DATA_URL.fullmatch(part.image_url.url)):
        raise ModelError(400, "Images are not fetched from addresses. Send the image as a base64 data: URL.")
    return ImageContent(mime_type=found[1], data=found[2])
