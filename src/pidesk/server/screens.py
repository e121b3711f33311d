"""The frames by which a page works an extension's screens."""

from typing import Literal

from pydantic import BaseModel, Field

from pidesk.screens import keys
from pidesk.sessions.guests import Asker
from pidesk.sessions.screens import Screens


class Resize(BaseModel):
    """How many cells of a screen of the watched conversation fit into this window."""

    type: Literal["resize"]
    key: str = Field(max_length=1000)
    columns: int = Field(ge=10, le=1000)
    rows: int = Field(ge=1, le=1000)

    def apply(self, screens: Screens | Asker) -> None:
        screens.tell("screen_resize", key=self.key, columns=self.columns, rows=self.rows)


class Press(BaseModel):
    """A key went down or up while a screen had the focus."""

    type: Literal["press"]
    key: str = Field(max_length=1000)
    event: keys.Key

    def apply(self, screens: Screens | Asker) -> None:
        if data := keys.usual(self.event):
            repeat = keys.exact(self.event) if self.event.phase == "repeat" else None
            screens.tell("screen_keys", key=self.key, inputs=[data], repeat=repeat)


class Text(BaseModel):
    """Text for a screen, from an input method or the clipboard."""

    type: Literal["text", "paste"]
    key: str = Field(max_length=1000)
    text: str

    def apply(self, screens: Screens | Asker) -> None:
        inputs = keys.typed(self.text) if self.type == "text" else [keys.pasted(self.text)]
        screens.tell("screen_keys", key=self.key, inputs=inputs)


class Dismiss(BaseModel):
    """Close a panel, as its own way to cancel would."""

    type: Literal["dismiss"]
    key: str = Field(max_length=1000)

    def apply(self, screens: Screens | Asker) -> None:
        screens.dismiss(self.key)


ScreenFrame = Resize | Press | Text | Dismiss
