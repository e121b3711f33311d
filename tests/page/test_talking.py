import re

import pytest
from playwright.async_api import expect

from pidesk.testing import Hold, Text, ToolCall


@pytest.mark.slow
async def test_a_new_session_survives_a_reload_in_mid_answer_and_a_restart(open_tab, server, model, project):
    hold = Hold()
    model.reply(ToolCall("write", {"path": "greeting.txt", "content": "hello"}))
    model.reply("First half,", hold, " second half.")
    tab = await open_tab(server)
    await tab.send("Write a greeting")
    await expect(tab.log).to_contain_text("First half,")
    await expect(tab.page).to_have_url(re.compile(r"/s/[\w-]+$"))
    assert (project / "greeting.txt").read_text() == "hello"

    await tab.page.reload()
    await expect(tab.log).to_contain_text("First half,")
    hold.release()
    await tab.settles_on("First half, second half.")
    await expect(tab.link("Write a greeting")).to_be_visible()

    server.stop()
    await expect(tab.alert).to_contain_text("The server is not answering")
    server.start()
    await expect(tab.alert).to_be_hidden()
    await tab.send("Carry on")
    await tab.settles_on("You said: Carry on")
    assert model.requests[-1].prompts == ["Write a greeting", "Carry on"]
    shown = await tab.log.inner_text()
    assert [shown.count(part) for part in ("Write a greeting", "greeting.txt", "First half", "second half")] == [1] * 4


async def test_a_second_tab_shows_the_same_run_and_can_stop_it(open_tab, server, model, session_file):
    session = session_file([("Earlier", "Indeed")])
    model.reply("Counting slowly", Hold())
    first, second = await open_tab(server, session), await open_tab(server, session)
    await first.send("Count")
    await expect(second.log).to_contain_text("Counting slowly")
    await second.send("Faster")
    await expect(first.page.get_by_role("list", name="Queue")).to_contain_text("Faster")

    await second.stop.click()
    for tab in first, second:
        await tab.settles_on("Stopped before the answer was complete")
    await expect(second.box).to_have_value("Faster")
    await expect(first.box).to_have_value("")


async def test_the_chosen_folder_and_model_do_the_work(open_tab, server, model, tmp_path):
    elsewhere = tmp_path / "else where"
    elsewhere.mkdir()
    tab = await open_tab(server)
    await tab.page.get_by_role("button", name="Choose a folder").click()
    path = tab.page.get_by_role("combobox", name="Choose a folder")
    await path.fill(str(tmp_path / "else"))
    await path.press("Enter")
    await expect(tab.alert).to_contain_text("is not a folder")
    await tab.page.get_by_role("option", name="else where").click()
    await tab.page.get_by_role("button", name="Choose a model").click()
    await tab.page.get_by_role("option", name="Scripted mini").click()
    await expect(tab.button("Choose a model: Scripted mini")).to_be_visible()

    model.reply(ToolCall("write", {"path": "here.txt", "content": "x"}))
    await tab.send("Leave a mark")
    await tab.settles_on("Done.")
    assert (elsewhere / "here.txt").exists()
    assert model.requests[-1].model == "scripted-mini"


async def test_only_a_plain_enter_sends_and_a_draft_survives_a_reload(open_tab, server, model):
    tab = await open_tab(server)
    await tab.box.fill("你好")
    await tab.box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await tab.box.press("Shift+Enter")
    await tab.box.press("x")
    await tab.page.reload()
    await expect(tab.box).to_have_value("你好\nx")
    await tab.button("Send").click()
    await tab.settles_on("You said: 你好")
    assert [request.prompts for request in model.requests] == [["你好\nx"]]


async def test_a_failed_send_keeps_the_text_and_never_arrives_twice(open_tab, server, model, session_file):
    tab = await open_tab(server, session_file([("Earlier", "Indeed")]))
    await tab.send("Read @no/such.txt now")
    await expect(tab.alert).to_contain_text("no/such.txt")
    await expect(tab.box).to_have_value("Read @no/such.txt now")

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await tab.page.route("**/messages", lose_the_answer)
    await tab.send("Once")
    await expect(tab.alert).to_contain_text("could not be reached")
    await expect(tab.box).to_have_value("Once")
    await tab.page.unroute("**/messages")
    await tab.page.reload()
    async with tab.page.expect_response("**/messages"):
        await tab.box.press("Enter")
    await tab.settles_on("You said: Once")
    await tab.send("Twice")
    await tab.settles_on("You said: Twice")
    assert model.requests[-1].prompts == ["Earlier", "Once", "Twice"]


async def test_a_streamed_answer_ends_as_it_reads_from_the_file(open_tab, server, model):
    text = (
        "# Plan\n\n1. one\n\n2. two\n   - inner\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\nSee [this][note].\n\n"
        + "```\n" + "a line\n\n" * 600 + "```\n\n" + "**bold** word " * 400
        + "\n\n[note]: https://example.invalid/\n\nThe end."
    )  # fmt: skip
    hold = Hold()
    model.reply(Text(list(text[:90]), delay=0.003), Text(re.findall(r"(?s).{1,37}", text[90:]), delay=0.001), hold)
    tab = await open_tab(server)
    await tab.send("Go")
    await expect(tab.log.get_by_text("The end.")).to_be_in_viewport()
    hold.release()
    await tab.settles_on("The end.")
    await expect(tab.log.get_by_role("link", name="this")).to_be_attached()
    streamed = await tab.log.locator(".markdown").inner_text()
    await tab.page.reload()
    assert await tab.log.locator(".markdown").inner_text() == streamed


@pytest.mark.slow
async def test_words_that_stream_in_read_right_at_every_step(open_tab, server, model):
    steps = {
        "One ": "<p>One</p>",
        "two": "<p>One two</p>",
        "fold ": "<p>One twofold</p>",
        "**bold**": "<p>One twofold <strong>bold</strong></p>",
        " and": "<p>One twofold <strong>bold</strong> and</p>",
        " 注意": "<p>One twofold <strong>bold</strong> and 注意</p>",
        "\n\n1": "<p>One twofold <strong>bold</strong> and 注意</p><p>1</p>",
        ". item": "<p>One twofold <strong>bold</strong> and 注意</p><ol><li>item</li></ol>",
    }
    holds = [Hold() for _ in steps]
    model.reply(*(step for pair in zip(steps, holds, strict=True) for step in pair))
    tab = await open_tab(server)
    await tab.send("Go")
    drawn = r"document.querySelector('.answer .markdown')?.innerHTML.replace(/\n| (?=<\/p)/g, '')"
    for html, hold in zip(steps.values(), holds, strict=True):
        await tab.page.wait_for_function(f"html => {drawn} === html", arg=html)
        hold.release()


async def test_a_stream_leaves_a_reader_who_scrolled_up_in_place(open_tab, server, model):
    hold = Hold()
    model.reply("".join(f"Line {number}\n\n" for number in range(80)), hold, "More\n\n" * 40 + "Last")
    tab = await open_tab(server)
    await tab.send("Go")
    await expect(tab.log.get_by_text("Line 79")).to_be_in_viewport()
    await tab.log.evaluate("log => log.scrollTop = 200")
    hold.release()
    await tab.settles_on("Last")
    assert await tab.log.evaluate("log => log.scrollTop") == 200
    await tab.button("Jump to the latest").click()
    await expect(tab.log.get_by_text("Last")).to_be_in_viewport()
