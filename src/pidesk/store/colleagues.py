"""What the user chose for colleagues. It is apart from `lan`, which is not loaded while the feature is off."""

import socket

from pydantic import BaseModel

from pidesk.store.state import Shelf, State

KEY = "choices"


class Choices(BaseModel):
    on: bool = False
    port: int = 31416
    name: str = ""
    invisible: bool = False
    pause_files: bool = False
    quiet: bool = False


def choices_in(state: State) -> Shelf[Choices]:
    return Shelf(state, "colleagues", Choices)


def default_name() -> str:
    return socket.gethostname().partition(".")[0][:40]
