"""A host with no way to ask, a package in real pi, and the workbench in Chromium."""

import asyncio
import os
from pathlib import Path

import pytest
from playwright.async_api import expect

from pidesk.client.server import ask, until_replaced
from pidesk.hosts.engine import Engine
from pidesk.hosts.host import Host, Setup

PACKAGE = """
const tool = (pi, name, work) =>
  pi.registerTool({
    name, label: name, description: name, parameters: { type: "object", properties: {} },
    execute: async (id, args, signal, update, ctx) =>
      ({ content: [{ type: "text", text: `got ${await work(ctx.ui, signal)}` }] }),
  });

export default (pi) => {
  pi.on("session_start", (_, { ui }) => ui.setStatus("pond", ui.theme.fg("success", "<b>3</b> otters")));
  tool(pi, "feed", (ui, signal) => ui.confirm("Feed the otters?", "They ate an hour ago.", { signal }));
  tool(pi, "name", async (ui) => `${await ui.select("Which otter?", ["Big", "Small"])} ${await ui.input("Its name?")}`);
  tool(pi, "count", (ui) =>
    ui.custom((tui, theme, keys, done) => {
      let count = 0;
      return {
        render: (width) => [theme.fg("accent", `Counted ${count}`), "─".repeat(width), "+ counts, Enter ends"],
        invalidate() {},
        handleInput(data) {
          if (data === "+") ui.setStatus("pond", `${++count} counted`), tui.requestRender();
          else if (keys.matches(data, "tui.select.confirm")) done(count);
          else if (keys.matches(data, "tui.select.cancel")) done("its own cancel");
        },
      };
    }),
  );
};
"""


@pytest.fixture
async def engine(pi_env, project, tmp_path):
    (package := tmp_path / "otters.js").write_text(PACKAGE)
    setup = Setup(project, Path(os.environ["PIDESK_STATE_DIR"]), "Cursor", [str(package)], session="pond")
    async with Engine(setup, Host()) as engine:
        yield engine


def start(engine, tool):
    return asyncio.create_task(engine.call(tool, {}))


def read(outcome):
    return outcome.content[0].text, " ".join(remark for remark in outcome.remarks if "declined" in remark)


async def test_a_host_s_dialogs_and_screens_are_worked_in_needs_you(engine, server, open_tab):
    tab = await open_tab(server)
    feeding = start(engine, "feed")
    for text in "Feed the otters?", "Cursor in project", "<b>3</b> otters":
        await expect(tab.needs).to_contain_text(text)
    await expect(tab.needs.locator("code")).to_have_text("otters")
    await tab.button("Yes").click()
    assert read(await feeding) == ("got true", "")

    counting = start(engine, "count")
    await tab.needs.get_by_text("Counted 0").click()
    await tab.page.keyboard.type("++")
    await expect(tab.needs).to_contain_text("Counted 2")
    await expect(tab.needs.locator("code")).to_have_text("otters")
    await tab.page.keyboard.press("Enter")
    assert read(await counting) == ("got 2", "")
    await expect(tab.needs).to_be_hidden()
    others = tab.page.get_by_role("region", name="Other agents")
    await expect(others).to_contain_text("2 counted")

    counting = start(engine, "count")
    await tab.button("Close panel").click()
    assert read(await counting) == ("got its own cancel", "")

    feeding = start(engine, "feed")
    await expect(tab.needs).to_contain_text("Feed the otters?")
    feeding.cancel()
    await expect(tab.needs).to_be_hidden()
    await expect(tab.sessions.get_by_role("link")).to_have_count(0)

    counting = start(engine, "count")
    await expect(tab.needs).to_contain_text("Counted 0")
    (await engine.pi()).kill()
    await asyncio.gather(counting, return_exceptions=True)
    await expect(tab.needs).to_be_hidden()
    await expect(others).to_be_hidden()


@pytest.mark.slow
async def test_a_request_outlasts_a_restart_and_is_declined_when_nobody_can_answer(engine, start_server, open_tab):
    async def is_declined(reason):
        for tool, result in ("feed", "got false"), ("count", "got undefined"):
            text, remark = read(await engine.call(tool, {}))
            assert text == result and reason in remark

    await is_declined("no pidesk workbench is running")
    server = await asyncio.to_thread(start_server, "--unseen-seconds", "1")
    await is_declined("nobody saw it")
    await asyncio.to_thread(server.stop)

    server = await asyncio.to_thread(start_server)
    tab = await open_tab(server)
    naming = start(engine, "name")
    await tab.needs.get_by_text("Small").click()
    await tab.button("Submit").click()
    await expect(tab.needs).to_contain_text("Its name?")
    card, _ = await ask(Path(server.state_dir), "restart")
    assert await until_replaced(Path(server.state_dir), card)
    await tab.page.reload()
    await tab.needs.get_by_role("textbox", name="Its name?").fill("Pebble")
    await tab.button("Submit").click()
    assert read(await naming) == ("got Small Pebble", "")

    calls = start(engine, "feed"), start(engine, "count")
    await expect(tab.needs.get_by_role("article")).to_have_count(2)
    await asyncio.to_thread(server.kill)
    for call in calls:
        assert "stopped before anyone answered" in read(await call)[1]
