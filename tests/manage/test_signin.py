import json
from pathlib import Path

import pytest

from pidesk.manage.signin_relay import Relay
from pidesk.runtime import OLDEST_PI, ensure_pi, install_pi
from tests.support.waiting import until

API = "/api/manage/signin"
CHAT = {"session": "new~signin"}
EXTENSION = """
export default (pi) => pi.registerProvider("ID", {
  baseUrl: "http://127.0.0.1:9", api: "openai-completions", models: [],
  oauth: {
    name: "ID",
    async login({ onPrompt }) {
      const typed = await onPrompt({ message: "Your token" });
      throw new Error(`${typed} gave ${JSON.stringify({ access_token: "half-a-grant" })}`);
    },
    refreshToken: async (old) => old, getApiKey: ({ access }) => access,
  },
});
"""


def add_extension(folder, name, source=EXTENSION):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.js").write_text(source.replace("ID", name))
    return folder / f"{name}.js"


def listed(server, **more):
    answer = server.http.get(f"{API}/providers", params=CHAT | more).raise_for_status().json()
    return {row["id"]: row for row in answer["providers"]}, answer["warnings"]


def sign_in(server, provider, kind, typed):
    """The job's last state, and all that the server said of it."""
    job = server.http.post(f"{API}/credentials", params=CHAT, json={"provider": provider, "kind": kind}).json()
    path, said = f"/api/manage/jobs/{job['id']}", ""
    while job["state"] == "running":
        if job["question"]:
            server.http.post(path, json={"number": job["question"]["number"], "text": typed})
        job = server.http.get(path, params={"after": job["version"]}).json()
        said += json.dumps(job)
    return job, said


def test_a_key_is_stored_by_pi_and_never_comes_back(server, agent_dir):
    job, said = sign_in(server, "groq", "api_key", " gsk-secret\n")
    assert job["result"]["models"] > 0
    assert json.loads((agent_dir / "auth.json").read_bytes()) == {"groq": {"type": "api_key", "key": "gsk-secret"}}
    rows, _ = listed(server)
    assert rows["groq"]["state"] == "api_key"
    assert "gsk-secret" not in said + json.dumps(rows) + server.output

    (agent_dir / "auth.json").write_text('{"groq": gsk-secret')
    job, said = sign_in(server, "groq", "api_key", "another")
    assert job["problem"]["code"] == "bad_file"
    assert "gsk-secret" not in said
    assert (agent_dir / "auth.json").read_text() == '{"groq": gsk-secret'


@pytest.mark.slow
@pytest.mark.parametrize("oldest", [False, True])
def test_providers_are_those_that_a_session_would_have(start_server, agent_dir, project, tmp_path, oldest):
    pi = install_pi(OLDEST_PI) if oldest else ensure_pi()
    add_extension(agent_dir / "extensions", "own")
    add_extension(project / ".pi/extensions", "untrusted")
    given = add_extension(tmp_path, "given")
    server = start_server("--extension", given, env={"PI_BIN": pi.command[-1], "XAI_API_KEY": "xai-secret"})
    rows, warnings = listed(server, ask_pi=True)
    assert {"anthropic", "llama.cpp", "own", "given"} <= rows.keys() and "untrusted" not in rows
    assert (rows["xai"]["state"], rows["xai"]["source"], rows["xai"]["stored"]) == ("environment", "XAI_API_KEY", False)
    assert listed(server) == (rows, warnings), "the next opening needs no pi"

    job, _ = sign_in(server, "own", "oauth", "typed-secret")
    assert job["problem"]["detail"].endswith('[hidden] gave {"access_token":"[hidden]"}')
    kept = [path.read_bytes() for path in Path(server.state_dir).rglob("*") if path.is_file()]
    assert b"-secret" not in b"".join(kept) + server.output.encode()


@pytest.mark.slow
def test_a_broken_extension_is_named_and_keeps_nobody_from_signing_in(server, agent_dir):
    add_extension(agent_dir / "extensions", "broken", "export default () => { throw new Error('no') }")
    (agent_dir / "auth.json").write_text('{"xai": {"type": "api_key", "key": "$NOT_SET"}}')
    rows, warnings = listed(server, ask_pi=True)
    assert rows["xai"]["state"] == "unresolved" and "broken.js" in warnings[0]
    assert sign_in(server, "groq", "api_key", "gsk-secret")[0]["state"] == "done"


@pytest.mark.slow
async def test_a_cancelled_sign_in_leaves_no_process_credential_or_card(server, agent_dir):
    server.http.put("/api/companion", json={"installed": True}).raise_for_status()
    job = server.http.post(f"{API}/credentials", params=CHAT, json={"provider": "groq", "kind": "api_key"}).json()
    path = f"/api/manage/jobs/{job['id']}"
    while job["state"] == "running" and not job["question"]:
        job = server.http.get(path, params={"after": job["version"]}).json()
    assert job["question"]["kind"] == "secret"
    assert not list(agent_dir.glob("pidesk-live/*.json"))
    server.http.delete(path)
    await until(lambda: not server.children(lambda child: True))
    assert not listed(server)[0]


async def test_the_code_of_a_pasted_redirect_is_hidden_in_later_words():
    class Pasting:
        async def ask(self, question):
            return "http://localhost:1455/callback?code=a%2Fb-secret&state=1"

    relay = Relay(Pasting())
    await relay.ask({"type": "manual_code", "message": "Paste it"})
    assert relay.hide("a/b-secret is unknown") == "[hidden] is unknown"
