"""/share and /bug with real pi. Radius and `gh` are stand-ins."""

import email
import json
import os
import subprocess
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.async_api import expect

from pidesk.manage.outbound.formats import branch_of
from pidesk.manage.outbound.redaction import REDACTED, redact
from pidesk.runtime import ensure_node, ensure_pi
from tests.support.stand_in import Reply

OUTBOUND = "/api/manage/outbound"
FAILED_TURN = {
    "type": "message",
    "message": {
        "role": "assistant",
        "content": [],
        "api": "openai-completions",
        "provider": "scripted",
        "timestamp": 1,
        "model": "scripted",
        "stopReason": "error",
        "errorMessage": "It broke",
        "usage": {"input": 0, "output": 0, "cacheRead": 0, "cacheWrite": 0, "totalTokens": 0, "cost": {"total": 0}},
    },
}
# pi exports none of this, so only a test may reach for it.
PIS_OWN_REPORT = """
const [dist, file, hint] = process.argv.slice(1);
const pi = await import(`${dist}/index.js`), bug = await import(`${dist}/core/bug-report.js`);
const { session: s } = await pi.createAgentSession({ sessionManager: pi.SessionManager.open(file) });
const { extensions, errors } = s.resourceLoader.getExtensions();
const report = bug.collectBugReportMetadata({
  hint, sessionId: s.sessionId, includeSession: false, includeSummary: true, messageCount: s.messages.length,
  model: s.model, modelRuntime: s.modelRuntime, thinkingLevel: s.thinkingLevel, extensions, extensionErrors: errors,
  globalSettings: s.settingsManager.getGlobalSettings(), projectSettings: {},
});
console.log(JSON.stringify([report, bug.collectBugReportDiagnostics(s.sessionManager)]));
"""


def configure(agent_dir, **changes):
    file = agent_dir / "settings.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def finish(server, path, body=None):
    job = server.http.post(OUTBOUND + path, json=body).json()
    while job.get("state") == "running":
        job = server.http.get(f"/api/manage/jobs/{job['id']}", params={"after": job["version"]}).json()
    return job


def previewed(server, path, body=None):
    job = finish(server, path, body)
    assert job["state"] == "done", job
    view = server.http.get(f"{OUTBOUND}/parcels/{job['result']}").json()
    return view, {file["name"]: file["text"].encode() for file in view["files"]}


def uploaded(asked):
    form = email.message_from_bytes(f"Content-Type: {asked.headers['content-type']}\r\n\r\n".encode() + asked.body)
    return {part.get_filename(): part.get_payload(decode=True) for part in form.get_payload()}


@settings(derandomize=True, max_examples=40)
@given(
    st.sampled_from(["apiKey", "OPENAI_API_KEY", "x-api-key", "refreshToken", "client_secret", "Authorization"]),
    st.lists(st.sampled_from(["list", "object"]), max_size=4),
)
def test_no_secret_survives_at_any_depth(name, nesting):
    value = {name: {"a": "hush"}, "url": f"git:https://me:p@hush@example.test/a?b=1&{name}=hush#c", "maxTokens": 5}
    wanted = {name: REDACTED, "url": f"git:https://example.test/a?b=1&{name}={REDACTED}#c", "maxTokens": 5}
    for kind in nesting:
        value, wanted = ([value], [wanted]) if kind == "list" else ({"a": value}, {"a": wanted})
    assert redact(value) == wanted


def test_a_shared_branch_leaves_out_the_others_and_survives_a_loop():
    entries = [{"id": "a", "parentId": "c"}, {"id": "b", "parentId": "a"}, {"id": "c", "parentId": "a"}]
    assert [entry["id"] for entry in branch_of(entries)] == ["a", "c"]


@pytest.mark.slow
def test_radius_gets_the_previewed_bytes_in_pis_formats(
    start_server, stand_in, session_file, agent_dir, project, model
):
    configure(agent_dir, deviceId="hush", mine={"apiKey": "hush", "url": "https://me:hush@example.test/"})
    (agent_dir / "extensions").mkdir()
    (agent_dir / "extensions/quiet.js").write_text("export default () => {};")
    session = session_file([("a private prompt", "an answer"), FAILED_TURN])
    server = start_server(env={"PIDESK_RADIUS_URL": stand_in.url, "RADIUS_API_KEY": "radius-hush"})

    model.reply("What went wrong")
    bug, files = previewed(server, f"/bug/{session.id}", {"hint": "Odd", "attach": "summary"})
    assert "a private prompt" in model.requests[-1].prompts[0]
    assert files["summary.md"] == b"What went wrong\n"
    assert not any(word in data for data in files.values() for word in (b"hush", b"a private prompt"))
    if (package := ensure_pi().package) and (package / "dist/core/bug-report.js").exists():
        script = ["--input-type=module", "-e", PIS_OWN_REPORT, (package / "dist").as_uri(), session.path, "Odd"]
        report, diagnostics = json.loads(subprocess.check_output([ensure_node().path, *script], cwd=project))
        ours = json.loads(files["report.json"])
        # An older pi does not yet name its client at the end.
        assert ours["environment"].pop("userAgent").startswith(report["environment"].pop("userAgent"))
        assert ours | {"id": 0, "createdAt": 0} == report | {"id": 0, "createdAt": 0}
        assert json.loads(files["diagnostics.json"]) == diagnostics

    share, shared = previewed(server, f"/share/{session.id}")
    header, *entries, last = map(json.loads, shared["session.jsonl"].splitlines())
    assert (header["id"], last["customType"], last["parentId"]) == (session.id, "pi.share", entries[-1]["id"])
    assert "read" in [tool["name"] for tool in last["data"]["tools"]]
    assert not stand_in.asked

    for code, reply in [
        ("slow_down", Reply(status=429)),
        ("not_delivered", "<html>"),
        ("not_delivered", {"artifact": {"canonical_url": "javascript:alert(1)"}}),
        ("not_delivered", Reply(status=307, headers={"Location": "/elsewhere"})),
    ]:
        stand_in.routes["/v1/artifacts"] = reply
        assert finish(server, f"/parcels/{share['id']}/send")["problem"]["code"] == code
    assert len(stand_in.asked) == 4

    stand_in.routes["/v1/bug-reports"] = {"ok": True, "bug_report": {"id": "b1"}}
    assert finish(server, f"/parcels/{bug['id']}/send")["result"]["report"] == "b1"
    assert uploaded(stand_in.asked[-1]) == files
    assert "pi.bug-report" in session.path.read_text()  # So the session has gone on since the preview of its share.

    stand_in.routes["/v1/artifacts"] = {"artifact": {"canonical_url": "https://example.test/a"}}
    assert finish(server, f"/parcels/{share['id']}/send")["result"]["links"] == ["https://example.test/a"]
    sent = stand_in.asked[-1]
    assert (sent.body, sent.query["visibility"]) == (shared["session.jsonl"], "organization")
    assert sent.headers["authorization"] == "Bearer radius-hush"
    assert finish(server, f"/parcels/{share['id']}/send")["code"] == "no_parcel"

    # A pi that cannot start is reported too, and an untrusted project's code does not run for that.
    (agent_dir / "extensions/quiet.js").write_text("throw new Error('no start');")
    other = session_file([("another prompt", "an answer")])
    (project / ".pi/extensions").mkdir(parents=True)
    (project / ".pi/extensions/own.js").write_text("throw new Error('untrusted');")
    (error,) = json.loads(previewed(server, f"/bug/{other.id}", {})[1]["report.json"])["extensionErrors"]
    assert "no start" in error["error"]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="the stand-in for gh is a shell script")
async def test_the_page_shows_a_gist_and_a_report_before_they_leave(
    start_server, open_tab, stand_in, session_file, tmp_path
):
    (gh := tmp_path / "gh").write_text(
        f"""#!/bin/sh
cd '{tmp_path}'
[ "$1" = auth ] && exec test -e signed-in
[ "$1 $2 $3" = "gist create --public=false" ] && cp "$4" gist.html && echo '- Creating gist' >&2
echo https://gist.example.test/me/abc123
"""
    )
    gh.chmod(0o755)
    server = start_server(env={"PIDESK_RADIUS_URL": stand_in.url, "PATH": f"{tmp_path}:{os.environ['PATH']}"})
    tab = await open_tab(server, session_file([("a private prompt", "an answer")]))
    await expect(tab.log).to_contain_text("an answer")
    sheet = tab.page.get_by_role("dialog")

    async def download(control):
        async with tab.page.expect_download() as started:
            await control.click()
        return await (await started.value).path()

    await tab.send("/share ")
    assert "a private prompt" in await sheet.get_by_role("textbox", name="session.html").input_value()
    shown = await download(sheet.get_by_role("link", name="Download"))
    await tab.button("Create the gist").click()
    await expect(sheet).to_contain_text("gh auth login")
    assert not (tmp_path / "gist.html").exists()
    (tmp_path / "signed-in").touch()
    await tab.button("Create the gist").click()
    await expect(sheet.get_by_role("link", name="https://pi.dev/session/#abc123")).to_be_visible()
    assert (tmp_path / "gist.html").read_bytes() == shown.read_bytes()
    await tab.button("Close").click()

    await tab.send("/bug <b>It</b> hangs")
    await sheet.get_by_role("radio", name="The transcript").check()
    await tab.button("Preview the report").click()
    report = await sheet.get_by_role("textbox", name="report.json").input_value()
    assert json.loads(report)["hint"] == "<b>It</b> hangs"
    assert not stand_in.asked
    stand_in.routes["/v1/bug-reports"] = Reply({"ok": False, "description": "Too large"}, 413)
    await tab.button("Upload the report").click()
    await expect(sheet).to_contain_text("Too large")
    with zipfile.ZipFile(await download(tab.button("Save as zip"))) as archive:
        saved = {name: archive.read(name) for name in archive.namelist()}
    assert saved == uploaded(stand_in.asked[0])
    assert saved["report.json"] == report.encode()
    assert b"a private prompt" in saved["session.jsonl"]
    assert "authorization" not in stand_in.asked[0].headers
