"""A package's dialogs as DSH's own questions. What DSH cannot ask, the engine takes to the workbench."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from pidesk.client.dialogs import Answer
from pidesk.client.names import short_name
from pidesk.hosts.dsh.agent import Agent
from pidesk.hosts.dsh.bridge import Bridge
from pidesk.hosts.host import CannotCarryError
from pidesk.models.dialogs import ConfirmDialog, Dialog, EditorDialog, InputDialog, SelectDialog
from pidesk.models.lines import Json
from pidesk.screens.ansi import plain_text
from pidesk.transcript.fences import fenced

Put = Callable[[Json], Awaitable[Any]]
"""Shows one question. Gives DSH's answer, or the `code` of its refusal."""

_YES, _NO = "Yes", "No"
_KEEP, _REPLACE = "Keep this text", "Write another"
_TRIES = 3


def join(bridge: Bridge) -> None:
    async def equip(agent: Agent) -> None:
        agent.on_ask = lambda dialog: answer_to(dialog, lambda question: agent.call("questions.ask", question=question))

    bridge.on_agent.append(equip)


async def answer_to(dialog: Dialog, put: Put) -> Answer:
    match dialog:
        case ConfirmDialog():
            return await _choose(dialog, put, [_YES, _NO], dialog.message) == _YES
        case SelectDialog():
            return await _choose(dialog, put, dialog.options) if dialog.options else None
        case InputDialog():
            return await _write(dialog, put, dialog.placeholder)
        case EditorDialog():
            # DSH's field cannot be filled beforehand.
            choice = await _choose(dialog, put, [_KEEP, _REPLACE], dialog.prefill) if dialog.prefill else _REPLACE
            if choice == _REPLACE:
                return await _write(dialog, put, dialog.prefill)
            return dialog.prefill if choice else None


async def _choose(dialog: Dialog, put: Put, options: Sequence[str], detail: str | None = None) -> str | None:
    """DSH offers a field for free text beside any options, but the package expects one of its own."""
    labelled = _labelled(options)
    question = _question(dialog, detail) | {"options": [{"label": label} for label in labelled]}
    for _ in range(_TRIES):
        reply = await _reply(put, question) or {}
        if not (typed := reply.get("custom")):
            return labelled.get(next(iter(reply.get("selected", ())), ""))
        meant = [option for label, option in labelled.items() if label.casefold() == typed.strip().casefold()]
        if len(meant) == 1:
            return meant[0]
        question = question | {"header": "Choose one of the options: this question takes no other answer."}
    return None


async def _write(dialog: Dialog, put: Put, detail: str | None) -> str | None:
    """Skipping is DSH's only way to give an empty text."""
    reply = await _reply(put, _question(dialog, detail))
    return None if reply is None else str(reply.get("custom", ""))


async def _reply(put: Put, question: Json) -> Json | None:
    result = await put(question)
    if "code" not in result:
        return next(iter(result["answers"]), None)
    if result["code"] in ("ASK_CANCELLED", "ASK_ABORTED"):
        return None
    raise CannotCarryError  # DSH is headless, or the agent is another's child.


def _labelled(options: Sequence[str]) -> dict[str, str]:
    """DSH answers with a label, so each must be there and differ from the others."""
    labelled: dict[str, str] = {}
    for number, option in enumerate(options, 1):
        label = plain_text(option).strip()
        while not label or label in labelled:
            label = f"{label} ({number})".strip()
        labelled[label] = option
    return labelled


def _question(dialog: Dialog, detail: str | None) -> Json:
    title, _, rest = plain_text(dialog.title).strip().partition("\n")
    package = short_name((dialog.model_extra or {}).get("extension", ""))
    question = {"id": dialog.id, "header": package or "pi", "question": title or "A package asks"}
    if text := "\n\n".join(part for part in (rest.strip("\n"), plain_text(detail or "")) if part.strip()):
        question["detail"] = _literal(text)
    return question


def _literal(text: str) -> str:
    """DSH reads a detail as Markdown, which would hide or change parts of a command that is to be approved."""
    if re.fullmatch(r"[^\W\d_](?:[^\W_]|[,.?!:;'()%-]| (?! ))*", text):
        return text
    return fenced(text)
