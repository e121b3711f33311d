"""What the settings page is sent, and what it sends."""

from typing import Literal

from pydantic import BaseModel

from pidesk.transcript.items import View

SettingsScope = Literal["global", "project"]
ControlKind = Literal["choice", "text", "number", "lines", "json"]


class SettingField(View):
    name: str
    """With dots between the levels."""
    group: str
    """A heading of pi's manual, or `common`, or `other`."""
    help: str
    kind: ControlKind
    options: list[str]
    """All that a choice takes, or the words that a number takes too."""
    fallback: str
    """What holds while the file does not set it."""
    inherited: bool
    """The fallback is the global file's value."""
    text: str
    stored: str | None
    """The value as JSON, if the file has one."""


class SettingsRemark(View):
    code: Literal["syntax", "invalid", "unknown", "global_only", "deprecated"]
    name: str = ""
    detail: str = ""
    line: int = 1
    blocks: bool = False
    """The text cannot be saved so."""


class SettingsFile(View):
    path: str
    text: str
    version: str
    flaw: str | None
    """Why it does not parse."""
    fields: list[SettingField]


class SettingChange(BaseModel):
    name: str
    text: str
    """Empty removes the setting."""
    stored: str | None
    """As the user saw it."""


class SettingsText(BaseModel):
    text: str
    base: str
    """The text that was edited."""
    version: str


class InstructionFile(View):
    kind: Literal["context", "parent", "system", "append", "template"]
    name: str
    path: str
    exists: bool
