"""What a conversation is made of, as the page, the CLI and exports draw it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field


class View(BaseModel):
    """Base of all that is sent to the page. Fields with defaults are always present there."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True, defer_build=True)


class Passage(View):
    """Text that may be too long to draw. `rest` then names the content that holds all of it."""

    text: str = ""
    rest: str | None = None


class BaseItem(View):
    key: str
    entry: str | None = None
    """The id of the session entry behind this item, once pi has stored it."""
    place: str | None = None
    """Where that entry stands in the file. Entries of format version 1 have a place, but no id."""


Cause = Literal[
    # Of a model call
    "bad_key",
    "no_credit",
    "rate_limit",
    "overloaded",
    "context_full",
    "no_network",
    "interrupted",
    "unknown_model",
    "forbidden",
    "broken_history",
    "output_limit",
    # Of a tool
    "missing_command",
    "missing_file",
    "permission",
    "timeout",
    "stopped",
    "disk_full",
    "unreachable",
    "edit_mismatch",
    "bad_call",
]


class Skill(Passage):
    name: str


class PromptItem(BaseItem, Passage):
    kind: Literal["prompt"] = "prompt"
    images: list[str] = Field(default_factory=list)
    """Content names, as in `rest`."""
    skill: Skill | None = None
    """The instructions that pi put in place of the `/skill:name` with which `text` begins."""


class AnswerItem(BaseItem, Passage):
    """Markdown written by the model."""

    kind: Literal["answer"] = "answer"
    streaming: bool = False


class ThinkingItem(BaseItem, Passage):
    """Empty when the provider hides its thinking."""

    kind: Literal["thinking"] = "thinking"
    streaming: bool = False


class Argument(Passage):
    name: str


class Exchange(View):
    question: str
    answer: str


class NestedCall(View):
    """A call that a tool made. pi keeps no output of these."""

    id: str
    name: str
    subject: str = ""
    status: Literal["running", "done", "failed", "unfinished"] = "running"
    milliseconds: float | None = None
    error: str = ""


class ToolItem(BaseItem, Passage):
    """A tool call, or a shell command that the user ran. `text` is its output, with any colour codes."""

    kind: Literal["tool"] = "tool"
    name: str
    call: str = ""
    """The provider's id for it, which need not be unique."""
    result: str | None = None
    """The id of the entry that holds its result."""
    subject: str = ""
    """One line that says what the call is about: the command, the path or the pattern."""
    arguments: list[Argument] = Field(default_factory=list)
    status: Literal["running", "done", "failed", "denied", "unfinished"] = "running"
    language: str | None = None
    """The file ending that tells how to highlight a file's content."""
    diff: str | None = None
    """Lines that start with `+`, `-` or a space."""
    images: list[str] = Field(default_factory=list)
    by_user: bool = False
    excluded: bool = False
    """The user ran it with `!!`, so the model does not see it."""
    exit_code: int | None = None
    milliseconds: float | None = None
    """How long it worked, by pi's clock, which starts after any approval. Files of older pis do not say."""
    cause: Cause | None = None
    nested: list[NestedCall] = Field(default_factory=list)
    exchanges: list[Exchange] = Field(default_factory=list)
    """What the user answered, when the tool is a question to them."""


class DecisionItem(BaseItem, Passage):
    """How an approval ended. `text` is the user's note to the model."""

    kind: Literal["decision"] = "decision"
    outcome: Literal["approved", "denied", "unseen", "cancelled"]
    tool: str
    subject: str
    allowed: str | None = None
    """The kind of call that was allowed for the session with it."""


class SummaryItem(BaseItem, Passage):
    """Markdown that stands in for compacted history, or for a branch that was left."""

    kind: Literal["summary"] = "summary"
    of: Literal["compaction", "branch"]
    tokens: int | None = None


class ExtensionItem(BaseItem, Passage):
    """Markdown that an extension added to the conversation."""

    kind: Literal["extension"] = "extension"
    source: str
    images: list[str] = Field(default_factory=list)


class EntryItem(BaseItem, Passage):
    """An extension's own record. It has no text, and shows only while that extension draws it."""

    kind: Literal["entry"] = "entry"
    source: str


NoticeCode = Literal[
    "aborted",  # the answer was stopped
    "failed",  # the model call failed; text: the provider's words
    "length",  # the answer reached the output limit
    "cut_off",  # pi ended in mid-answer
    "model",  # text: the model chosen from here on
    "thinking_level",  # text: the level from here on
    "label",  # text: a bookmark's name
    "renamed",  # text: the session's new name
    "context_edit",  # an earlier message was changed or dropped for the model
    "unknown",  # text: the type of an entry, message or block that we do not know
    "unreadable",  # text: the start of a line that could not be read
    "broken_link",  # the entry before this one is missing, or the entries form a cycle
    "extension_said",  # text: an extension's notification
    "not_compacted",  # text: pi's reason
    "extension_failed",  # text: the extension and its error
]


class NoticeItem(BaseItem, Passage):
    kind: Literal["notice"] = "notice"
    code: NoticeCode
    cause: Cause | None = None


AnyItem = (
    PromptItem
    | AnswerItem
    | ThinkingItem
    | ToolItem
    | DecisionItem
    | SummaryItem
    | ExtensionItem
    | EntryItem
    | NoticeItem
)
Item = Annotated[AnyItem, Field(discriminator="kind")]


class Upsert(View):
    """Replace the item that has this key, or else add it at the end."""

    op: Literal["upsert"] = "upsert"
    item: Item


class Append(View):
    """Add to the end of an item's `text`."""

    op: Literal["append"] = "append"
    key: str
    text: str


class Remove(View):
    op: Literal["remove"] = "remove"
    key: str


Operation = Annotated[Upsert | Append | Remove, Field(discriminator="op")]
