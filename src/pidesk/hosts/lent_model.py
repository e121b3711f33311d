"""Makes a host's model the model of a pi, of its sub-agents and of the pis that it starts. No key changes hands."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from pidesk.hosts.gateway.endpoint import serving
from pidesk.hosts.gateway.source import Model, Source


class Loan:
    def __init__(self, provider: str, url: str, token: str) -> None:
        self._provider, self._url, self._token = provider, url, token

    def of(self, model: Model) -> dict[str, Any]:
        """What companion/hosting/model.js takes."""
        entry = {
            "id": model.id,
            "name": model.name,
            "reasoning": False,  # How hard the model thinks is the host's setting.
            "input": ["text", "image"] if model.images else ["text"],
            "contextWindow": model.context_window,
            "maxTokens": model.max_tokens,
            "cost": dict.fromkeys(("input", "output", "cacheRead", "cacheWrite"), 0),
        }
        config = {"baseUrl": self._url, "apiKey": self._token, "api": "openai-completions", "models": [entry]}
        return {"provider": self._provider, "config": config}


@asynccontextmanager
async def lending(provider: str, source: Source) -> AsyncIterator[Loan]:
    """`provider` is the name under which pi knows the host."""
    token = secrets.token_hex(32)
    async with serving(source, token) as url:
        yield Loan(provider, url, token)
