import asyncio
import json

import pytest
from playwright.async_api import expect

from pidesk.testing import ToolCall


def bash(command):
    return ToolCall("bash", {"command": command})


@pytest.fixture
def precious(project):
    file = project / "precious.txt"
    file.write_text("keep me")
    return file


async def test_a_denied_rm_leaves_the_file_and_an_approved_one_removes_it(open_tab, server, model, precious):
    model.reply(bash("ls && rm precious.txt"))
    model.reply("Left alone.")
    tab = await open_tab(server)
    await tab.send("Tidy up")
    await expect(tab.needs.locator("mark")).to_have_text("rm precious.txt")
    await expect(tab.needs).to_contain_text("Deletes")
    await expect(tab.box).to_be_focused()
    await expect(tab.log).to_contain_text("Waiting for you")
    await expect(tab.log.get_by_role("img", name="Running")).to_be_hidden()
    await tab.page.reload()
    await expect(tab.page).to_have_title("(1) Tidy up · pidesk")
    await tab.needs.get_by_role("textbox").fill("I still need it")
    await tab.button("Deny").click()
    await tab.settles_on("Left alone.")
    assert precious.exists()
    assert "I still need it" in model.requests[-1].tool_results[-1]

    model.reply(bash("rm precious.txt"))
    await tab.send("Now you may")
    await tab.button("Approve").dblclick()
    await tab.page.keyboard.press("Enter")
    await expect(tab.button("Confirm")).to_be_visible()
    assert precious.exists()
    await tab.page.keyboard.press("Tab")
    await tab.page.keyboard.press("Enter")
    await tab.settles_on("Done.")
    assert not precious.exists()
    await tab.page.reload()
    await expect(tab.log.locator(".decision")).to_contain_text(["I still need it", "Approved"])
    await expect(tab.needs).to_be_hidden()


async def test_two_windows_that_confirm_at_once_run_it_once(open_tab, server, model, session_file, project, precious):
    session = session_file([("Earlier", "Indeed")])
    model.reply(bash("echo ran >> runs.txt; rm precious.txt"))
    tabs = [await open_tab(server, session), await open_tab(server, session)]
    await tabs[0].send("Go")
    both = asyncio.Barrier(2)

    async def together(route):
        await both.wait()
        await route.continue_()

    await tabs[0].page.context.route("**/api/needs/*", together)
    for tab in tabs:
        await tab.approve()
    for tab in tabs:
        await tab.settles_on("Done.")
        await expect(tab.needs).to_be_hidden()
        await expect(tab.alert).to_be_hidden()
        await expect(tab.log.locator(".decision")).to_have_count(1)
    assert (project / "runs.txt").read_text() == "ran\n"


@pytest.mark.slow
async def test_killing_the_server_with_a_request_open_runs_nothing(open_tab, server, model, precious):
    model.reply(bash("rm precious.txt"))
    tab = await open_tab(server)
    await tab.send("Tidy up")
    await tab.button("Approve").click()
    server.kill()
    await expect(tab.needs).to_be_hidden()
    await expect(tab.page).to_have_title("Tidy up · pidesk")
    server.start()
    await expect(tab.alert).to_be_hidden()
    await expect(tab.button("Approve")).to_be_visible()
    await expect(tab.button("Confirm")).to_be_hidden()
    await tab.button("Deny").click()
    await tab.settles_on("Done.")
    assert precious.exists()


async def test_another_sessions_request_is_counted_and_answered_in_place(open_tab, server, model, precious):
    model.reply(bash("rm precious.txt"))
    tab = await open_tab(server)
    await tab.send("Tidy up")
    await tab.needs.get_by_role("textbox").fill("half a note")
    await tab.button("New session").click()
    await expect(tab.needs.get_by_role("link", name="Tidy up")).to_be_visible()
    await expect(tab.link("Tidy up").get_by_title("Needs you")).to_have_text("1")
    await expect(tab.needs.get_by_role("textbox")).to_have_value("half a note")
    group = tab.needs.get_by_role("button", name="other sessions")
    await group.click()
    await expect(tab.button("Approve")).to_be_hidden()
    await group.click()
    await tab.approve()
    await expect(tab.page).to_have_title("pidesk")
    await tab.link("Tidy up").click()
    await tab.settles_on("Done.")
    assert not precious.exists()


async def test_an_allowed_kind_asks_no_more_until_it_is_revoked(open_tab, server, model, project):
    for name in "abc":
        (project / name).touch()
    model.reply(bash("rm a"))
    model.reply(bash("rm b"))
    tab = await open_tab(server)
    await tab.send("Tidy up")
    await tab.approve("Allow rm for this session")
    await tab.settles_on("Done.")

    await tab.button("Permissions: Ask if risky").click()
    await tab.button("Revoke: rm").click()
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Nothing yet")
    await tab.button("Close").click()
    model.reply(bash("rm c"))
    await tab.send("One more")
    await expect(tab.needs).to_contain_text("rm c")
    await tab.stop.click()
    await tab.settles_on("Cancelled")
    await expect(tab.needs).to_be_hidden()
    assert [path.name for path in project.iterdir()] == ["c"]


async def test_the_mode_decides_and_all_of_a_call_is_shown_as_text(open_tab, server, model, precious):
    tab = await open_tab(server)
    await tab.choose_mode("Always ask")
    model.reply(ToolCall("edit", {"path": "precious.txt", "edits": [{"oldText": "keep me", "newText": "<b>new</b>"}]}))
    model.reply(bash("touch '<img src=x>' 'a\u202eb\x1b'"))
    model.reply(bash("rm precious.txt"))
    await tab.send("Change it")
    await expect(tab.needs.locator(".removed")).to_contain_text("keep me")
    await expect(tab.needs.locator(".added")).to_contain_text("<b>new</b>")
    await tab.button("Deny").click()
    await expect(tab.needs.locator("pre")).to_have_text("touch '<img src=x>' 'aU+202EbU+001B'")
    assert "\u202e" not in await tab.needs.inner_text()
    assert precious.read_text() == "keep me"

    await tab.choose_mode("Never ask")
    await tab.button("Deny").click()
    await tab.settles_on("Done.")
    assert not precious.exists()


@pytest.mark.slow
async def test_only_unfolded_cards_in_a_visible_window_count_as_shown(open_tab, server, model, page):
    reports = asyncio.Queue()

    def note(payload):
        if (frame := json.loads(payload))["type"] == "showing":
            reports.put_nowait(len(frame["ids"]))

    async def reported(count):
        while await asyncio.wait_for(reports.get(), 20) != count:
            pass

    page.on("websocket", lambda socket: socket.on("framesent", note))
    tab, other = await open_tab(server), await open_tab(server)
    model.reply(bash("rm precious.txt"))
    await other.send("Tidy up")
    await reported(1)
    for count in 0, 1:
        await tab.needs.get_by_role("button", name="other sessions").click()
        await reported(count)
    await page.evaluate("""() => {
      Object.defineProperty(document, "visibilityState", { value: "hidden" });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }""")
    await reported(0)
