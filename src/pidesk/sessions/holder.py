"""Who runs a session's pi, when that is not the workbench."""

from typing import Literal

from pidesk import models
from pidesk.client.names import extension_name
from pidesk.sessions.part import Part
from pidesk.transcript.items import View


class HolderView(View):
    kind: Literal["terminal", "program"]
    """A terminal's session is shared in full. A program's can only be watched."""
    name: str
    """A program's name and process id."""
    gated: bool = False
    """Until the user picks a mode for a terminal, its pi runs every call unasked."""
    screen: str | None = None
    """The extension whose screen is open in the terminal alone; empty if it cannot be named."""


class Holder(Part):
    def __init__(self) -> None:
        self.view: HolderView | None = None

    def change(self, **fields: object) -> None:
        self.view = self.view and self.view.model_copy(update=fields)

    def on_event(self, event: models.Event) -> None:
        match event:
            case models.UIEvent(name="terminal_screen", data={"open": bool(is_open), "extension": str(path)}):
                self.change(screen=extension_name(path) if is_open else None)

    def on_exit(self) -> None:
        self.view = None
