"""Asking a running workbench for something, from another process. It is found through `server.json`."""

import asyncio
import json
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from pidesk import folders
from pidesk.errors import BaseError, RequestTimeoutError, SessionNotHeldError
from pidesk.extensions.listener import connect
from pidesk.runtime.presence import Reachable

_PATIENCE = 60.0
_PAUSE = 0.02


class ServerCard(Reachable):
    """It stays in place through a restart, with an address that does not answer until the new server is up."""


class Status(BaseModel):
    address: str
    """For a browser on this machine. It does not sign in."""
    public: str | None = None
    """For other devices."""
    port: int
    options: dict[str, Any]
    """What it was started with, such as `{"--host": "127.0.0.1"}`."""
    version: str
    needs: int
    """How many requests wait for the user."""


def card_file(state_dir: Path) -> Path:
    return state_dir / "server.json"


def find(state_dir: Path) -> ServerCard | None:
    """The running server of this state folder."""
    try:
        card = ServerCard.model_validate_json(card_file(state_dir).read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None
    except OSError as error:
        raise BaseError(f"Cannot read {card_file(state_dir)}: {error.strerror}. Check who owns it.") from error
    return card if card.is_here() and card.is_alive() else None


async def ask(
    state_dir: Path, request: str, patience: float | None = _PATIENCE, /, **fields: object
) -> tuple[ServerCard, dict[str, Any]] | None:
    """Who answered, and what. None if no server runs. One that is restarting is waited for."""
    card = None
    try:
        async with asyncio.timeout(patience):
            while card := find(state_dir):
                if (answer := await _exchange(card, {"request": request, **fields})) is not None:
                    return card, answer
                await asyncio.sleep(_PAUSE)
    except TimeoutError:
        raise _stuck(card, "answer") from None
    return None


async def status(state_dir: Path) -> Status | None:
    """None if no server runs."""
    answer = await _granted(state_dir, "status")
    return None if answer is None else Status.model_validate(answer)


async def link(state_dir: Path) -> str | None:
    """It signs in one browser on this machine, once. None if no server runs."""
    answer = await _granted(state_dir, "link")
    return None if answer is None else str(answer["link"])


async def invite(state_dir: Path, *, with_secrets: bool) -> tuple[str, list[str]]:
    """The lasting link, and the lines for other devices. The secrets are a pairing code and the first passphrase."""
    if (answer := await _granted(state_dir, "invite", with_secrets=with_secrets)) is None:
        raise BaseError(f"The server on {state_dir} has just ended. Run `pidesk` again.")
    return answer["link"], answer["lines"]


async def visit(state_dir: Path, address: dict[str, str], host: str, cwd: Path) -> bool:
    """Have the workbench connect to another agent's channel. False if no server runs."""
    return await _granted(state_dir, "visit", address=address, host=host, cwd=str(cwd)) is not None


async def lan(state_dir: Path, order: str, **fields: object) -> dict[str, Any] | None:
    """One of the commands of `pidesk lan`. None if no server runs."""
    # A file of any size is hashed before the answer, and an agent's message may wait for approval.
    patience = None if "path" in fields or fields.get("by_agent") else _PATIENCE
    return await _granted(state_dir, "lan", patience, order=order, **fields)


async def _granted(
    state_dir: Path, request: str, patience: float | None = _PATIENCE, /, **fields: object
) -> dict[str, Any] | None:
    reply = await ask(state_dir, request, patience, **fields)
    if reply and "error" in reply[1]:
        raise BaseError(reply[1]["error"])
    return reply[1] if reply else None


async def until_ended(card: ServerCard) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            while card.is_alive():  # Only a parent is told of a process's end.
                await asyncio.sleep(_PAUSE)
            return
    raise _stuck(card, "end")


async def until_replaced(state_dir: Path, old: ServerCard) -> bool:
    """After a restart was asked for. False if the server ended instead."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            while old.is_alive():
                card = find(state_dir)
                if card and card.address != old.address and await _exchange(card, {"request": "ping"}) is not None:
                    return True
                await asyncio.sleep(_PAUSE)
            return False
    raise _stuck(old, "come back")


async def wake(session_id: str) -> bool:
    """Have the workbench start this session's pi. False if none is running."""
    reply = await ask(folders.state_dir(), "wake", session=session_id)
    if reply and "error" in reply[1]:
        raise SessionNotHeldError(reply[1]["error"])
    return reply is not None


async def _exchange(card: ServerCard, request: dict[str, object]) -> dict[str, Any] | None:
    with suppress(OSError, ValueError):
        reader, writer = await connect(card.address)
        with closing(writer):
            writer.write(f"{json.dumps(request)}\n".encode())
            return dict(json.loads(await reader.readline()))
    return None


def _stuck(card: ServerCard | None, verb: str) -> RequestTimeoutError:
    who = f"The pidesk server (process {card.pid})" if card else "The pidesk server"
    advice = "Look at its terminal, or kill it and run `pidesk stop`."
    return RequestTimeoutError(f"{who} did not {verb} within {_PATIENCE:g} s. {advice}")
