"""Keeping a conversation in step with the pi that it has, wherever that pi goes."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pidesk.client import PiClient
from pidesk.errors import BaseError, StateError
from pidesk.history.branch import Tail
from pidesk.models.lines import Json
from pidesk.needs.questions import question_tools
from pidesk.runtime.presence import Card
from pidesk.sessions.agent import Agent, Hooks
from pidesk.sessions.approvals import SessionGate
from pidesk.sessions.asking import Asking
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.endings import Endings
from pidesk.sessions.holder import HolderView
from pidesk.sessions.keeper import Keeper
from pidesk.sessions.problems import problem_of
from pidesk.sessions.progress import Progress
from pidesk.sessions.recorder import Recorder
from pidesk.sessions.surroundings import Surroundings
from pidesk.sessions.unsent import Unsent
from pidesk.sessions.views import ProblemError

log = logging.getLogger("pidesk")
_SAVE_AGAIN_SECONDS = 2

Result = TypeVar("Result")


class Following:
    def __init__(self, conversation: Conversation, around: Surroundings) -> None:
        self.conversation = conversation
        self.around = around
        self.agent: Agent | None = None
        self.keeper = Keeper(conversation, around.kept)
        self.recorder = Recorder(conversation, around, self.spawn)
        self.first_handle = ""
        """The `new~` handle under which a window began this session, and may still ask the next server for it."""
        self._used_at = time.monotonic()
        self._asking = Asking(conversation, around.inbox)
        self._progress: Progress | None = None
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()
        self.unsent = Unsent(conversation, around.unsent)
        self.attempts = 0
        """How often a pi was started or joined."""
        self.gate: SessionGate | None = None
        self._ending: asyncio.Task[None] | None = None
        self._saving: asyncio.Task[None] | None = None
        conversation.on_change = self._keep_unsent

    @property
    def used_at(self) -> float:
        return max(self._used_at, self._asking.ended_at)

    def refuse_if_watched(self) -> None:
        if program := self._program:
            raise ProblemError("watched", program.name)

    def refuse_if_not_ours(self) -> None:
        self.refuse_if_watched()
        if self.conversation.holder.view:
            raise ProblemError("in_terminal")

    def spawn(self, work: Coroutine[Any, Any, Any]) -> "asyncio.Task[Any]":
        """Work that goes on when the request behind it is dropped, and ends with this session."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    async def see_through(self, work: Coroutine[Any, Any, Result]) -> Result:
        """`spawn`, and wait for the result."""
        result: Result = await asyncio.shield(self.spawn(work))
        return result

    def begin(self, agent: Agent) -> None:
        """From now on the conversation is the session that pi writes."""
        conversation = self.conversation
        agent.hold()
        path = agent.session_file
        if conversation.id is None or path != (conversation.reading.path or path):
            conversation.show(None, self.around.listing)
            conversation.id, conversation.title = None, "" if conversation.id else conversation.title
        if conversation.reading.path is None:
            if conversation.id != agent.client.state.session_id:
                conversation.id = agent.client.state.session_id
                agent.client.tell_companion("keep", handle=self.first_handle)
                self.around.on_row_change()
            if path and path.exists() and path.stat().st_size and not self._is_being_written(agent, path):
                conversation.show(path, self.around.listing)
                self.spawn(self.around.listing.refresh({str(path)}))
        conversation.model = agent.model
        conversation.changed()
        if agent.settings_of != conversation.id:
            self.spawn(self._follow_settings(agent))

    def _is_being_written(self, agent: Agent, path: Path) -> bool:
        """Opened in mid-line, a file is read anew later, which drops what extensions said in the empty chat."""
        return self.conversation.activity == "running" and not agent.client.ended and Tail(path).ends_in_mid_line()

    async def _follow_settings(self, agent: Agent) -> None:
        """pi remembers whose settings it runs under, for a server that finds it in another session."""
        session_id = self.conversation.id
        await self.keeper.follow()
        told, agent.settings_of = agent.settings_of, session_id
        if told != session_id and not self._program:
            agent.client.tell_companion("keep", **{self._settings_key: session_id})

    @property
    def _settings_key(self) -> str:
        return f"settings in {self.around.owner}"  # Several workbenches may follow one terminal.

    async def follow(self) -> None:
        """An extension can change the model, or move pi to another session, and no event says so."""
        if agent := self.agent:
            await self._follow_place(agent)
            if agent is self.agent:
                for part in self.conversation.parts:
                    await part.on_change(agent.client)
                self.conversation.catch_up()
                self.conversation.changed()

    async def _follow_place(self, agent: Agent) -> str | None:
        """pi's session, and its place in the tree. Returns the file's last entry, if pi was seen to know it."""
        await agent.client.get_state()
        if agent is not self.agent or not self.conversation.id:
            return None
        self.begin(agent)
        self.conversation.catch_up()
        leaf = self.conversation.reading.leaf
        return leaf if not self._program and await agent.mark_move(leaf) else None

    def _detach(self) -> None:
        self.conversation.offer = None
        if self._progress:
            self._progress.detach()

    @property
    def _program(self) -> HolderView | None:
        """The program that runs this session, which is then only watched."""
        holder = self.conversation.holder.view
        return holder if holder and holder.kind == "program" else None

    def _on_moved(self) -> None:
        self.spawn(self._follow_in_turn())

    async def _follow_in_turn(self) -> None:
        async with self._lock:
            await self.follow()

    def _on_step(self) -> None:
        self._used_at = time.monotonic()
        if self.agent and self.conversation.id and self.conversation.reading.path is None:
            self.begin(self.agent)
        self.around.on_row_change()

    def _on_settled(self) -> None:
        self.spawn(self._settle_later())
        self.spawn(self.follow())

    def _on_tool_failed(self) -> None:
        if self.agent:
            self.spawn(self._name_vetoes(self.agent))

    async def _name_vetoes(self, agent: Agent) -> None:
        await self.conversation.extension_ui.on_change(agent.client)
        self.conversation.changed()

    def _on_exit(self, reason: BaseError) -> None:
        if agent := self.agent:
            self.conversation.problem = problem_of(reason) if agent.is_ours else None
            self.agent = self.conversation.offer = None
            agent.release()
            self._ending = self.spawn(agent.close())
            self.settle()
            self.around.on_row_change()

    def check_stored(self) -> None:
        """After pi's answer to a message, which may be seen later than the end of its run, or of pi."""
        conversation = self.conversation
        if not conversation.queue.in_run and conversation.strand_unstored(ended=not self.agent):
            self._on_unstored()
            conversation.changed()

    def settle(self) -> None:
        """Hand back what pi lost while no server followed it. Not for a session whose pi is yet to be joined."""
        if not self.conversation.queue.in_run and self.unsent.settle():
            if self.agent and self.agent.is_ours:
                self._on_unstored()
            self.conversation.changed()

    async def _settle_later(self) -> None:
        """Once the queue and the receipts have heard of the run's end too."""
        self.settle()

    def _on_unstored(self) -> None:
        """This pi has a message in its context that the file lacks, and cannot retry a first write that failed."""
        if agent := self.agent:
            agent.client.kill()
            self._detach()
            self._on_exit(StateError(f"pi could not write to {agent.session_file}. Check the disk's free space."))

    def _keep_unsent(self) -> None:
        if self.unsent.behind and (not self._saving or self._saving.done()):
            self._saving = self.spawn(self._save_unsent())

    async def _save_unsent(self) -> None:
        while self.unsent.behind:
            try:
                await self.unsent.save()
            except StateError:  # A full disk may be why they were not sent.
                await asyncio.sleep(_SAVE_AGAIN_SECONDS)

    def _hooks(self, card: Card | None = None) -> Hooks:
        conversation, asking = self.conversation, self._asking
        self.attempts += 1
        self._progress = Progress(
            conversation,
            self.recorder,
            Endings(conversation, self.around.on_ending),
            self._on_step,
            self._on_settled,
            self._on_tool_failed,
            self._on_exit,
            self._on_moved,
            self._on_unstored,
        )

        def on_client(client: PiClient, about: Json) -> None:
            asking.terminal = client if card and card.holder == "terminal" else None
            if not card or card.holder == "workbench":
                conversation.screens.attach(client, lambda panel: self.spawn(asking.wait_on(panel)))
            else:
                gated = about.get("gateOwner") == self.around.owner
                conversation.holder.view = HolderView(kind=card.holder, name=card.owner, gated=gated)
            self.keeper.come_from(about.get("kept", {}).get(self._settings_key))
            conversation.queue.inherit(about.get("kept", {}).get("queue", []))
            self.first_handle = about.get("kept", {}).get("handle", self.first_handle)

        gate = SessionGate(conversation, self.around, self.keeper, asking.ask, self._record, self.follow, self.recorder)
        self.gate = gate
        return Hooks([question_tools(asking.ask)], gate, self._progress, asking.on_dialog, on_client)

    async def _record(self, custom_type: str, data: object) -> None:
        with suppress(BaseError):  # pi is gone, and the call with it.
            if self.agent:
                await self.agent.client.append_entry(custom_type, data)

    def _forget(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, BaseError):
            log.error("Work on the session %s failed", self.conversation.id, exc_info=error)
