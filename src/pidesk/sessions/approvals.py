"""The gate of one session in the workbench: it asks through the inbox, and leaves each decision in the session."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pidesk import models
from pidesk.errors import BaseError, StateError
from pidesk.extensions import Context
from pidesk.extensions.gate import Gate
from pidesk.needs import preview, views
from pidesk.needs.inbox import Outcome
from pidesk.needs.questions import Ask, unanswered
from pidesk.policy import Verdict, judge
from pidesk.policy.decide import SENDER
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.keeper import Keeper
from pidesk.sessions.kept import Kept
from pidesk.sessions.recorder import Recorder
from pidesk.sessions.surroundings import Surroundings
from pidesk.transcript.draw import DECISION, DENIED, LONGEST_SUBJECT


class SessionGate(Gate):
    def __init__(
        self,
        conversation: Conversation,
        around: Surroundings,
        keeper: Keeper,
        ask: Ask,
        record: Callable[[str, object], Awaitable[None]],
        follow: Callable[[], Awaitable[None]],
        recorder: Recorder,
    ) -> None:
        super().__init__()
        self.env = {**os.environ, **around.env}
        self.protected = [around.state_dir, *around.extensions.files.paths]
        self._conversation = conversation
        self._keeper = keeper
        self._ask = ask
        self._record = record
        self._follow = follow
        self._recorder = recorder

    async def check(self, event: models.ToolCallEvent, ctx: Context) -> models.Block | None:
        if ctx.session_id not in (None, self._conversation.id):  # An extension has moved pi, and started a run there.
            await self._follow()
        with suppress(StateError):  # The settings are in force, though not saved.
            await self._keeper.follow()
        await self._recorder.hold_tools()
        return await super().check(event, ctx)

    def verdict(self, event: models.ToolCallEvent, ctx: Context) -> Verdict:
        if self._conversation.stopping:  # Stop has cancelled a request, and the next call must not slip past it.
            raise BaseError(unanswered("cancelled"))
        self.mode, self.allowed = self._conversation.kept.mode, {*self._conversation.kept.allowed}
        return super().verdict(event, ctx)

    async def ask(self, event: models.ToolCallEvent, verdict: Verdict, ctx: Context) -> models.Block | None:
        cwd = Path(event.cwd or ctx.cwd)
        block = await self._approve(event.tool_name, event.input, cwd, verdict, sub_agent=event.sub_agent)
        if not block and event.tool_name != SENDER and any(f.risk == "sends_message" for f in verdict.findings):
            self._conversation.sending_approved = True
        return block

    async def check_sending(self, letter: Mapping[str, str]) -> None:
        """For `pidesk lan send` under this session's pi. A script can run that with no call showing it."""
        conversation, queue, kept = self._conversation, self._conversation.queue, self._conversation.kept
        ungated = conversation.holder.view and not conversation.holder.view.gated
        if ungated or conversation.sending_approved or (queue.shell_runs and not queue.in_run):
            return
        verdict = judge(SENDER, letter, mode=kept.mode, project=conversation.cwd, env=self.env)
        if verdict.decision == "deny":
            raise BaseError(f"Nothing was sent: this is refused in {kept.mode} mode. {verdict.reason}")
        if verdict.decision == "ask":
            verdict = replace(verdict, kind=None)
            if block := await self._approve(SENDER, letter, conversation.cwd, verdict, sub_agent=False):
                raise BaseError(f"Nothing was sent. {block.reason}")

    async def _approve(
        self, tool: str, arguments: Mapping[str, Any], cwd: Path, verdict: Verdict, *, sub_agent: bool
    ) -> models.Block | None:
        if not preview.is_showable(arguments):
            return models.Block(reason="This call needs approval, and is too long to show. Split it into smaller ones.")
        approval = await asyncio.to_thread(preview.approval_of, tool, arguments, cwd, verdict, sub_agent=sub_agent)
        outcome: Outcome = "cancelled"
        try:
            outcome = await self._ask(approval)
        finally:
            kind = approval.allowable if isinstance(outcome, views.Approve) and outcome.for_session else None
            await self._record(DECISION, _decision(approval, outcome, kind))
        if kind:
            with suppress(BaseError):  # It then holds until the server stops.
                await self._keeper.change(lambda kept: setattr(kept, "allowed", sorted({*kept.allowed, kind})))
        if isinstance(outcome, views.Approve):
            return None
        return models.Block(reason=f"{DENIED} {verdict.reason} {unanswered(outcome)}")


async def revoke(keeper: Keeper, kind: str) -> None:
    def remove(kept: Kept) -> None:
        kept.allowed = [other for other in kept.allowed if other != kind]

    await keeper.change(remove)


def _decision(approval: views.Approval, outcome: Outcome, kind: str | None) -> dict[str, str | None]:
    return {
        "outcome": outcome if isinstance(outcome, str) else "approved" if outcome.type == "approve" else "denied",
        "tool": approval.tool,
        "subject": " ".join(preview.as_text(approval.text)[:LONGEST_SUBJECT].split()),
        "text": outcome.note if isinstance(outcome, views.Deny) else "",
        "allowed": kind,
    }
