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


def _shelf(state: State) -> Shelf[Choices]:
    return Shelf(state, "colleagues", Choices)


def chosen(state: State) -> Choices:
    return _shelf(state).get(KEY)


async def choose(state: State, **wanted: object) -> Choices:
    """What is None stays."""

    def change(choices: Choices) -> None:
        for name, value in wanted.items():
            if value is not None:
                setattr(choices, name, value)

    return await _shelf(state).change(KEY, change)


def default_name() -> str:
    return socket.gethostname().partition(".")[0][:40]
