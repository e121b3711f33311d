import json
import re

import psutil
import pytest
from playwright.async_api import expect

from pidesk.testing import Fail, ToolCall

pytestmark = pytest.mark.slow

MEDDLER = r"""
export default (pi) => {
  pi.on("session_before_compact", (event) => (event.customInstructions === "veto" ? { cancel: true } : undefined));
  pi.on("tool_call", () => ({ block: true, reason: "Not today" }));
  pi.on("input", (event) => (event.text === "swallow" ? { action: "handled" } : undefined));
  pi.registerCommand("break", { handler: () => { throw new Error("Snapped"); } });
  pi.registerCommand("show", {
    handler(_, { ui }) {
      ui.notify("Just so you know");
      ui.notify("Mind the gap", "warning");
      ui.notify("It <b>broke</b>", "error");
      ui.setStatus("lint", "\x1b[32mlint clean\x1b[0m");
      ui.setWidget("plan", ["1. read", "2. write"]);
      ui.setWidget("tips", ["try /help"], { placement: "belowEditor" });
      ui.setTitle("Planning");
      ui.setEditorText("Suggested words");
    },
  });
  pi.registerCommand("hide", { handler: (_, { ui }) => (ui.setStatus("lint"), ui.setWidget("plan")) });
};
"""


def configure(agent_dir, **settings):
    file = agent_dir / "settings.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | settings))


def named(tab, start):
    return tab.page.get_by_role("button", name=re.compile(f"^{start}"))


async def test_figures_retries_compaction_and_global_settings(open_tab, server, model, agent_dir, session_file):
    configure(agent_dir, retry={"baseDelayMs": 50_000}, compaction={"keepRecentTokens": 1})
    usage = {"input": 1200, "output": 34, "totalTokens": 1234, "cost": {"total": 0.25}}
    answer = {"role": "assistant", "content": [], "provider": "lab", "model": "scripted", "timestamp": 1}
    usage |= {"cacheRead": 0, "cacheWrite": 0}
    paid = {"type": "message", "message": answer | {"usage": usage, "stopReason": "stop"}}
    tab = await open_tab(server, session_file([("Earlier", "Indeed"), paid]))
    gauge, dialog = tab.button("Context and cost"), tab.page.get_by_role("dialog")
    await expect(gauge).to_contain_text("1.2K")
    await gauge.click()
    await expect(dialog).to_contain_text("1,234 tokens")
    from_file = await dialog.locator("dl").inner_text()
    assert "$0.25" in from_file
    assert not psutil.Process(server.pid).children()

    await tab.button("Tools and behaviour").click()
    await dialog.get_by_label("Compact automatically").uncheck()
    await dialog.get_by_label("Deliver steering").select_option("all")
    await dialog.get_by_label("Deliver follow-ups").select_option("all")
    await dialog.get_by_label("write", exact=True).uncheck()
    await dialog.get_by_text("System prompt").click()
    await expect(dialog.locator("pre")).to_contain_text("coding")
    await tab.button("Close").click()
    await gauge.click()
    await expect(dialog).to_contain_text("1,234 of 1,000,000 tokens")
    assert await dialog.locator("dl").inner_text() == from_file
    await tab.button("Close").click()

    model.reply(Fail(503, "Overloaded"))
    await tab.send("Try")
    timer = tab.page.get_by_role("timer")
    await expect(timer).to_contain_text(re.compile(r"Retry 1 of 3 in 4\d s"))
    await tab.button("Cancel retry").click()
    await expect(tab.stop).to_be_hidden()
    await expect(timer).to_be_hidden()
    assert "write" not in model.requests[-1].tools
    await tab.send("Again")
    await tab.settles_on("You said: Again")

    async def compact(instructions):
        await gauge.click()
        await dialog.get_by_role("textbox").fill(instructions)
        await tab.button("Compact now").click()

    model.reply(Fail(503, "Overloaded"))
    await compact("")
    await expect(timer).to_contain_text("The summary failed")
    await tab.button("Cancel retry").click()
    await expect(tab.stop).to_be_hidden()
    await expect(tab.log).not_to_contain_text("History compacted")
    await compact("Keep the numbers")
    await tab.settles_on("History compacted")
    assert any("Keep the numbers" in "".join(request.prompts) for request in model.requests)
    await compact("")
    await tab.settles_on("The history was not compacted")
    await expect(tab.log.locator(".advice:has-text('gave no answer')")).to_have_count(0)

    await gauge.click()
    await tab.button("Tools and behaviour").click()
    async with tab.page.expect_response(lambda response: response.request.method == "PATCH"):
        await dialog.get_by_label("Retry automatically").uncheck()
    saved = json.loads((agent_dir / "settings.json").read_text())
    assert (saved["compaction"]["enabled"], saved["retry"]["enabled"]) == (False, False)
    assert (saved["steeringMode"], saved["followUpMode"]) == ("all", "all")


async def test_advanced_options_stay_with_their_session_and_extensions_are_seen(
    open_tab, server, model, agent_dir, project
):
    configure(agent_dir, compaction={"keepRecentTokens": 1})
    (project / "-meddler.js").write_text(MEDDLER)
    (project / "AGENTS.md").write_text("House rules")
    (project / "knots").mkdir()
    (project / "knots/SKILL.md").write_text("---\nname: knots\ndescription: Ties a bowline\n---\nLoop it.")
    appended = "--be brief " + "x" * 140_000  # More than one argument of a process may hold.
    tab = await open_tab(server)
    page, dialog = tab.page, tab.page.get_by_role("dialog")
    await tab.button("Advanced").click()
    await dialog.get_by_label("Model").select_option(label="Scripted mini (lab)")
    await dialog.get_by_label("Thinking level").select_option("high")
    await dialog.get_by_label("write", exact=True).uncheck()
    await dialog.get_by_label("More extensions").fill("-meddler.js")
    await dialog.get_by_label("More skills").fill("nots")
    for switch in "No installed extensions", "No context files", "No MCP", "Offline":
        await dialog.get_by_label(switch).check()
    await tab.button("Apply").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("nots")
    await dialog.get_by_label("More skills").fill("knots")
    await dialog.get_by_label("Append to the system prompt").fill(appended)
    await tab.button("Apply").click()
    await expect(dialog).to_be_hidden()
    await expect(named(tab, "Thinking level")).to_have_text("High")

    def started_as_chosen(model_id):
        request = model.requests[-1]
        found = [text in request.system for text in (appended, "Ties a bowline", "House rules")]
        return (request.model, found, "write" in request.tools) == (model_id, [True, True, False], False)

    model.reply(ToolCall("bash", {"command": "ls"}))
    model.reply("Blocked, then.")
    await tab.send("List")
    await tab.settles_on("Blocked, then.")
    assert started_as_chosen("scripted-mini")
    await expect(page.get_by_text("The extension -meddler.js blocked a call of bash.")).to_be_visible()
    await tab.send("swallow")
    await expect(page.get_by_text("The extension -meddler.js took your message")).to_be_visible()
    await tab.button("Context and cost").click()
    await dialog.get_by_role("textbox").fill("veto")
    await tab.button("Compact now").click()
    await expect(page.get_by_text("The extension -meddler.js cancelled the compaction.")).to_be_visible()
    await tab.send("/break")
    await expect(tab.log).to_contain_text("-meddler.js: Snapped")

    await tab.send("/show")
    await expect(tab.box).to_have_value("Suggested words")
    await tab.box.fill("My own")
    await page.reload()
    plan, tips, statuses = (page.get_by_role("group", name=name) for name in ("plan", "tips", "Extension status"))
    await expect(plan).to_have_text("1. read 2. write")
    await expect(statuses).to_have_text("Planning lint clean")
    await expect(tips).to_have_text("try /help")
    tops = [(await part.bounding_box())["y"] for part in (plan, tab.box, tips)]
    assert tops == sorted(tops)
    await expect(tab.log).to_contain_text("Just so you know")
    await expect(page.get_by_role("status").filter(has=page.get_by_label("Warning"))).to_have_text("Mind the gap")
    await expect(tab.alert.filter(has=page.get_by_label("Error"))).to_have_text("It <b>broke</b>")
    await expect(tab.box).to_have_value("My own")
    await tab.button("Hide this note").first.click()
    await expect(page.get_by_text("broke")).to_be_hidden()
    await tab.send("/hide")
    await expect(plan).to_be_hidden()
    await expect(statuses).to_have_text("Planning")

    await page.keyboard.press("Alt+m")
    await expect(named(tab, "Choose a model")).to_have_text("Scripted")
    await named(tab, "Thinking level").click()
    await expect(page.get_by_role("option", name="High", exact=True)).to_have_attribute("aria-selected", "true")
    await page.get_by_role("option", name="Minimal").click()
    await expect(named(tab, "Thinking level")).to_have_text("Minimal")
    await page.keyboard.press("Alt+t")
    await expect(named(tab, "Thinking level")).to_have_text("Low")

    server.stop()
    await expect(page.get_by_text("The server is not answering")).to_be_visible()
    server.start()
    await expect(page.get_by_text("The server is not answering")).to_be_hidden()
    await tab.send("Carry on")
    await tab.settles_on("You said: Carry on")
    assert started_as_chosen("scripted")
    await expect(named(tab, "Thinking level")).to_have_text("Low")
