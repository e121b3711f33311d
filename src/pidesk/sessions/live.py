"""The life of a session's pi: started when needed, replaced when it is behind the file, ended when idle."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from pidesk import models
from pidesk.client.holders import holder_of_file
from pidesk.errors import BaseError, ClientClosedError, PiExitedError, SessionNotHeldError, StateError
from pidesk.runtime.presence import Card
from pidesk.sessions.agent import Agent
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.following import Following
from pidesk.sessions.kept import Kept
from pidesk.sessions.problems import problem_of
from pidesk.sessions.resume import prepare
from pidesk.sessions.surroundings import Surroundings
from pidesk.sessions.views import Problem, ProblemError

_LOOKS_AT_A_DYING_PI = 50


class LiveSession(Following):
    def __init__(self, conversation: Conversation, around: Surroundings) -> None:
        super().__init__(conversation, around)
        self.args: list[str] = []
        """Not empty once the user chose to go on without extensions, since one kept pi from starting."""
        self.picked: tuple[str, str] | None = None
        """The model that the user chose, which only a session's file would remember."""
        self.thinking: models.ThinkingLevel | None = None
        """Likewise."""
        self.moved = False
        """The user chose another folder, so the session goes on in a copy."""
        self.seen_at = time.monotonic()
        self._waits: set[asyncio.Timeout] = set()

    @property
    def busy(self) -> bool:
        return self._lock.locked() or self.conversation.status != "idle"

    @property
    def must_stay_awake(self) -> bool:
        """pi writes a file only with the first prompt. Until then it alone has the name and the origin."""
        conversation = self.conversation
        return bool(conversation.id and conversation.feeds and not conversation.reading.path)

    def is_untouched(self) -> bool:
        chosen = self.picked or self.thinking or self.args or self.conversation.trust.once
        return not (chosen or self.conversation.outgoing or self.conversation.kept != Kept())

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Agent]:
        """A pi that has all of the file in its context. Every write to the session goes through here."""
        async with self._lock:
            with self._reporting():
                agent = await self._current(may_write=True)
            assert agent
            self.refuse_if_watched()
            yield agent

    @asynccontextmanager
    async def waiting_for_pi(self) -> AsyncIterator[None]:
        """A block that `give_up_waiting` can cut short, as an extension may keep pi from ever starting."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as wait:
                self._waits.add(wait)
                try:
                    yield
                finally:
                    self._waits.discard(wait)

    def give_up_waiting(self, after: float) -> None:
        while self._waits:
            self._waits.pop().reschedule(asyncio.get_running_loop().time() + after)

    async def warm(self) -> bool:
        """Start pi ahead of a message. False if that would migrate or copy the file."""
        async with self.waiting_for_pi(), self._lock:
            with self._reporting():
                agent = await self._current(may_write=False)
            if agent and agent.is_ours and self.conversation.status == "idle":
                agent.client.tell_companion("rehearse")
            return agent is not None
        return True

    async def warm_unattended(self) -> None:
        """Like `warm`, but a panel that holds up the start is closed, unless a window has come to look."""
        closing = self.spawn(self.conversation.screens.dismiss_while(lambda: not self.conversation.feeds))
        try:
            await self.warm()
        finally:
            closing.cancel()

    async def hibernate(self, *, kill: bool = False) -> None:
        async with self._lock:
            if not self.agent or self.agent.is_ours:
                await self._drop(kill=kill)

    async def give_up(self, agent: Agent) -> None:
        """For a pi that has died, though its end may not have been seen yet."""
        async with self._lock:
            if self.agent is agent:
                await self._drop(kill=True)

    async def hand_over(self, card: Card) -> bool:
        """Go on with this pi in place of our own. False while ours is at work, or someone else's has the session."""
        conversation = self.conversation
        async with self._lock:
            if (agent := self.agent) and agent.card and agent.card.pid == card.pid:
                if card.holder == "terminal":  # Joined on the way, by a message from the page.
                    agent.client.tell_companion("caught_up")
                return True
            if agent and (not agent.is_ours or conversation.status != "idle"):
                return False
            await self._drop_if_behind()
            await self._drop()
            await self._join(card)
            if card.holder == "terminal":
                await self._drop_if_behind()
                if self.agent:
                    self.agent.client.tell_companion("caught_up")
            elif self.agent and self.agent.is_ours and self._was_a_spare(self.agent):
                await self._drop()
        return True

    def _was_a_spare(self, agent: Agent) -> bool:
        conversation = self.conversation
        return not (conversation.reading.path or agent.client.state.message_count or conversation.status != "idle")

    async def restart(self, change: Callable[[Kept], object]) -> None:
        """Change what pi is started with, and end the present one."""
        self.refuse_if_not_ours()
        if self.conversation.status != "idle":  # Not left to the lock, which a dialog at pi's start holds.
            raise ProblemError("busy")
        async with self._lock:
            if self.conversation.status != "idle":
                raise ProblemError("busy")
            await self._drop_if_behind()
            await self._drop()
            self.args = []
            await self.keeper.change(change)

    async def close(self, *, leave_running: bool = False) -> None:
        self.recorder.abandon()
        if self.agent and ((leave_running and self.conversation.id) or not self.agent.is_ours):
            with suppress(StateError):
                await self.unsent.save()
            self.unsent.leave()
            agent, self.agent = self.agent, None
            if agent:
                await agent.leave()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.conversation.on_change = lambda: None
        await self.hibernate()
        with suppress(StateError):
            await self.unsent.save()

    def file_changed(self) -> None:
        if self.conversation.catch_up() and self.agent:
            self.spawn(self._give_way())

    def reconfigure(self, *, upgraded: bool = False) -> None:
        """pi's files have changed. Nothing is waited for, as whoever uses this pi next finds it marked."""
        conversation, agent = self.conversation, self.agent
        if agent and not self._program:
            agent.stale, agent.upgraded = True, agent.upgraded or upgraded
            if agent.is_ours and conversation.id:
                restart, reload = agent.upgraded, self._trust_changed(agent) or agent.needs_reload()
                conversation.offer = "restart" if restart else "reload" if reload else None
        conversation.trust.look(self.around.env, conversation.cwd)
        conversation.changed()
        if agent or self._lock.locked() or (conversation.problem and conversation.feeds and not conversation.id):
            self.spawn(self._take_in(starting=not agent))

    async def _take_in(self, *, starting: bool = False) -> None:
        if starting:
            async with self._lock:  # A pi that was starting may have read the files too early.
                if self.agent:
                    self.agent.stale = True
        if self.conversation.activity == "idle" and (self.agent.stale if self.agent else not self.conversation.id):
            await (self.warm() if self.conversation.id else self.warm_unattended())

    def _on_settled(self) -> None:
        super()._on_settled()
        if self.agent and self.agent.stale:
            self.spawn(self._take_in())

    async def reload(self) -> None:
        """Have pi load its settings and extensions anew, or start anew where that is not enough."""
        async with self.writing() as agent:
            if self.conversation.needs or self.conversation.activity != "idle":
                raise ProblemError("busy")
            await self._renew(agent)
        await self.follow()

    def _trust_changed(self, agent: Agent) -> bool:
        conversation = self.conversation
        return agent.is_ours and agent.trusted != conversation.trust.allows(self.around.env, conversation.cwd)

    def _must_restart(self, agent: Agent) -> bool:
        """A pi that found nothing to ask about would load what the project has gained since, unasked."""
        return agent.is_ours and (agent.upgraded or self._trust_changed(agent))

    async def _renew(self, agent: Agent) -> None:
        conversation = self.conversation
        if self._must_restart(agent):
            await self._drop()
            with self._reporting():
                await self._start(may_write=True)
            return
        extensions = self.around.python_extensions
        conversation.extension_ui.clear()
        await agent.reload()
        agent.extensions, conversation.offer = extensions, None
        await self._refresh_models(agent)
        await conversation.extension_ui.on_start(agent.client)
        await agent.switch_tools(conversation.kept.tools)

    async def _refresh_models(self, agent: Agent) -> None:
        await agent.refresh_models()
        self.conversation.models, self.conversation.model = agent.models, agent.model

    async def _current(self, *, may_write: bool) -> Agent | None:
        conversation = self.conversation
        self._used_at = time.monotonic()
        if self._ending:  # Until it is gone, it would pass for a pi to join.
            await asyncio.wait([self._ending])
        path = None if self.agent else conversation.reading.path
        if path and (card := holder_of_file(path, {**os.environ, **self.around.env})):
            await self._join_unless_dying(card)
        await self._drop_if_behind()
        unused = conversation.id is None
        agent = self.agent
        if agent and agent.is_ours and (not agent.models or unused) and not conversation.needs and agent.is_outdated():
            await self._drop()
        elif agent and agent.stale and conversation.activity == "idle":
            await self._refresh_models(agent)
        if self.agent and not self.agent.is_ours:
            conversation.problem = None
            return self.agent
        if not self.agent and await conversation.elsewhere.is_in_mid_turn():
            if may_write:
                raise ProblemError("mid_turn")
            return None
        python = self.around.extensions.files
        if python.paths:
            await asyncio.to_thread(python.refresh)
        if not self.agent:
            await self._start(may_write=may_write)
        elif (
            self.agent.extensions != self.around.python_extensions
            and conversation.activity == "idle"
            and not conversation.needs
        ):
            await self._renew(self.agent)
        if self.agent:
            conversation.problem = None if self.agent.models else Problem(code="no_model")
        return self.agent

    async def _start(self, *, may_write: bool) -> None:
        conversation, around = self.conversation, self.around
        path, lease, cwd = conversation.reading.path, None, conversation.cwd
        if not (cwd.is_absolute() and cwd.is_dir()):
            raise ProblemError("folder_gone" if path else "no_folder", conversation.state().cwd)
        self.keeper.reread()
        if path:
            prepared = await asyncio.to_thread(prepare, path, cwd, around, moved=self.moved, may_write=may_write)
            if not prepared:
                return
            path, lease = prepared
            self.moved = False
            if path != conversation.reading.path:
                await around.listing.refresh({str(path)})
                conversation.id = around.listing.handle_of(path)
                conversation.show(path, self.around.listing)
                around.on_row_change()
                await self.keeper.follow()
        self.settle()
        launch = conversation.kept.launch
        if self.args:
            launch = launch.model_copy(update={"extensions": [], "no_extensions": True})
        trusted = conversation.trust.allows(around.env, cwd)
        try:
            agent = await Agent.start(cwd, path, lease, around, launch, self._hooks())
        except BaseException:
            self._detach()
            if lease:
                lease.release()
            raise
        self.agent, agent.trusted = agent, trusted
        around.listing.add_project(cwd)
        conversation.models = around.models = agent.models
        if self.picked and path is None:
            await agent.client.set_model(*self.picked)
        if self.thinking and path is None:
            await agent.client.set_thinking_level(self.thinking)
        conversation.model = agent.model
        conversation.catch_up()
        if path and not await agent.knows(conversation.reading.leaf):  # Written to while pi was starting.
            await self._drop(kill=True)
            raise ProblemError("held")
        await agent.switch_tools(conversation.kept.tools)
        await self._ready(agent)

    async def _join_unless_dying(self, card: Card) -> None:
        try:
            await self._join(card)
        except (SessionNotHeldError, PiExitedError, ClientClosedError):
            for _ in range(_LOOKS_AT_A_DYING_PI):
                if not card.is_alive():
                    return await self._drop(kill=bool(self.agent and self.agent.is_ours))
                await asyncio.sleep(0.02)
            raise

    async def _join(self, card: Card) -> None:
        conversation = self.conversation
        self.keeper.reread()
        try:
            agent = self.agent = await Agent.join(card, self.around, conversation.kept.launch, self._hooks(card))
        except BaseException:
            self._detach()
            raise
        conversation.models, conversation.problem, conversation.cwd = agent.models, None, Path(card.cwd)
        self.around.listing.add_project(conversation.cwd)
        self.begin(agent)
        await self._ready(agent)
        self.settle()
        self.around.on_row_change()

    async def _ready(self, agent: Agent) -> None:
        self.conversation.trust.look(self.around.env, self.conversation.cwd)
        for part in self.conversation.parts:
            await part.on_start(agent.client)
        if not self._program:
            await self.around.on_start(self.conversation.id, agent.client)
        self.conversation.catch_up()

    async def _give_way(self) -> None:
        async with self._lock:
            if self.agent and self.agent.is_ours:
                await self._drop_if_behind()

    async def _drop_if_behind(self) -> None:
        """Killed, because even on its way out a pi that is behind could append, and so branch the session."""
        conversation = self.conversation
        conversation.catch_up()
        if self.agent and not self._program and conversation.activity == "idle" and (path := conversation.reading.path):
            with suppress(BaseError):
                known = await self._follow_place(self.agent)
                conversation.catch_up()
                leaf = conversation.reading.leaf
                if self.agent and path.exists() and (leaf == known or await self.agent.knows(leaf)):
                    # pi closes a torn line only when it opens the file. Later, it would glue its next entry to it.
                    # Killed with a message on its way, it could still store what is then handed back.
                    given = conversation.receipts.any_open or any(m.submitted for m in conversation.outgoing)
                    quiet = conversation.activity == "idle" and not given
                    if not (quiet and conversation.reading.ends_in_mid_line()):
                        return
            if conversation.needs:  # The request would be lost with its pi, and this pi must not write.
                raise ProblemError("busy")
            if not self.agent or self.agent.is_ours:
                await self._drop(kill=True)
            elif conversation.activity == "idle":
                await self.agent.reopen(path)

    async def _drop(self, *, kill: bool = False) -> None:
        agent, self.agent = self.agent, None
        self._detach()
        if agent:
            await agent.close(kill=kill)
            self.conversation.catch_up()
        self.around.on_row_change()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Every window learns why pi is not there, not only the one that asked."""
        try:
            yield
        except (BaseError, OSError) as error:
            if (problem := problem_of(error)).code not in ("busy", "mid_turn"):
                self.conversation.problem = problem
            raise ProblemError(problem.code, problem.subject, problem.detail) from error
        finally:
            self.conversation.changed()
