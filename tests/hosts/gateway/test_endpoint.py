"""The endpoint's limits, with a source that answers when the test says so."""

import asyncio

import httpx
import pytest

from pidesk.errors import BaseError
from pidesk.hosts.gateway import endpoint
from pidesk.hosts.gateway.source import End, Words
from pidesk.models.messages import Usage

HELLO = {"model": "m", "messages": [{"role": "user", "content": "Hello"}]}


class Slow:
    def __init__(self):
        self.asked, self.go = asyncio.Event(), asyncio.Event()

    async def answer(self, prompt):
        self.asked.set()
        await self.go.wait()
        yield Words("Hi")
        yield End("stop", Usage())


@pytest.mark.slow
async def test_what_is_past_a_limit_is_refused_and_the_rest_goes_on(monkeypatch):
    monkeypatch.setattr(endpoint, "MOST_AT_ONCE", 1)
    monkeypatch.setattr("pidesk.hosts.http_server.LARGEST_BODY", 1000)
    source, headers = Slow(), {"Authorization": "Bearer key"}
    async with (
        endpoint.serving(source, "key") as url,
        httpx.AsyncClient(base_url=url, headers=headers, trust_env=False, timeout=60) as http,
    ):
        assert (await http.post("/chat/completions", content=b" " * 1001)).status_code == 413
        assert (await http.post("/chat/completions", content=b"{")).status_code == 400
        first = asyncio.ensure_future(http.post("/chat/completions", json=HELLO))
        await source.asked.wait()
        assert (await http.post("/chat/completions", json=HELLO)).status_code == 429
        source.go.set()
        assert (await first).json()["choices"][0]["message"]["content"] == "Hi"
        with pytest.raises(BaseError, match="Choose another with --port"):
            async with endpoint.serving(source, "key", httpx.URL(url).port):
                pass
