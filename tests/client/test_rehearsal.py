"""What a waiting pi does to be quick with its first request."""

import json

from pidesk.client import PiClient

APIS = {
    "openai-completions": "stop",
    "anthropic-messages": "error",
    "openai-responses": "error",
    "openai-codex-responses": "error",
    "azure-openai-responses": "error",
    "google-generative-ai": "error",
    "mistral-conversations": "error",
    "bedrock-converse-stream": None,
}
WITNESS = """
import { subscribe } from "node:diagnostics_channel";
import { appendFileSync } from "node:fs";

const note = (what) => void appendFileSync("seen", `${what}\\n`);
export default (pi) => {
  const { fetch } = globalThis;
  globalThis.fetch = (...args) => (note("fetch"), fetch(...args));
  subscribe("undici:request:create", () => note("request"));
  subscribe("net.client.socket", () => note("socket"));
  for (const name of ["agent_start", "context", "before_provider_request"]) pi.on(name, () => note(name));
};
"""
CONNECTIONS = """
import { subscribe } from "node:diagnostics_channel";
import { appendFileSync } from "node:fs";

export default () => {
  for (const name of ["undici:client:connected", "net.client.socket"])
    subscribe(name, () => appendFileSync("seen", name));
};
"""


async def test_a_rehearsal_goes_through_the_http_client_with_no_socket(pi_env, agent_dir, project, model, monkeypatch):
    (agent_dir / "extensions").mkdir()
    (agent_dir / "extensions" / "witness.js").write_text(CONNECTIONS, "utf-8")
    monkeypatch.setenv("HTTP_PROXY", model.url.removesuffix("/v1"))
    async with PiClient.open(cwd=project) as client:
        (project / "seen").write_text("", "utf-8")
        assert await client.ask_companion("rehearse") == "stop"
        assert (project / "seen").read_text("utf-8") == "undici:client:connected"
    assert not [*agent_dir.glob("sessions/**/*.jsonl")]


async def test_a_rehearsal_reaches_no_model_no_extension_and_no_session(pi_env, agent_dir, project, model):
    (agent_dir / "extensions").mkdir()
    (agent_dir / "extensions" / "witness.js").write_text(WITNESS, "utf-8")
    known = json.loads((agent_dir / "models.json").read_bytes())
    known["providers"] |= {api: known["providers"]["lab"] | {"api": api} for api in APIS}
    (agent_dir / "models.json").write_text(json.dumps(known), "utf-8")
    (seen := project / "seen").touch()

    async with PiClient.open(cwd=project) as client:
        seen.write_text("", "utf-8")
        endings = {}
        for api in APIS:
            await client.set_model(api, "scripted")
            endings[api] = await client.ask_companion("rehearse")
        assert endings == APIS
        await client.set_model("lab", "scripted")
        assert await client.ask_companion("rehearse") is None
        assert (await client.get_state()).data.message_count == 0
        assert (seen.read_text("utf-8"), model.requests) == ("", [])

        await client.run("Hello")
    assert [request.prompts for request in model.requests] == [["Hello"]]
    assert {"fetch", "request", "socket", "before_provider_request"} <= set(seen.read_text("utf-8").split())
