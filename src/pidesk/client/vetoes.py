"""Which extension said no."""

import inspect
from collections.abc import Iterable
from typing import Self

from pidesk.extensions import Extension
from pidesk.extensions.host import parts_of
from pidesk.models.base import Record


class Veto(Record):
    number: int
    event: str
    path: str
    """The extension's file."""
    tool: str | None = None
    hook: str | None = None
    """Set for a Python handler, which pi knows only as a part of the companion."""

    def located(self, python: Iterable[Extension]) -> Self:
        if hook := self.hook and parts_of(python).get(self.hook):
            code = getattr(inspect.unwrap(hook.function), "__code__", None)
            return self.model_copy(update={"path": code.co_filename if code else repr(hook.function)})
        return self
