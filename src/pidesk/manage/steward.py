"""A pi with no session, project or extensions, through which pidesk calls pi's public API."""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from pidesk.errors import CompanionError, FeatureError, PiExitedError
from pidesk.extensions.channel import COMPANION, Call, Channel
from pidesk.runtime import Pi, child_environment
from pidesk.runtime.process import PiProcess
from pidesk.store import private_folder

IDLE_SECONDS = 120
_BARE = ("--no-session", "--no-extensions", "--no-skills", "--no-prompt-templates", "--no-themes", "--no-context-files")
# `--offline` keeps pi's start from installing packages. The calls then run as the user's own pi would.
_SET_BY_OFFLINE = ("PI_OFFLINE", "PI_SKIP_VERSION_CHECK")


@dataclass
class _Listening:
    on_tell: Callable[[Any], object] | None
    on_ask: Callable[[Any], Awaitable[object]] | None


class _Process:
    def __init__(self, pi: Pi, env: Mapping[str, str], folder: Path) -> None:
        self.pi = pi
        self.calls: dict[int, _Listening] = {}
        self.ended = False
        self._numbers = count()
        self._channel = Channel()
        self._channel.methods = {"tell": self._tell, "ask": self._ask}
        self.life = asyncio.create_task(self._live(child_environment(pi, env), folder))

    async def call(self, method: str, values: object, listening: _Listening) -> Any:
        area, _, name = method.partition(".")
        self.calls[number := next(self._numbers)] = listening
        try:
            return await self._channel.call("run", {"area": area, "name": name, "values": values, "number": number})
        except (CompanionError, PiExitedError) as error:
            raise FeatureError("pi_failed", detail=error) from error
        finally:
            del self.calls[number]

    async def _live(self, env: dict[str, str], folder: Path) -> None:
        process, reason = None, PiExitedError(None)
        try:
            env |= await self._channel.listen(restored={name: env.get(name) for name in _SET_BY_OFFLINE})
            script = COMPANION.parent / "steward" / "index.js"
            command = [*self.pi.command, "--mode", "rpc", "--offline", "--no-approve", *_BARE, "-e", str(script)]
            process = await PiProcess.start(command, folder, env)
            while True:
                await process.read_line()
        except Exception as error:
            reason = error if isinstance(error, PiExitedError) else PiExitedError(None, str(error))
        finally:
            self.ended = True
            await self._channel.close(reason)
            if process:
                await process.close()

    async def _tell(self, call: Call) -> None:
        if (listening := self.calls.get(call.params["number"])) and listening.on_tell:
            listening.on_tell(call.params.get("value"))

    async def _ask(self, call: Call) -> object:
        on_ask = self.calls[call.params["number"]].on_ask
        assert on_ask
        return await on_ask(call.params.get("value"))


class Steward:
    def __init__(self, pi: Callable[[], Awaitable[Pi]], env: Mapping[str, str], state_dir: Path) -> None:
        self._pi = pi
        self._env = env
        self._folder = state_dir / "answers"
        self._warm: _Process | None = None
        self._all: set[_Process] = set()
        self._timer: asyncio.TimerHandle | None = None

    async def call(
        self,
        method: str,
        /,
        *,
        on_tell: Callable[[Any], object] | None = None,
        on_ask: Callable[[Any], Awaitable[object]] | None = None,
        fresh: bool = False,
        remember: bool = False,
        **values: object,
    ) -> Any:
        """`method` is `area.name`: a function that `companion/steward/<area>.js` exports.

        A `fresh` call has a process of its own, for when it loads other people's code.
        """
        pi = await self._pi()
        process = self._start(pi) if fresh else self._warm_one(pi)
        try:
            answer = await process.call(method, values, _Listening(on_tell, on_ask))
        finally:
            if process is self._warm:
                self._rest_later()
            elif not process.calls:
                process.life.cancel()
        if remember:
            with suppress(OSError):  # It is only a cache.
                await asyncio.to_thread(self._file(method, values).write_text, json.dumps(answer), "utf-8")
        return answer

    def remembered(self, method: str, /, **values: object) -> Any:
        """The last answer to that very call, to show while pi starts. Never remember one that holds a secret."""
        with suppress(OSError, ValueError):
            return json.loads(self._file(method, values).read_bytes())
        return None

    async def warm(self) -> None:
        self._warm_one(await self._pi())
        self._rest_later()

    def retire(self) -> None:
        """The next call gets a new process, which reads pi's settings anew. Calls under way go on."""
        process, self._warm = self._warm, None
        if process and not process.calls:
            process.life.cancel()

    async def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._all:
            lives = [process.life for process in self._all]
            for life in lives:
                if not life.cancelling():
                    life.cancel()
            await asyncio.wait(lives)

    def _start(self, pi: Pi) -> _Process:
        self._all.add(process := _Process(pi, self._env, private_folder(self._folder)))
        process.life.add_done_callback(lambda _: self._all.discard(process))
        return process

    def _warm_one(self, pi: Pi) -> _Process:
        if not self._warm or self._warm.ended or self._warm.pi != pi:
            self.retire()
            self._warm = self._start(pi)
        return self._warm

    def _rest_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.retire)

    def _file(self, method: str, values: object) -> Path:
        key = json.dumps([method, values, self._env.get("PI_CODING_AGENT_DIR")], sort_keys=True)
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.json"
