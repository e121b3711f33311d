import asyncio
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from pidesk.testing import Hold

GIVE_IMAGE = """async (box, how) => {
  const canvas = new OffscreenCanvas(4096, 1024);
  canvas.getContext("2d").fillRect(0, 0, 2000, 600);
  const data = new DataTransfer();
  data.items.add(new File([await canvas.convertToBlob()], "wide.png", { type: "image/png" }));
  const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  box.dispatchEvent(how === "paste" ? new ClipboardEvent(how, init) : new DragEvent(how, init));
}"""


def add_commands(agent_dir):
    for name, text in {
        "prompts/review.md": "---\ndescription: Review a thing\n---\nReview $1 closely",
        "skills/revise/SKILL.md": "---\nname: revise\ndescription: Revise prose\n---\nCut words.",
        "extensions/x.js": "export default (pi) => pi.registerCommand('revert', { handler() {} });",
    }.items():
        (agent_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (agent_dir / name).write_text(text)


@pytest.mark.slow
async def test_the_queue_can_be_changed_and_keeps_its_images(open_tab, server, model, agent_dir):
    add_commands(agent_dir)
    model.reply("Working", Hold())
    tab = await open_tab(server)
    rows = tab.page.get_by_role("list", name="Queue").get_by_role("listitem")
    await tab.send("Go")
    await expect(tab.log).to_contain_text("Working")
    for how in "paste", "drop":
        await tab.box.evaluate(GIVE_IMAGE, how)
    await tab.button("Remove image 2").click()
    await tab.page.reload()
    await expect(tab.button("Remove image 1")).to_be_visible()
    await tab.send("Look")
    await expect(rows).to_have_count(1)
    await tab.stop.click()
    await expect(tab.box).to_have_value("Look")
    await expect(tab.button("Remove image 1")).to_be_visible()
    await tab.button("Remove image 1").click()

    model.reply("Again", hold := Hold())
    await tab.send("Go on")
    await expect(tab.log).to_contain_text("Again")
    await tab.box.evaluate(GIVE_IMAGE, "paste")
    await expect(tab.button("Remove image 1")).to_be_visible()
    typed = {
        "/review this": "Alt+Enter",
        "one": "Enter",
        "two": "Enter",
        "/skill:revise it": "Alt+Enter",
        "no": "Enter",
    }
    for count, (text, key) in enumerate(typed.items(), 1):
        await tab.box.fill(text)
        await tab.box.press(key)
        await expect(rows).to_have_count(count)
    await rows.nth(2).get_by_role("button", name="Pull back").click()
    await expect(tab.box).to_have_value("no")
    await rows.nth(1).get_by_role("button", name="Move up").click()
    await expect(rows).to_contain_text(["two", "one", "/review this", "/skill:revise it"])
    await rows.nth(2).get_by_role("button", name="Edit").click()
    await rows.get_by_role("textbox").fill("/review that")
    async with tab.page.expect_response("**/queue/*"):
        await tab.button("Save").click()
    hold.release()
    await tab.settles_on("You said: <skill")
    *prompts, with_image, _ = model.requests[-1].prompts
    assert prompts == ["Go", "Go on", "two", "one"]
    assert with_image.startswith("Review that closely\n\n[Image: original 2048x512,")
    assert str(model.requests[-1].messages).count("data:image") == 1

    await tab.box.fill("")
    await tab.page.reload()
    await expect(tab.log).to_contain_text("You said")
    for key, text in ("Up", "/skill:revise it"), ("Up", "Review that closely"), ("Down", "/skill:revise it"):
        await tab.box.press(f"Arrow{key}")
        await expect(tab.box).to_have_value(text)


@pytest.mark.slow
async def test_shell_commands_completions_and_uploads(open_tab, server, model, agent_dir, project):
    add_commands(agent_dir)
    (project / "季度 报告.md").touch()
    tab = await open_tab(server)
    options = tab.page.get_by_role("listbox").get_by_role("option")
    await tab.send("!!echo hid$((1+1)); sleep 60")
    await expect(tab.log).to_contain_text("hid2")
    await tab.stop.click()
    await tab.settles_on("hid2")
    await tab.send("!echo seen$((1+2))")
    await tab.settles_on("seen3")

    await tab.box.fill("/rev")
    await expect(options).to_contain_text([re.compile(r"revert.*extension"), "template", "skill"])
    await tab.box.fill("/re")
    await expect(options.first).to_contain_text("built-in")
    await tab.box.fill("Read @季报")
    await expect(options).to_have_text(["季度 报告.md"])
    await tab.box.press("Enter")
    await expect(tab.box).to_have_value('Read @"季度 报告.md" ')
    await tab.page.locator("form input[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": b"1,2"}
    )
    await expect(tab.box).to_have_value(re.compile(r"a\.csv $"))
    await tab.box.press("Enter")
    await tab.settles_on("You said: Read")
    shell, prompt = model.requests[-1].prompts
    assert "seen3" in shell
    assert Path(prompt.split("@")[-1].strip()).read_bytes() == b"1,2"
    assert (await tab.log.inner_text()).count("echo seen") == 1

    await tab.send("See @gone.txt now")
    await expect(tab.alert).to_contain_text("gone.txt does not exist")
    await tab.box.press("Enter")
    await tab.settles_on("You said: See @gone.txt")

    await tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await tab.send("/copy")
    await expect(tab.page.get_by_text("Copied the last answer.")).to_be_visible()
    for command in "/model mini", "/thinking high", "/reload", "/name Report", "/quit", "/hotkeys":
        await tab.deliver(command)
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Alt+Enter")
    await tab.page.keyboard.press("Escape")
    await expect(tab.link("Report")).to_be_visible()
    assert await tab.page.evaluate("navigator.clipboard.readText()") == "You said: See @gone.txt now"
    await tab.send("Last")
    await tab.settles_on("You said: Last")
    assert (len(model.requests), model.requests[-1].model) == (3, "scripted-mini")
    assert model.requests[-1].body["reasoning_effort"] == "high"


@pytest.mark.slow
async def test_a_text_comes_back_once_though_its_answer_or_its_receipt_is_lost(open_tab, server, model):
    model.reply("Working", Hold())
    tab = await open_tab(server)
    rows = tab.page.get_by_role("list", name="Queue").get_by_role("listitem")
    await tab.send("Go")
    await expect(tab.log).to_contain_text("Working")
    for count, text in enumerate(["had", "unheard"], 1):
        await tab.send(text)
        await expect(rows).to_have_count(count)

    async def lose_the_answer(route):
        await route.fetch()
        await route.fulfill(status=200, json={"text": "", "images": [], "ids": []})

    await tab.page.route("**/receipt", lambda route: route.fulfill(status=204))
    async with tab.page.expect_response("**/queue/*") as pulled, tab.page.expect_request("**/receipt"):
        await rows.first.get_by_role("button", name="Pull back").click()
    await expect(rows).to_have_text([re.compile("unheard")])
    answer = await (await pulled.value).json()
    await tab.page.route("**/queue/*", lambda route: route.fulfill(json=answer))  # As a late one repeats another.
    async with tab.page.expect_request("**/receipt"):
        await rows.get_by_role("button", name="Pull back").click()
    assert await tab.box.input_value() == "had"

    await tab.page.route("**/stop", lose_the_answer)
    async with tab.page.expect_response("**/stop") as stopped:
        await tab.stop.click()
    assert (await stopped.value).request.post_data_json == {"ids": answer["ids"]}
    await asyncio.to_thread(server.stop)
    await asyncio.to_thread(server.start)
    await expect(tab.box).to_have_value("had\n\nunheard")
    await expect(rows).to_have_count(0)
