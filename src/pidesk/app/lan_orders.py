"""What `pidesk lan` asks of the running server. Status and turning off do not load the feature."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pidesk.app.colleagues import Colleagues
from pidesk.app.workbench import Desk
from pidesk.errors import BaseError, FeatureError
from pidesk.runtime.presence import cards
from pidesk.sessions.colleagues.views import LanStatus
from pidesk.sessions.colleagues.words import CAUTION, queued, worded

if TYPE_CHECKING:
    from pidesk.lan.office import Office

log = logging.getLogger("pidesk")


async def carry_out(desk: Desk, request: object) -> dict[str, Any] | None:
    """None if it is no order that this server knows."""
    try:
        return await _carry_out(desk, request)
    except FeatureError as error:
        raise BaseError(worded(error.code, error.subject, error.detail)) from error
    except OSError as error:
        raise BaseError(f"Colleagues cannot use its files ({error}). Check the disk, and who owns them.") from error
    except BaseError:
        raise
    except Exception as error:  # With no answer, the caller would repeat the order.
        log.exception("An order for colleagues failed")
        raise BaseError(f"Colleagues failed with {error!r}. The server's output says more.") from error


async def _carry_out(desk: Desk, request: object) -> dict[str, Any] | None:
    colleagues = desk.colleagues
    await colleagues.resumed()
    match request:
        case {"order": "status"}:
            return _status(colleagues, colleagues.status())
        case {"order": "off"}:
            return _status(colleagues, await colleagues.turn_off())
        case {"order": "on", "port": int() | None as port, "name": str() | None as name}:
            return _status(colleagues, await (await colleagues.loaded_office()).turn_on(port, name))
    office = colleagues.required_office()
    office.require_on()
    match request:
        case {"order": "peers"}:
            return {"people": [person.model_dump() for person in office.people.all()]}
        case {"order": "add", "address": str(address)}:
            return (await office.people.add_address(address)).model_dump()
        case {"order": "accept", "name": str(name)}:
            return (await office.people.accept(office.people.named(name).id)).model_dump()
        case {"order": "send", "name": str(name), "id": str(key), "by_agent": bool(by_agent), "text": str(text)}:
            if by_agent and not office.messages.get(key):
                await _check(desk, request, {"to": office.room_named(name).name, "text": text})
            return await _send(office, name, text, key, by_agent=by_agent)
        case {"order": "send", "name": str(name), "id": str(key), "by_agent": bool(by_agent), "path": str(path)}:
            if by_agent and not office.messages.get(key):
                await _check(desk, request, {"to": office.room_named(name).name, "file": path})
            return await _send(office, name, Path(path), key, by_agent=by_agent)
        case {"order": "history", "name": str(name), "before": int() | None as before}:
            return _history(office, name, before)
    return None


def _status(colleagues: Colleagues, status: LanStatus) -> dict[str, Any]:
    problem = status.problem
    return status.model_dump() | {
        "problem": problem and worded(problem.code, problem.subject, problem.detail),
        "unread": sum(colleagues.office.messages.unread().values()) if status.on else 0,
    }


async def _check(desk: Desk, request: object, letter: Mapping[str, str]) -> None:
    """What runs under a session's pi needs the leave of its gate. Sub-agents have ids of their own, and pi's mark."""
    assert isinstance(request, dict)
    mark, sessions = request.get("mark"), desk.sessions
    marked = (card.session_id for card in cards({**os.environ, **sessions.env}) if mark and card.mark == mark)
    if (session := sessions.running_as(next(marked, str(request.get("session"))))) and session.gate:
        await session.gate.check_sending(letter)


async def _send(office: "Office", name: str, content: str | Path, key: str, *, by_agent: bool) -> dict[str, Any]:
    room = office.room_named(name)
    if isinstance(content, str):
        await office.messages.send(room.id, content, by_agent=by_agent, id=key)
    elif not office.messages.get(key):
        await office.transfers.send_file(room.id, content, by_agent=by_agent, key=key)
    return {"outcome": queued(room.name, reachable=bool(room.group) or office.link.is_online(room.id))}


def _history(office: "Office", name: str, before: int | None) -> dict[str, Any]:
    history = office.messages.page(office.room_named(name).id, before, limit=200)
    transfers = office.transfers.views(message.id for message in history.messages if message.attachment)
    page = history.model_dump()
    for message in page["messages"]:
        if transfer := transfers.get(message["id"]):
            message["attachment"] |= transfer.model_dump(include={"name", "state", "moved", "path"})
    return page | {"caution": CAUTION}
