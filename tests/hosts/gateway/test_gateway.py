"""`pidesk gateway` with real pi, and a package whose provider needs a sign-in."""

import asyncio
import json
import re
import sys
import threading
from contextlib import asynccontextmanager
from itertools import repeat
from pathlib import Path
from subprocess import PIPE, STDOUT

import httpx
import pytest

from pidesk.testing import Fail, Text, Thinking, ToolCall
from tests.support.waiting import until

ACME = Path(__file__).parents[1] / "dsh/model_package/acme.js"
PIXEL = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="  # noqa: E501
HELLO = {"model": "acme/large", "messages": [{"role": "user", "content": "Hello"}]}


def start(*args):
    """With Ctrl+C ignored, as a script's background job has it."""
    command = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", sys.executable, "-m", "pidesk", "gateway", *args]
    return asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=STDOUT)


async def finish(*args, typed=""):
    process = await start(*args)
    said, _ = await process.communicate(typed.encode())
    return process.returncode, said.decode()


@asynccontextmanager
async def gateway():
    process = await start("--port", "0", "--extension", ACME)
    try:
        line = (await process.stdout.readline()).decode()
        url = re.search(r"http://127\.0\.0\.1:\d+/v1", line)
        assert url, line
        headers = {"Authorization": f"Bearer {(await finish('token'))[1].strip()}"}
        async with httpx.AsyncClient(base_url=url[0], headers=headers, trust_env=False, timeout=60) as http:
            yield http
    finally:
        process.terminate()
        rest = (await process.communicate())[0].decode()
    assert process.returncode == 0 and "Traceback" not in rest, rest


def events(response):
    *records, last = [line.removeprefix("data: ") for line in response.text.split("\n\n") if line]
    assert last == "[DONE]"
    return [json.loads(record) for record in records]


@pytest.mark.slow
async def test_a_host_uses_a_packages_provider_once_the_user_has_signed_in(pi_env, model, monkeypatch):
    monkeypatch.setenv("ACME_URL", model.url)
    async with gateway() as http:

        def chat(**more):
            return http.post("/chat/completions", json=HELLO | more)

        assert (await http.get("/models", headers={"Authorization": "Bearer wrong"})).status_code == 401
        assert (await http.get("/models")).json()["data"] == []
        assert "pidesk gateway login acme" in (await chat()).json()["error"]["message"]
        status, said = await finish("login", "--extension", ACME, typed="barley\n")
        assert status == 1 and "[hidden] is not the code" in said
        status, said = await finish("login", "acme", "--extension", ACME, typed="sesame\n")
        assert status == 0 and "127.0.0.1:9/sign-in" in said and "acme/large" in said
        assert [each["id"] for each in (await http.get("/models")).json()["data"]] == ["acme/large", "acme/blind"]

        model.reply(Thinking("Hm."), Text(["Let me ", "look 🦦"]), ToolCall("look", {"at": "otters"}))
        picture = [{"type": "text", "text": "What?"}, {"type": "image_url", "image_url": {"url": PIXEL}}]
        messages = [{"role": "system", "content": "Be brief"}, {"role": "user", "content": picture}]
        tools = [{"type": "function", "function": {"name": "look"}}]
        whole = (await chat(messages=messages, tools=tools, temperature=0)).json()
        sent, (choice,) = model.requests[-1], whole["choices"]
        assert (sent.model, sent.system, sent.tools, sent.body["temperature"]) == ("large", "Be brief", ["look"], 0)
        assert PIXEL in json.dumps(sent.body)
        message = choice["message"]
        assert (message["reasoning_content"], message["content"]) == ("Hm.", "Let me look 🦦")
        (call,) = message["tool_calls"]
        assert choice["finish_reason"] == "tool_calls" and json.loads(call["function"]["arguments"]) == {"at": "otters"}
        assert whole["usage"]["prompt_tokens"] > 0 < whole["usage"]["completion_tokens"]

        model.reply(Text(["Seven ", "otters."]))
        messages += [message, {"role": "tool", "tool_call_id": call["id"], "content": "7"}]
        *words, end, usage = events(await chat(messages=messages, stream=True, stream_options={"include_usage": True}))
        assert [each["choices"][0]["delta"]["content"] for each in words] == ["Seven ", "otters."]
        assert end["choices"][0]["finish_reason"] == "stop" and usage["usage"]["total_tokens"] > 0
        assert model.requests[-1].tool_results == ["7"]

        model.reply(Fail(403, "No credit"))
        refused = await chat(stream=True)
        assert refused.status_code == 403 and "No credit" in refused.json()["error"]["message"]
        model.reply("Half", Fail())
        assert "error" in events(await chat(stream=True))[-1]
        assert (await chat(model="lab/scripted")).status_code == 404, "pi's own providers need --all"
        assert "takes no images" in (await chat(model="acme/blind", messages=messages)).text

        for stream in True, False:
            dropped, before = threading.Event(), len(model.requests)

            def endless(dropped=dropped):
                try:
                    yield from repeat("more ")
                finally:
                    dropped.set()

            model.reply(Text(endless(), delay=0.01))
            asking = asyncio.ensure_future(chat(stream=stream))
            await until(lambda before=before: len(model.requests) > before)
            asking.cancel()
            await until(dropped.is_set)


@pytest.mark.slow
async def test_pis_built_in_providers_are_no_packages(pi_env):
    status, said = await finish("login", "llama.cpp")
    assert status == 1 and "No package adds a provider with a sign-in" in said
