"""Models both ways in real DSH. The agent begins on a model of DSH's, and goes on with one that a package adds."""

import json
import subprocess
import threading
from itertools import repeat
from pathlib import Path
from types import SimpleNamespace

import pytest

from pidesk.testing import Fail, Text, Thinking, ToolCall

pytestmark = pytest.mark.slow
HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def run(dsh):
    world = dsh(HERE / "model_package")
    world.env["ACME_URL"] = world.model.url
    world.providers["dsh-lab"]["models"][0]["id"] = "first"  # pi's own settings know no such model.
    world.patch[-1]["config"]["model"] = "first"
    world.patch.append({"insert": [{"id": "user", "name": str(HERE / "model_user.mjs")}]})
    (world.project / "way.txt").write_text("session")
    settings = (world.agent_dir / "settings.json").read_text()
    dropped, in_time = {"first": threading.Event(), "large": threading.Event()}, []

    def endless(model):
        try:
            yield from repeat("more ")
        finally:
            dropped[model].set()

    def respond(request):
        asked = request.prompts[-1].strip()
        if asked == "Consult: refused":
            return Fail(403, "No credit")
        if asked == "Consult: dropped":
            return Text(endless(request.model), delay=0.01)
        if asked == "Consult: session":
            results = request.tool_results
            return f"{request.model} on {results[0]}" if results else ToolCall("read", {"path": "way.txt"})
        if asked.startswith("Consult: "):
            return Text([request.model, " on ", asked.removeprefix("Consult: ")])
        if request.tool_results:
            in_time.append(dropped[list(dropped)[len(request.tool_results) - 1]].wait(30))
        return [Thinking("Hm."), ToolCall("consult", {})] if len(request.tool_results) < 2 else "All consulted."

    world.model.respond = respond
    done = world.run()
    assert (world.agent_dir / "settings.json").read_text() == settings
    requests = world.model.requests
    results = [json.loads(text) for text in requests[-1].tool_results]
    seen = json.loads((world.project / "seen.json").read_text())
    return SimpleNamespace(world=world, done=done, requests=requests, results=results, seen=seen, dropped=in_time)


@pytest.mark.parametrize("way", ["call", "session", "child"])
def test_packages_and_their_sub_agents_follow_the_model_of_dsh(run, way):
    assert [result[way] for result in run.results] == [f"first on {way}", f"large on {way}"]


def test_the_model_is_lent_before_packages_start(run):
    assert run.results[0]["atStart"] == "dsh/first"
    assert [result["model"] for result in run.results] == ["dsh/first", "dsh/acme/large"]
    assert run.results[-1]["selected"][-1] == "acme/large"


def test_images_failures_and_cancellation_carry_over(run):
    calls = [request for request in run.requests if request.prompts[-1].strip() == "Consult: call"]
    assert ["data:image/png;base64," in json.dumps(request.body) for request in calls] == [True, True]
    assert ["No credit" in result["refused"] for result in run.results] == [True, True]
    assert run.dropped == [True, True]


def test_a_sign_in_is_a_command_with_dshs_questions(run):
    assert run.seen["before"] == [] and "/pi-login acme" in run.seen["refusal"]
    unknown, wrong, right = run.seen["logins"]
    assert unknown["kind"] == "error" and "Choose from: acme" in unknown["text"]
    assert wrong["kind"] == "error" and "[hidden] is not the code" in wrong["text"]
    assert right["kind"] == "success" and "127.0.0.1:9/sign-in" in run.seen["questions"][-1]
    assert [model["id"] for model in run.seen["after"]] == ["acme/large", "acme/blind"]
    assert "acme-access" in (run.world.agent_dir / "auth.json").read_text()


def test_dsh_takes_turns_on_a_packages_provider(run):
    last = run.requests[-1]
    assert (last.model, last.body["reasoning_effort"]) == ("large", "low") and "consult" in last.tools
    assert "All consulted." in run.done.stdout


def test_dsh_without_the_plugin_uses_the_gateway(dsh):
    world = dsh(plugin=False)
    world.env |= {"ACME_URL": world.model.url, "PIDESK_GATEWAY_TOKEN": "a-token-of-the-gateway"}
    account = {"type": "oauth", "access": "acme-access", "refresh": "acme-refresh", "expires": 2**45}
    (world.agent_dir / "auth.json").write_text(json.dumps({"acme": account}))
    (world.project / "otters.txt").write_text("seven")
    world.model.reply(Thinking("Hm."), ToolCall("read", {"file_path": "otters.txt"}))
    world.model.reply("Seven otters.")
    command = ["python", "-m", "pidesk", "gateway", "--port", "0", "-e", HERE / "model_package/acme.js"]
    with subprocess.Popen(command, cwd=world.project, env=world.env, stdout=subprocess.PIPE, text=True) as gateway:
        try:
            route = {"api": "openai-completions", "baseURL": gateway.stdout.readline().split()[-1]}
            world.providers["gateway"] = route | {"apiKeyEnv": "PIDESK_GATEWAY_TOKEN", "models": [{"id": "acme/large"}]}
            world.patch[-1]["config"] = {"provider": "gateway", "model": "acme/large"}
            assert "Seven otters." in world.run().stdout
        finally:
            gateway.terminate()
    assert [request.model for request in world.model.requests] == ["large", "large"]
    assert "seven" in world.model.requests[-1].tool_results[0]
