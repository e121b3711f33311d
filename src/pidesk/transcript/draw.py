"""One stored entry, turned into items."""

import json
import re
from contextlib import suppress
from pathlib import PurePath
from typing import Any, TypedDict

from pydantic import ValidationError

from pidesk import models
from pidesk.models.crowding import is_crowded
from pidesk.models.messages import CustomContent, WithContent
from pidesk.transcript import failures
from pidesk.transcript.hidden import visible
from pidesk.transcript.items import (
    AnswerItem,
    AnyItem,
    Argument,
    DecisionItem,
    EntryItem,
    Exchange,
    ExtensionItem,
    NestedCall,
    NoticeCode,
    NoticeItem,
    PromptItem,
    Skill,
    SummaryItem,
    ThinkingItem,
    ToolItem,
)

LONGEST_PROSE = 200_000
LONGEST_OUTPUT = 64_000
LONGEST_SUBJECT = 300
DECISION = "pidesk.decision"
"""The type of the custom entry that holds how an approval ended."""
DENIED = "This call was denied, and did not run."
"""How the result of a call begins that the user, or the lack of one, turned down."""
EXCHANGES = "pideskExchanges"
"""In the details of a tool result: the user's answers to the tool's questions."""
_SUBJECTS = ("command", "pattern", "path", "file_path", "query", "url", "question")
_ENDINGS: dict[str, NoticeCode] = {"aborted": "aborted", "error": "failed", "length": "length"}
SKILL = re.compile(r'<skill name="([^"]+)" location="[^"]+">\n(.*?)\n</skill>(?:\n\n(.+))?', re.DOTALL)
"""A prompt in which pi has expanded `/skill:name`: the name, the instructions, and what was typed after it."""
_EXIT = re.compile(r"\s*Command exited with code (-?\d+)\Z")
_NESTED_ENDINGS = {"ok": "done", "error": "failed"}


class _Text(TypedDict):
    text: str
    rest: str | None


class Drawing:
    """Draws one entry. Images and overlong texts stay out of the items, which name them by `place` and a number.

    Drawing the same entry again fills `contents` in the same order, which is how such a name is looked up.
    An entry that is not stored yet has no place, and so no contents.
    """

    def __init__(self, key: str, place: str | None = None) -> None:
        self.key = key
        self.place = place
        self.contents: list[str | models.ImageContent] = []

    def entry(self, entry: models.Entry) -> list[AnyItem]:
        match entry:
            case models.MessageEntry():
                return self.message(entry.message)
            case models.CompactionEntry():
                return [self._summary(entry.summary, entry.tokens_before)]
            case models.BranchSummaryEntry():
                return [SummaryItem(key=self.key, of="branch", **self._text(entry.summary))]
            case models.CustomMessageEntry():
                return self._extension(entry)
            case models.ModelChangeEntry():
                return [self.notice("model", f"{entry.provider}/{entry.model_id}")]
            case models.ThinkingLevelChangeEntry():
                return [self.notice("thinking_level", entry.thinking_level)]
            case models.LabelEntry(label=str(label)):
                return [self.notice("label", label)]
            case models.SessionInfoEntry(name=str(name)):
                return [self.notice("renamed", name)]
            case models.ContextEditEntry():
                return [self.notice("context_edit")]
            case models.CustomEntry(data=dict(data)) if entry.custom_type == DECISION:
                with suppress(ValidationError):
                    return [DecisionItem.model_validate({**data, "key": self.key, "rest": None})]
            case models.CustomEntry() if not entry.custom_type.startswith("pidesk."):
                return [EntryItem(key=self.key, source=entry.custom_type)]
            case models.UnknownEntry():
                return [self.notice("unknown", entry.type)]
        return []  # Bookkeeping that pi's terminal hides too, such as usage.

    def message(self, message: models.Message) -> list[AnyItem]:
        match message:
            case models.UserMessage():
                return [self._prompt(message), *self._unknown_blocks(message)]
            case models.AssistantMessage():
                items = [item for index, block in enumerate(message.content) if (item := self.block(index, block))]
                if code := _ENDINGS.get(message.stop_reason):
                    items.append(self.notice(code, (code == "failed" and message.error_message) or "", ".end"))
                return items
            case models.ToolResultMessage():
                extra = message.model_extra or {}
                tool = ToolItem(key=self.key, name=message.tool_name, nested=_nested(extra.get("nestedCalls")))
                tool = self.ended(tool, message, extra.get("durationMs"), failed=message.is_error)
                return [tool, *self._unknown_blocks(message)]
            case models.BashExecutionMessage():
                card = self.shell(message.command, excluded=bool(message.exclude_from_context))
                return [self.shell_result(card, message)]
            case models.CustomMessage():
                return self._extension(message)
            case models.CompactionSummaryMessage():
                return [self._summary(message.summary, message.tokens_before)]
            case models.BranchSummaryMessage():
                return [SummaryItem(key=self.key, of="branch", **self._text(message.summary))]
            case models.UnknownMessage():
                return [self.notice("unknown", f"message: {message.role}")]
        return []  # The system prompt.

    def block_key(self, index: int) -> str:
        return f"{self.key}.{index}"

    def block(self, index: int, block: models.Content) -> AnyItem | None:
        key = self.block_key(index)
        match block:
            case models.TextContent():
                return AnswerItem(key=key, **self._text(block.text)) if block.text.strip() else None
            case models.ThinkingContent():
                return ThinkingItem(key=key, **self._text(block.thinking))
            case models.ToolCall():
                return self._call(key, block)
        return self.notice("unknown", f"content: {block.type}", f".{index}")

    def result(self, tool: ToolItem, result: models.ToolResult) -> ToolItem:
        """The call, with its output."""
        details = result.details if isinstance(result.details, dict) else {}
        diff, exchanges = details.get("diff"), []
        with suppress(ValidationError, TypeError):
            exchanges = [*map(Exchange.model_validate, details.get(EXCHANGES, ()))]
        outcome = {
            "exchanges": exchanges,
            "diff": diff[:LONGEST_OUTPUT] if isinstance(diff, str) else None,
            "images": self._images(result),
            **self._text(result.text, LONGEST_OUTPUT),
        }
        return tool.model_copy(update=outcome)

    def ended(self, tool: ToolItem, result: models.ToolResult, milliseconds: object, *, failed: bool) -> ToolItem:
        tool = self.result(tool, result)
        tool.status = ("denied" if tool.text.startswith(DENIED) else "failed") if failed else "done"
        tool.milliseconds = milliseconds if isinstance(milliseconds, int | float) else None
        if tool.status == "failed":
            tool.cause = failures.of_tool(result.text)
            if exited := _EXIT.search(result.text[-50:]):
                tool.exit_code = int(exited[1])
        elif tool.status == "done" and tool.name == "bash":
            tool.exit_code = 0
        return tool

    def shell(self, command: str, *, excluded: bool) -> ToolItem:
        """A command that the user ran with `!`."""
        call = models.ToolCall(id="", name="bash", arguments={"command": command})
        return self._call(self.key, call).model_copy(update={"by_user": True, "excluded": excluded})

    def shell_result(self, card: ToolItem, result: models.BashResult) -> ToolItem:
        status = "unfinished" if result.cancelled else "failed" if result.exit_code else "done"
        outcome = {"status": status, "exit_code": result.exit_code, **self._text(result.output, LONGEST_OUTPUT)}
        cause = failures.of_tool(result.output) if status == "failed" else None
        return card.model_copy(update={**outcome, "cause": cause})

    def notice(self, code: NoticeCode, text: str = "", suffix: str = "") -> NoticeItem:
        cause = failures.of_model_call(text) if code == "failed" else "output_limit" if code == "length" else None
        text = readable(text) if code in ("failed", "not_compacted") else text
        return NoticeItem(key=self.key + suffix, code=code, cause=cause, **self._text(text, LONGEST_OUTPUT))

    def _prompt(self, message: models.UserMessage) -> PromptItem:
        text, images, skill = message.text, self._images(message), None
        if block := SKILL.fullmatch(text):
            skill = Skill(name=block[1], **self._text(block[2], LONGEST_OUTPUT))
            text = f"/skill:{block[1]} {block[3] or ''}".rstrip()
        return PromptItem(key=self.key, images=images, skill=skill, **self._text(text))

    def _call(self, key: str, call: models.ToolCall) -> ToolItem:
        arguments = [
            Argument(name=name, **self._text(_plain(value), LONGEST_OUTPUT)) for name, value in call.arguments.items()
        ]
        path = call.arguments.get("path")
        return ToolItem(
            key=key,
            name=call.name,
            call=call.id,
            subject=subject_of(call.arguments),
            arguments=arguments,
            language=PurePath(path[-LONGEST_SUBJECT:] if isinstance(path, str) else "").suffix[1:].lower() or None,
        )

    def _summary(self, summary: str, tokens: int | None) -> SummaryItem:
        return SummaryItem(key=self.key, of="compaction", tokens=tokens, **self._text(summary))

    def _extension(self, message: CustomContent) -> list[AnyItem]:
        if not message.display:
            return []
        images = self._images(message)
        return [ExtensionItem(key=self.key, source=message.custom_type, images=images, **self._text(message.text))]

    def _unknown_blocks(self, message: WithContent) -> list[NoticeItem]:
        return [
            self.notice("unknown", f"content: {block.type}", f".{index}")
            for index, block in enumerate(message.content)
            if isinstance(block, models.UnknownContent)
        ]

    def _images(self, message: WithContent) -> list[str]:
        images = (block for block in message.content if isinstance(block, models.ImageContent))
        return [name for image in images if (name := self._name(image))]

    def _text(self, text: str, longest: int = LONGEST_PROSE) -> _Text:
        return {"text": text[:longest], "rest": self._name(text) if len(text) > longest else None}

    def _name(self, content: str | models.ImageContent) -> str | None:
        self.contents.append(content)
        return self.place and f"{self.place}-{len(self.contents) - 1}"


def subject_of(arguments: object) -> str:
    named = arguments if isinstance(arguments, dict) else {}
    texts = {name: value for name, value in named.items() if isinstance(value, str)}
    subject = next((texts[name] for name in (*_SUBJECTS, *texts) if name in texts), "")
    return visible(" ".join(subject[:LONGEST_SUBJECT].split()))


def readable(error: str) -> str:
    """A provider's error, with the message of its JSON body in place of that body."""
    lead, brace, rest = error.partition("{")
    if is_crowded(rest):
        return error
    with suppress(ValueError, RecursionError):
        body, end = json.JSONDecoder().raw_decode(brace + rest)
        if message := _message_in(body):
            after = rest[end - 1 :].lstrip("]") if lead.endswith("[") else rest[end - 1 :]
            return lead.removesuffix("[") + readable(message) + after
    return error


def _message_in(body: object) -> str:
    if not isinstance(body, dict):
        return body.strip() if isinstance(body, str) else ""
    # A gateway's own message says only that the provider behind it failed, whose words are in `metadata.raw`.
    names = ("metadata", "raw", "message", "error_description", "detail", "error")
    return next(filter(None, (_message_in(body.get(name)) for name in names)), "")


def _nested(record: Any) -> list[NestedCall]:
    with suppress(ValidationError, TypeError, KeyError):
        return [
            NestedCall.model_validate(
                {
                    "id": call["id"],
                    "name": call["name"],
                    "subject": subject_of(call.get("arguments")),
                    "status": _NESTED_ENDINGS.get(call["status"], "unfinished"),
                    "milliseconds": call.get("durationMs"),
                    "error": call.get("error", ""),
                }
            )
            for call in record["calls"]
        ]
    return []


def _plain(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)
