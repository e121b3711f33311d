import asyncio
import io
import json

import pytest
from PIL import Image
from playwright.async_api import expect

from pidesk.testing import Hold, Text, ToolCall
from tests.support.browser import TIMEOUT_MS
from tests.support.line import Line
from tests.support.phone import PHONE, cover_like_ios, swipe, tab_of
from tests.support.waiting import until


@pytest.fixture
async def page(browser):
    async with await browser.new_context(**PHONE) as context:
        context.set_default_timeout(TIMEOUT_MS)
        yield await context.new_page()


async def is_on(page, name):
    await expect(page.get_by_role("tab", selected=True)).to_have_accessible_name(name)


@pytest.mark.slow
async def test_the_list_does_not_wait_for_the_code_of_the_chat(open_tab, server, session_file, page):
    session, arrived = session_file([("Earlier", "Indeed")]), asyncio.Event()

    async def hold(route):
        await arrived.wait()
        await route.continue_()

    def html(path):
        return server.http.get(path, headers={"accept": "text/html"}).text

    await until(lambda: 'id="listing"' in html("/"))
    assert "min-width" in html("/")
    assert "min-width" not in html(f"/s/{session.id}")  # There a phone needs the chat at once.
    await page.route("**/assets/page-workspace-*.js", hold)
    tab = await open_tab(server)
    await tab.link("Earlier").tap()
    await is_on(page, "Chat")
    await expect(tab.box).to_have_count(0)
    arrived.set()
    await expect(tab.log).to_contain_text("Indeed")


async def test_tabs_keep_their_place_and_swipes_leave_other_gestures_alone(open_tab, server, session_file, page):
    turns = [(f"Question {n}", f"Reply {n}") for n in range(20)]
    session = session_file([*turns, ("Wide", f"```\n{'y' * 300}\n```\n\nPlain words")], name="Long")
    tab = await open_tab(server)
    await is_on(page, "Sessions")
    await tab.link("Long").tap()
    await is_on(page, "Chat")
    await tab.box.fill("Half a thought")
    words, code = tab.log.get_by_text("Plain words"), tab.log.locator("pre")
    await expect(words).to_be_in_viewport()

    async def swipe_on(target, x=300, across=-220):
        box = await target.bounding_box()
        await swipe(page, x, box["y"] + box["height"] / 2, across)

    await swipe_on(code)
    assert await code.evaluate("(pre) => pre.scrollLeft + pre.firstElementChild.scrollLeft") > 0
    await swipe_on(tab.box)
    await swipe_on(words, x=8, across=220)
    await swipe_on(words, across=-60)
    await words.select_text()
    await swipe_on(words)
    await is_on(page, "Chat")
    await page.evaluate("getSelection().removeAllRanges()")
    await swipe_on(words)
    await is_on(page, "Needs you")
    await expect(tab.needs).to_have_text("Nothing is waiting for you.")
    await swipe(page, 80, 400, 220)
    await is_on(page, "Chat")

    earlier = tab.log.get_by_text("Reply 12", exact=True)
    await earlier.scroll_into_view_if_needed()
    await expect(tab.button("Jump to the latest")).to_be_visible()
    place = await earlier.bounding_box()
    await tab_of(page, "Needs you").tap()
    await page.evaluate("history.back()")
    await is_on(page, "Sessions")
    await expect(tab.log).to_be_hidden()
    await tab_of(page, "Chat").tap()
    assert await earlier.bounding_box() == pytest.approx(place, abs=1)
    await expect(tab.box).to_have_value("Half a thought")
    await expect(page).to_have_url(f"{server.url}/s/{session.id}")

    # Back closes a panel, then leads to the list, and from there out, however many tabs were tapped.
    await tab.button("Notes").tap()
    await expect(tab.log).to_be_hidden()
    await page.evaluate("history.back()")
    await expect(tab.log).to_be_visible()
    await page.evaluate("history.back()")
    await is_on(page, "Sessions")
    await page.reload()
    await is_on(page, "Sessions")
    for name in ["Chat", "Needs you", "Sessions", "Chat", "Sessions"]:
        await tab_of(page, name).tap()
    await page.evaluate("history.back()")
    await expect(page).to_have_url("about:blank")


@pytest.mark.slow
async def test_the_box_stays_above_the_keyboard_and_requests_are_shown_where_they_are_seen(
    open_tab, server, session_file, model, page, project
):
    shown = []

    def sent(frame):
        if (frame := json.loads(frame))["type"] == "showing":
            shown[:] = frame["ids"]

    page.on("websocket", lambda socket: socket.on("framesent", sent))
    (project / "old").touch()
    session_file([("Other", "Indeed")])
    tab = await open_tab(server)
    await tab.button("New session").tap()
    await tab.box.tap()
    await page.keyboard.type("One\ntwo")
    await expect(tab.box).to_have_value("One\ntwo")

    await tab.box.fill("Line\n" * 40)
    await cover_like_ios(page, 400, top=300)
    await expect(page.get_by_role("tablist")).to_be_hidden()
    box, send = await tab.box.bounding_box(), await tab.button("Send").bounding_box()
    assert 300 < box["y"] < send["y"] + send["height"] <= 700
    await cover_like_ios(page, 844)
    await is_on(page, "Chat")

    photo = io.BytesIO()
    Image.new("RGB", (8, 8)).save(photo, "JPEG")
    for name, capture in [("Take a photo", "environment"), ("Choose photos", None)]:
        await tab.button("Attach").tap()
        async with page.expect_file_chooser() as choosing:
            await page.get_by_role("menuitem", name=name).tap()
        chooser = await choosing.value
        assert await chooser.element.get_attribute("accept") == "image/*"
        assert await chooser.element.get_attribute("capture") == capture
    await chooser.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()})
    await expect(page.locator("form img")).to_be_visible()

    model.reply(ToolCall("bash", {"command": "rm old"}))
    await tab.box.fill("Tidy up")
    await tab.button("Send").tap()
    await expect(tab.needs).to_contain_text("rm old")
    await expect(tab_of(page, "Needs you")).to_have_accessible_description("1")
    await until(lambda: shown)
    await tab.button("Notes").tap()
    await until(lambda: not shown)
    await tab.button("Close the panel").tap()
    await until(lambda: shown)
    await tab_of(page, "Sessions").tap()
    await until(lambda: not shown)
    await tab.link("Other").tap()
    await expect(tab.log).to_contain_text("Indeed")
    await expect(tab.needs).to_be_hidden()
    await tab_of(page, "Needs you").tap()
    await until(lambda: shown)
    await tab.needs.get_by_role("textbox").fill("Not yet")
    await tab.needs.get_by_role("link", name="Tidy up").tap()
    await is_on(page, "Chat")
    await expect(tab.needs.get_by_role("textbox")).to_have_value("Not yet")
    await tab_of(page, "Needs you").tap()
    await tab.approve()
    await expect(tab.needs).to_have_text("Nothing is waiting for you.")
    await until(lambda: not (project / "old").exists())


@pytest.mark.slow
async def test_a_phone_pairs_reads_sends_catches_up_and_approves(server, session_file, model, project, browser, page):
    (project / "old").touch()
    session = session_file([("Earlier", "Indeed")])
    words, cut, mended = [f"w{n} " for n in range(60)], Hold(), Hold()
    remove = ToolCall("bash", {"command": "rm old"})
    model.reply(Text(words[:20]), cut, Text(words[20:40]), mended, Text(words[40:]), remove)
    async with Line(server) as line, await browser.new_context(locale="en-US") as computer:
        server.stop()
        server.env["PIDESK_PUBLIC_URL"] = line.url
        server.start()
        desk = await computer.new_page()
        await desk.goto(f"{server.url}/s/{session.id}?token={server.token}")
        await desk.get_by_role("button", name="Settings", exact=True).click()
        await desk.get_by_role("button", name="Pair a device").click()
        await page.goto(await desk.get_by_label("Pairing link", exact=True).inner_text())

        log, box = page.get_by_role("log", name="Conversation"), page.get_by_role("textbox", name="Message")
        await page.get_by_role("navigation", name="Sessions").get_by_role("link", name="Earlier").tap()
        await expect(log).to_contain_text("Indeed")
        await box.fill("Count, then tidy up")
        await page.get_by_role("button", name="Send", exact=True).tap()
        answer = log.get_by_text("w0 w1")
        await expect(answer).to_have_text("".join(words[:20]))

        line.cut()
        await expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
        cut.release()
        await expect(desk.get_by_text("w0 w1")).to_have_text("".join(words[:40]))
        await expect(answer).to_have_text("".join(words[:20]))
        line.mend()
        await expect(answer).to_have_text("".join(words[:40]))
        mended.release()
        await expect(answer).to_have_text("".join(words))

        for name in ["Approve", "Confirm"]:
            await page.get_by_role("region", name="Needs you").get_by_role("button", name=name, exact=True).tap()
        await expect(log).to_contain_text("Done.")
        assert not (project / "old").exists()
        assert model.requests[-1].prompts == ["Earlier", "Count, then tidy up"]
        await expect(log.get_by_text("Count, then tidy up")).to_have_count(1)
