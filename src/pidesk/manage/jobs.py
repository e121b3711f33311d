"""Long work that the page follows: its output, links and questions. It goes on when the page goes away."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import Any, Literal

from pidesk.errors import BaseError, FeatureError
from pidesk.runtime.waiting import wait_up_to
from pidesk.sessions.problems import problem_of
from pidesk.sessions.views import Problem
from pidesk.transcript.items import View

OUTPUT_KEPT = 100_000
ANSWER_SECONDS = 1800
_ENDED_KEPT = 20
_POLL_SECONDS = 20


class JobNotice(View):
    text: str = ""
    link: str = ""
    code: str = ""
    """For the user to type elsewhere, as in a device sign-in."""


class JobChoice(View):
    id: str
    label: str
    description: str = ""


class JobQuestion(View):
    text: str
    kind: Literal["text", "secret", "choice"] = "text"
    choices: list[JobChoice] = []  # noqa: RUF012
    placeholder: str = ""
    number: int = 0
    """Set by the job, so that a late answer cannot land on the next question."""


class JobView(View):
    id: str
    version: int = 0
    state: Literal["running", "done", "failed", "cancelled"] = "running"
    output: str = ""
    notices: list[JobNotice] = []  # noqa: RUF012
    question: JobQuestion | None = None
    result: Any = None
    problem: Problem | None = None


class Job:
    def __init__(self, work: Callable[["Job"], Awaitable[object]]) -> None:
        self.view = JobView(id=secrets.token_hex(8))
        self._changed = asyncio.Event()
        self._answer: asyncio.Future[str] | None = None
        self.task = asyncio.ensure_future(work(self))
        self.task.add_done_callback(self._end)

    def say(self, text: str, end: str = "\n") -> None:
        self.view.output = (self.view.output + text + end)[-OUTPUT_KEPT:]
        self._change()

    def show(self, notice: JobNotice) -> None:
        if not notice.link.lower().startswith(("https://", "http://")):
            notice = JobNotice(text=f"{notice.text} {notice.link}".strip(), code=notice.code)
        self.view.notices = [*self.view.notices[-9:], notice]
        self._change()

    async def ask(self, question: JobQuestion) -> str:
        self.view.question = asked = question.model_copy(update={"number": self.view.version})
        self._answer = asyncio.get_running_loop().create_future()
        giving_up = asyncio.get_running_loop().call_later(ANSWER_SECONDS, self.task.cancel)
        self._change()
        try:
            return await self._answer
        finally:
            giving_up.cancel()
            if self.view.question is asked:
                self.view.question = self._answer = None
                self._change()

    def answer(self, number: int, text: str) -> None:
        question = self.view.question
        if not question or question.number != number or not self._answer or self._answer.done():
            raise FeatureError("gone")
        if question.kind == "choice" and text not in (choice.id for choice in question.choices):
            raise FeatureError("bad_request", detail="text: not one of the choices")
        self._answer.set_result(text)

    async def after(self, version: int) -> JobView:
        """Waits a while for something newer than `version`."""
        if self.view.version <= version and self.view.state == "running":
            await wait_up_to(_POLL_SECONDS, self._changed)
        return self.view

    def _change(self) -> None:
        self.view.version += 1
        self._changed.set()
        self._changed = asyncio.Event()

    def _end(self, task: "asyncio.Future[object]") -> None:
        view = self.view
        view.question = None
        if task.cancelled():
            view.state = "cancelled"
        elif (error := task.exception()) is None:
            view.state, view.result = "done", task.result()
        elif isinstance(error, OSError):
            view.state = "failed"
            view.problem = Problem(code="file_failed", subject=str(error.filename or ""), detail=error.strerror or "")
        elif isinstance(error, BaseError):
            view.state, view.problem = "failed", problem_of(error)
        else:
            logging.getLogger(__name__).error("A job failed", exc_info=error)
            view.state, view.problem = "failed", Problem(code="refused", detail=type(error).__name__)
        self._change()


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def start(self, work: Callable[[Job], Awaitable[object]]) -> JobView:
        for key in [key for key, job in self._jobs.items() if job.task.done()][:-_ENDED_KEPT]:
            del self._jobs[key]
        job = Job(work)
        self._jobs[job.view.id] = job
        return job.view

    def get(self, job_id: str) -> Job:
        if job_id not in self._jobs:
            raise FeatureError("gone")
        return self._jobs[job_id]

    async def close(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()
        await asyncio.gather(*(job.task for job in self._jobs.values()), return_exceptions=True)
