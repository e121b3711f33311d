"""Carries one sign-in's questions and notices between pi and a job, and keeps secrets out of what comes back."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs

from pidesk.manage.jobs import Job, JobChoice, JobNotice, JobQuestion

_HIDDEN = "[hidden]"
_SHORTEST_SECRET = 4
# When pi cannot use a provider's reply, its error quotes the reply.
_TOKEN_FIELD = re.compile(r'("(?:\w*(?:token|secret|key)|access|refresh|device_code)"\s*:\s*")[^"]+', re.IGNORECASE)


class Relay:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._secrets: set[str] = set()

    def tell(self, event: Mapping[str, Any]) -> None:
        text = self.hide(event.get("message") or event.get("instructions") or "")
        link, code = event.get("url") or event.get("verificationUri") or "", event.get("userCode") or ""
        if text or link or code:
            self._job.show(JobNotice(text=text, link=link, code=code))
        for more in event.get("links") or []:
            self._job.show(JobNotice(text=self.hide(more.get("label") or ""), link=more["url"]))

    async def ask(self, prompt: Mapping[str, Any]) -> str:
        text = self.hide(prompt.get("message") or "")
        if prompt["type"] == "select":
            choices = [
                JobChoice(id=option["id"], label=option["label"], description=option.get("description") or "")
                for option in prompt["options"]
            ]
            return await self._job.ask(JobQuestion(text=text, kind="choice", choices=choices))
        placeholder = self.hide(prompt.get("placeholder") or "")
        question = JobQuestion(
            text=text, kind="secret" if prompt["type"] == "secret" else "text", placeholder=placeholder
        )
        answer = (await self._job.ask(question)).strip()
        # Extensions have only plain questions, also for keys, and a pasted redirect holds a code.
        self._secrets |= {answer, *parse_qs(answer.partition("?")[2]).get("code", []), answer.partition("#")[0]}
        return answer

    def hide(self, text: str) -> str:
        """Not for links, which may rightly hold an answer such as a company's host."""
        for secret in sorted(self._secrets, key=len, reverse=True):
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, _HIDDEN)
        return _TOKEN_FIELD.sub(rf"\1{_HIDDEN}", text)
