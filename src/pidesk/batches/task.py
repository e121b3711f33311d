"""One line of a task file, and one line of `results.jsonl`."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Status = Literal["ok", "failed", "timeout"]


class Task(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    prompt: str = Field(min_length=1)
    id: str | None = None
    cwd: str | None = None
    """The task works in place there. With neither this nor `repo`, it gets an empty folder."""
    repo: str | None = None
    ref: str | None = None
    model: str | None = None
    tools: list[str] | None = None
    timeout: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """In seconds."""
    output_schema: dict[str, Any] | None = None
    check: str | None = None
    """A shell command, run in the task's folder afterwards. Exit status 0 is a pass."""


class Tokens(BaseModel):
    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0


class Check(BaseModel):
    passed: bool
    exit_code: int | None
    output: str


class Denial(BaseModel):
    """A call that the gate refused."""

    tool: str
    reason: str


class Result(BaseModel):
    id: str
    status: Status
    answer: Any = None
    """Text, or with `output_schema` the value that fits it."""
    error: str | None = None
    usage: Tokens = Field(default_factory=Tokens)
    cost: float = 0
    """In US dollars."""
    seconds: float = 0
    check: Check | None = None
    denied: list[Denial] = Field(default_factory=list)
    patch: str | None = None
    session: str | None = None
