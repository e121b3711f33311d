"""What a session's pi asks of the user: in the inbox, and for a terminal's approvals, there too."""

import asyncio
import time
from contextlib import suppress

from pidesk import models
from pidesk.client import PiClient
from pidesk.errors import BaseError
from pidesk.needs import views
from pidesk.needs.inbox import Inbox, Outcome
from pidesk.needs.preview import as_text
from pidesk.needs.questions import answer_dialog
from pidesk.sessions.conversation import Conversation

_DENY = views.Deny(type="deny", note="")


class Asking:
    def __init__(self, conversation: Conversation, inbox: Inbox) -> None:
        self.terminal: PiClient | None = None
        self.ended_at = 0.0
        self._conversation = conversation
        self._inbox = inbox

    async def ask(self, asked: views.Asked, timeout: float | None = None) -> Outcome:
        conversation, terminal = self._conversation, self.terminal
        if conversation.stopping:
            return "cancelled"
        conversation.needs += 1
        sides = [asyncio.create_task(self._inbox.ask(conversation, asked, timeout, seen=bool(terminal)))]
        if terminal and isinstance(asked, views.Approval):
            sides.append(asyncio.create_task(_ask_terminal(terminal, asked)))
        try:
            answered, _ = await asyncio.wait(sides, return_when=asyncio.FIRST_COMPLETED)
            return answered.pop().result()
        finally:
            for side in sides:
                side.cancel()
            conversation.needs -= 1
            self.ended_at = time.monotonic()

    async def on_dialog(self, dialog: models.Dialog) -> str | bool | None:
        if (trust := self._conversation.trust).is_pis_question(dialog):
            return trust.reply(dialog)
        return await answer_dialog(dialog, self.ask)

    async def wait_on(self, panel: views.Panel) -> None:
        """Cancelled once the panel takes no more keys. Any outcome before that is a wish to close it."""
        await self.ask(panel)
        self._conversation.screens.dismiss(panel.key)


async def _ask_terminal(terminal: PiClient, approval: views.Approval) -> Outcome:
    # Deny comes first, so that an Enter which was meant for the editor approves nothing.
    answers: dict[str, Outcome] = {"Deny": _DENY, "Approve": views.Approve(type="approve")}
    if approval.allowable:
        answers[f"Approve, and allow {approval.allowable} in this session"] = views.Approve(
            type="approve", for_session=True
        )
    lines = [f"pidesk: allow {approval.tool}?", as_text(approval.text)]
    marks = {"added": "+", "removed": "-", "same": " ", "gap": "…"}
    lines += [marks[line.change] + as_text(line.segments) for line in approval.diff or ()]
    with suppress(BaseError):
        choice = await terminal.ask_companion("ask_terminal", title="\n".join(lines), options=list(answers))
        return answers.get(choice, _DENY)
    return "cancelled"
