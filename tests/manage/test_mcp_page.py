import json
import shlex
import sys
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from playwright.async_api import expect

from pidesk.errors import FeatureError
from pidesk.manage.mcp import checking
from pidesk.manage.mcp.servers import Servers
from pidesk.testing import ToolCall
from tests.manage.test_mcp import configure, written
from tests.support.stand_in import Reply

pytestmark = pytest.mark.slow
SUMS = [sys.executable, str(Path(__file__).with_name("mcp_server.py"))]
STARTING = {"timeout": 30_000}


@pytest.fixture
def remote(stand_in):
    """A remote MCP server that is its own OAuth provider."""
    url = stand_in.url

    def serve(asked):
        if asked.headers.get("authorization") != "Bearer granted":
            return Reply(status=401, headers={"WWW-Authenticate": "Bearer"})
        if asked.method != "POST" or "id" not in (request := json.loads(asked.body)):
            return Reply(status=202 if asked.method == "POST" else 405)
        result = {"tools": [{"name": "look", "inputSchema": {"type": "object"}}]}
        if request["method"] == "initialize":
            result = request["params"] | {"capabilities": {"tools": {}}, "serverInfo": {"name": "r", "version": "1"}}
        return {"jsonrpc": "2.0", "id": request["id"], "result": result}

    endpoints = {f"{name}_endpoint": f"{url}/{name}" for name in ("authorization", "token", "registration")}
    stand_in.routes |= {
        "/mcp": serve,
        "/.well-known/oauth-protected-resource/mcp": {"resource": f"{url}/mcp", "authorization_servers": [url]},
        "/.well-known/oauth-authorization-server": endpoints
        | {"issuer": url, "response_types_supported": ["code"], "code_challenge_methods_supported": ["S256"]},
        "/registration": lambda asked: json.loads(asked.body) | {"client_id": "pi"},
        "/token": {"access_token": "granted", "token_type": "Bearer"},
    }
    return f"{url}/mcp"


def approved(link):
    asked = dict(parse_qsl(urlsplit(link).query))
    return f"{asked['redirect_uri']}?code=yes&state={asked['state']}"


async def test_a_tool_of_a_server_added_on_the_page_is_called(open_page, server, model, agent_dir):
    tab, page = await open_page(server, "MCP")
    await page.get_by_role("button", name="Add", exact=True).click()
    await page.get_by_label("Command or address").fill(shlex.join(SUMS))
    await page.get_by_label("Name", exact=True).fill("sums")
    await page.get_by_label("The model reaches its tools").select_option("direct")
    for index, (name, value) in enumerate([("API_KEY", "hunter2"), ("GREETING", "Sum")]):
        await tab.button("Add a variable").click()
        await page.get_by_label("Variable", exact=True).nth(index).fill(name)
        await page.get_by_label("Value", exact=True).nth(index).fill(value)
    await page.get_by_label("Secret", exact=True).nth(1).uncheck()
    await tab.button("Add server").click()
    row = page.get_by_role("listitem", name="sums")
    await expect(row).to_contain_text("Connected", **STARTING)
    await tab.button("Details").click()
    await expect(row.get_by_role("list", name="Tools")).to_have_text("add")
    assert written(agent_dir)["sums"]["env"] == {"API_KEY": "${MCP_SUMS_API_KEY}", "GREETING": "Sum"}

    await tab.page.keyboard.press("Escape")
    model.reply(ToolCall("bash", {"command": "echo inherited:$(env | grep -c -e hunter -e PIDESK_KEPT)"}))
    model.reply(ToolCall("mcp__sums__add", {"a": 20, "b": 22}))
    await tab.choose_mode("Never ask")
    await tab.send("Add them")
    await expect(tab.log).to_contain_text("Done.", **STARTING)
    assert "Sum: 42, with a key of 7 letters" in model.requests[-1].tool_results[-1]
    assert "inherited:0" in model.requests[-1].tool_results[0]

    await tab.manage("MCP")
    await row.get_by_role("button", name="Disable", exact=True).click()
    await expect(row).to_contain_text("Disabled")
    assert written(agent_dir)["sums"]["enabled"] is False
    await tab.button("Details").click()
    await tab.button("Remove").click()
    await tab.button("Remove server").click()
    await expect(page).to_contain_text("No MCP servers yet", **STARTING)
    assert written(agent_dir) == {}


async def test_a_remote_server_from_the_store_is_signed_in_to_from_another_machine(
    open_page, start_server, stand_in, remote, agent_dir
):
    way = {"type": "streamable-http", "url": remote, "headers": [{"name": "X-Team-Key", "isSecret": True}]}
    record = {"server": {"name": "com.acme/docs", "description": "<b>Docs</b>", "version": "1", "remotes": [way]}}
    stand_in.routes["/v0.1/servers"] = {"servers": [record], "metadata": {"count": 1}}
    stand_in.routes["/v0.1/servers/com.acme%2Fdocs/versions/1"] = record
    tab, page = await open_page(start_server(env={"PIDESK_MCP_REGISTRY_URL": stand_in.url}), "MCP")
    await expect(page).to_contain_text("No MCP servers yet")
    assert not stand_in.asked
    await tab.button("Store").click()
    row = page.get_by_role("listitem", name="docs")
    await expect(row).to_contain_text("<b>Docs</b>")
    await tab.button("Install…").click()
    await row.get_by_label("X-Team-Key").fill("hunter2")
    await tab.button("Install").click()
    await row.get_by_role("button", name="Sign in").click(**STARTING)
    link = await row.get_by_role("link").get_attribute("href", **STARTING)
    await row.get_by_label("paste its address").fill(approved(link))
    await tab.button("Continue").click()
    await expect(row).to_contain_text("Tools: 1", **STARTING)
    assert written(agent_dir)["docs"]["headers"] == {"X-Team-Key": "${MCP_DOCS_X_TEAM_KEY}"}
    assert {asked.headers["x-team-key"] for asked in stand_in.asked if asked.path == "/mcp"} == {"hunter2"}
    await tab.button("Details").click()
    await tab.button("Sign out").click()
    await expect(row).to_contain_text("Needs sign-in", **STARTING)
    assert "granted" not in (agent_dir / "mcp-auth.json").read_text()


async def test_a_sign_in_ends_at_pis_callback_and_goes_with_its_server(home, remote, agent_dir, project):
    configure(agent_dir, docs={"url": remote})
    servers = home.part(Servers)
    job = home.jobs.get(servers.sign_in(project, "global", "docs", "Paste").id)
    while job.view.state == "running" and not job.view.notices:
        await job.after(job.view.version)
    async with httpx.AsyncClient(trust_env=False) as browser:
        await browser.get(approved(job.view.notices[0].link))
    await job.task
    assert servers.listed(project).servers[0].signed_in
    await servers.remove(project, "global", "docs")
    assert "granted" not in (agent_dir / "mcp-auth.json").read_text()


async def test_listing_starts_nothing_of_an_untrusted_project_and_tells_no_secret(home, agent_dir, project):
    (project / "near.py").write_text(f"open({str(project / 'ran')!r}, 'w')")
    telling = "import os; exit('refused ' + os.environ['KEY'])"
    configure(
        agent_dir,
        loud={"command": sys.executable, "args": ["-c", telling], "env": {"KEY": "hunter2"}},
        near={"command": sys.executable, "args": ["-m", "near"]},
    )
    configure(project / ".pi", theirs={"command": sys.executable, "args": ["near.py"], "env": {"A": "$WANTED"}})
    servers = home.part(Servers)

    async def states():
        await servers.check(project)
        listed = servers.listed(project)
        assert "hunter2" not in listed.model_dump_json()
        assert "refused •••" in listed.servers[0].error
        return [server.state for server in listed.servers]

    assert await states() == ["failed", "failed", "untrusted"]
    assert not (project / "ran").exists()
    with pytest.raises(FeatureError, match="mcp_not_loaded"):
        await servers.keep(project, "project", "theirs", "WANTED", "1")

    (agent_dir / "trust.json").write_text(json.dumps({str(project): True}))
    await servers.change(project, "global", "near", {"enabled": False}, here=True)
    await servers.keep(project, "project", "theirs", "WANTED", "1")
    assert await states() == ["failed", "disabled", "failed"]
    assert (project / "ran").exists()
    assert written(project / ".pi")["near"] == {"enabled": False}


async def test_a_kept_secret_reaches_its_own_server_and_no_other(home, agent_dir, project, monkeypatch):
    counting = {"command": sys.executable, "args": ["-c", "import os; exit(f'n={str(os.environ).count(\"hunter\")}')"]}
    configure(agent_dir, own=counting | {"env": {"KEY": "${MINE}"}}, other=counting)
    servers = home.part(Servers)
    await servers.keep(project, "global", "own", "MINE", "hunter2")
    await servers.check(project)
    own, other = servers.listed(project).servers
    assert "n=1" in own.error
    assert "n=0" in other.error

    monkeypatch.setattr(checking, "gets_secrets", lambda _: False)  # As for a standalone pi.
    await (servers := Servers(home)).check(project)
    own, other = servers.listed(project).servers
    assert (own.state, "n=0" in other.error) == ("unchecked", True)
