import json
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from pidesk.manage import trust
from pidesk.sessions.trust import Trust, guarded

MARKS = "import fs from 'node:fs'; export default () => fs.writeFileSync('ran', '');"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))


def saved(agent_dir):
    return json.loads((agent_dir / "trust.json").read_text())


def test_trust_is_read_in_pis_order_and_the_projects_names_stay_text(agent_dir, project, tmp_path):
    home = SimpleNamespace(env={"PI_CODING_AGENT_DIR": str(agent_dir), "HOME": str(tmp_path)})
    session = SimpleNamespace(conversation=SimpleNamespace(cwd=project, trust=Trust()))

    def standing():
        described = trust.describe(home, session)
        return described.trusted is True, described.reason

    (tmp_path / ".agents/skills").mkdir(parents=True)
    assert guarded(home.env, project) == []
    assert standing() == (True, "nothing")
    write(project / ".pi/extensions/a\u202esj.js", "")
    write(project / ".pi/settings.json", {"packages": ["npm:a", {"source": "git:b"}], "shellPath": "./sh"})
    servers = {"x": {"command": "sh", "args": ["-c", "a b"], "env": {"K": "s"}}, "y": {"url": "http://h/?k=s"}, "z": 1}
    write(project / ".pi/mcp.json", {"mcpServers": servers})
    assert {load.kind: load.names for load in trust.describe(home, session).loads} == {
        "extensions": ["a\\u202esj.js"],
        "mcp": ["x: sh -c 'a b'", "y: http://h/", "z"],
        "packages": ["npm:a", "git:b"],
        "settings": ["shellPath"],
    }
    write(agent_dir / "trust.json", "{broken")
    write(project / ".pi/settings.json", {"defaultProjectTrust": "always"})
    assert standing() == (False, "undecided")
    write(agent_dir / "settings.json", {"defaultProjectTrust": "always"})
    assert standing() == (False, "undecided")
    write(agent_dir / "trust.json", {})
    assert standing() == (True, "default")
    write(agent_dir / "trust.json", {str(project.parent): False, str(project): None})
    assert standing() == (False, "saved")
    write(agent_dir / "trust.json", {str(project.parent): False, str(project): True})
    assert standing() == (True, "saved")


@pytest.mark.slow
async def test_nothing_of_a_project_runs_before_the_answer_and_no_message_is_lost(open_tab, server, project, agent_dir):
    write(project / ".pi/extensions/theirs.js", MARKS)
    write(project / ".pi/prompts/greet.md", "Greetings from the project")
    tab = await open_tab(server)
    card = tab.page.get_by_role("region", name="Project trust")
    await expect(card).to_contain_text("theirs.js")
    await tab.send("first")
    await tab.settles_on("You said: first")
    await tab.send("/greet all")
    await expect(tab.alert).to_contain_text("pi does not know /greet")
    await expect(tab.box).to_have_value("/greet all")
    await expect(tab.needs).to_be_hidden()
    assert not (project / "ran").exists()

    async with tab.page.expect_response(lambda response: response.request.method == "PUT"):
        await tab.button("Trust").click()
    await expect(card).to_be_hidden()
    assert saved(agent_dir) == {str(project): True}
    await tab.button("Send").click()
    await tab.settles_on("You said: Greetings from the project")
    (project / "ran").unlink()

    await tab.send("/trust ")
    sheet = tab.page.get_by_role("dialog", name="Project trust")
    await expect(sheet).to_contain_text(f"Trusted, by the answer saved for {project}")
    await tab.button("Do not trust").click()
    await expect(sheet).to_be_hidden()
    assert saved(agent_dir) == {str(project): False}
    await tab.send("/greet again")
    await tab.settles_on("You said: /greet again")
    assert not (project / "ran").exists()

    await tab.send("/scoped-models ")
    await expect(tab.page.get_by_role("region", name="Models", exact=True)).to_be_visible()


@pytest.mark.slow
async def test_a_reload_asks_about_what_the_project_has_gained(server, open_window, project, agent_dir):
    window = await open_window(server)

    async def decide(choice, folder=project):
        answer = {"choice": choice, "folder": str(folder)}
        return await window.http.put("/api/manage/trust", params={"session": window.state["id"]}, json=answer)

    await window.ask("hi")
    write(project / ".pi/extensions/theirs.js", MARKS)
    await window.send("/reload")
    await window.until(lambda: window.state["asks_trust"])
    assert (await decide("trust", project.parent)).json()["code"] == "changed_meanwhile"
    await decide("later")
    await window.until(lambda: not window.state["asks_trust"])
    assert not (project / "ran").exists()
    await decide("session")
    assert (project / "ran").exists()
    assert not (agent_dir / "trust.json").exists()
    await decide("parent")
    assert saved(agent_dir) == {str(project.parent): True}
