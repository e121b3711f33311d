import json
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.page.test_accessibility import AXE, TOO_SMALL, VIOLATIONS
from tests.page.test_noting import PASTE_IMAGE
from tests.support.browser import TIMEOUT_MS
from tests.support.phone import PHONE

pytestmark = [pytest.mark.slow, pytest.mark.timeout(240)]

DROP_FILE = """box => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(["<h1>figures</h1>"], "report.html", { type: "text/html" }));
  box.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
}"""
TAPPED = """room => navigator.serviceWorker.dispatchEvent(
  new MessageEvent("message", { data: { type: "open", session: null, room } }))"""
MARKUP = "<b>Lunch</b> at *twelve*?"


class Colleague:
    def __init__(self, page):
        self.page = page
        self.log = page.get_by_role("log", name="Messages with")
        self.box = page.get_by_role("textbox", name="Write to")
        self.code = page.get_by_role("group", name="Code to compare")
        self.dialog = page.get_by_role("dialog")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def rows(self, section):
        return self.page.get_by_role("list", name=section, exact=True).get_by_role("listitem")

    def parcel(self, name):
        return self.log.get_by_role("group", name=name)

    async def turn_on(self, name, port):
        await self.page.get_by_label("Your name").fill(name)
        await self.page.get_by_label("Port", exact=True).fill(str(port))
        await self.button("Turn on").click()

    async def choose(self, menu, command):
        await self.button(menu).click()
        await self.page.get_by_role("menuitem", name=command, exact=True).click()

    async def enter(self, section):
        await self.rows(section).first.get_by_role("button").first.click()

    async def switch(self, name, to):
        await self.button("Name and switches").click()
        await self.page.get_by_role("switch", name=name).click()
        await expect(self.page.get_by_role("switch", name=name)).to_be_checked(checked=to)
        await self.page.keyboard.press("Escape")

    async def check(self, view):
        if self.page.viewport_size == PHONE["viewport"]:
            assert await self.page.evaluate(TOO_SMALL) == [], view
        if AXE.exists():
            await self.page.evaluate(AXE.read_text("utf-8"))
            assert await self.page.evaluate(VIOLATIONS) == [], view


@pytest.fixture
async def phone(browser):
    errors = []
    async with await browser.new_context(**PHONE, service_workers="block", reduced_motion="reduce") as context:
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        yield await context.new_page()
    assert not errors


async def test_two_colleagues_meet_and_pass_words_files_and_a_session(
    open_tab, server, start_server, phone, session_file, tmp_path
):
    """Ana has the panel on a desktop, and Ben the page of its own on a phone."""
    other = start_server(env={"PIDESK_STATE_DIR": tmp_path / "ben"})
    session = session_file([("Why is the build slow?", "The cache key holds **the date**.")], name="Slow build")
    tab = await open_tab(server, session)
    ana, ben = Colleague(tab.page), Colleague(phone)
    await phone.context.request.get(other.link)
    await phone.goto(f"{other.url}/colleagues")
    await ana.button("Colleagues").click()
    await expect(ana.button("Turn on")).to_be_visible()

    await ana.turn_on("Ana", other.port)
    await expect(tab.alert).to_contain_text(f"Port {other.port} is taken")
    await ana.turn_on("Ana", 0)
    await ben.turn_on("Ben", 0)
    await expect(ben.button("Add by address")).to_be_visible()
    await ana.button("Add by address").click()
    await ana.page.keyboard.type(other.http.get("/api/lan/status").json()["addresses"][0] + "\n")
    await expect(ben.rows("Friend requests")).to_contain_text("Ana")
    await expect(ana.code).to_have_text(await ben.code.inner_text())
    await ben.check("phone request")
    await ben.button("Accept").click()

    # Words stay words, and are unread until their room is open.
    await ana.enter("Friends")
    await ana.box.fill(MARKUP)
    await ana.box.press("Enter")
    await expect(ana.log).to_contain_text("Delivered")
    await expect(ben.page.get_by_role("img", name="1 unread")).to_be_visible()
    await expect(phone).to_have_title("(1) Colleagues · pidesk")
    await ben.switch("Pause files", to=True)
    await ben.enter("Friends")
    await expect(ben.log).to_contain_text(MARKUP)
    await expect(phone).to_have_title("Colleagues · pidesk")
    await ben.box.fill("Yes, 十二点见")
    await ben.button("Send to Ana").click()
    await expect(ana.log).to_contain_text("十二点见")

    # Files wait while they are paused, and one that waits can be cancelled.
    await ana.box.evaluate(PASTE_IMAGE)
    await ana.box.evaluate(DROP_FILE)
    await ana.page.locator("[data-side] input[type=file]").set_input_files(__file__)
    await ana.button("Send to Ben").click()
    await expect(ben.parcel("report.html")).to_contain_text("Paused")
    await ana.button(f"Cancel {Path(__file__).name}").click()
    await expect(ana.parcel(Path(__file__).name)).to_contain_text("Cancelled")
    await phone.go_back()
    await expect(ben.rows("Friends")).to_be_visible()
    assert phone.url == f"{other.url}/colleagues"
    await ben.switch("Pause files", to=False)
    await ben.enter("Friends")
    await expect(ben.parcel(Path(__file__).name)).to_contain_text("Cancelled")
    await expect(ben.log.get_by_role("img", name="shot.png")).to_have_js_property("naturalWidth", 320)
    async with phone.expect_download() as download:
        await ben.parcel("report.html").get_by_role("link", name="Download").click()
    assert (await (await download.value).path()).read_text() == "<h1>figures</h1>"

    # A session is seen before it is sent.
    await ana.button("Send a session").click()
    await ana.dialog.get_by_role("option", name="Slow build").click()
    await expect(ana.dialog).to_contain_text("The cache key holds the date.")
    await ana.dialog.get_by_role("button", name="Send to Ben").click()
    await expect(ben.button("Read")).to_be_visible()
    await ben.check("phone room")
    await ana.check("desktop room")

    # What is refused comes back to the box.
    await ana.box.fill(too_long := "word " * 7000)
    await ana.box.press("Enter")
    await expect(tab.alert).to_be_visible()
    await expect(ana.box).to_have_value(too_long)
    await ana.box.clear()

    # Search leads to a message that is more than a page back, and a group to its members.
    room = server.http.get("/api/lan/rooms").json()[0]["id"]
    for number in range(55):
        server.http.post(f"/api/lan/rooms/{room}/messages", json={"text": f"line {number}"}).raise_for_status()
    await expect(ben.log.get_by_text("line 54")).to_be_in_viewport()
    await ana.button("All colleagues").click()
    await ana.page.get_by_role("searchbox", name="Search messages").fill("十二")
    await ana.enter("Messages found")
    await expect(ana.log.locator(".marked")).to_contain_text("十二点见")
    await expect(ana.log.locator(".marked")).to_be_in_viewport()
    await ana.button("Go to the latest").click()
    await expect(ana.log.get_by_text("line 54")).to_be_in_viewport()
    await ana.button("All colleagues").click()
    await ana.page.get_by_role("searchbox", name="Search messages").clear()
    await ana.choose("Add", "New group")
    await ana.page.get_by_label("Name of the group").fill("Release")
    await ana.dialog.get_by_role("checkbox", name="Ben").check()
    await ana.button("Create").click()
    await ana.page.get_by_role("textbox", name="Write to Release").fill("Ship it")
    await ana.box.press("Enter")
    await ben.button("All colleagues").click()
    await expect(ben.rows("Groups")).to_contain_text("Ship it")

    # Another key that takes a friend's name is shown as someone else.
    third = start_server(env={"PIDESK_STATE_DIR": tmp_path / "third"})
    third.http.put("/api/lan/status", json={"on": True, "name": "Ben", "port": 0}).raise_for_status()
    address = server.http.get("/api/lan/status").json()["addresses"][0]
    third.http.post("/api/lan/people", json={"address": address}).raise_for_status()
    await expect(ana.button("Colleagues")).to_have_accessible_description("1")
    await ana.button("All colleagues").click()
    await expect(ana.rows("Friend requests")).to_contain_text("Same name, other key")
    await ana.rows("Friend requests").get_by_role("button", name="Actions for Ben (").click()
    await ana.page.get_by_role("menuitem", name="Block").click()
    await ana.button("Block").click()
    await expect(ana.rows("Blocked")).to_have_count(1)
    await expect(ana.rows("Friends")).to_have_count(1)

    # The received session is read, and continued in a folder of the reader's.
    (folder := tmp_path / "elsewhere").mkdir()
    await ben.enter("Friends")
    await ben.button("Show earlier messages").click()
    await ben.button("Read").click()
    await expect(ben.dialog).to_contain_text("Why is the build slow?")
    await ben.button("Continue in a folder…").click()
    await phone.keyboard.type(f"{folder}\n")
    await expect(phone.get_by_role("log", name="Conversation")).to_contain_text("The cache key holds the date.")
    assert session.id not in phone.url

    # A tap on a notification opens its room, from which Back leads to the list and then to the chat.
    friend = other.http.get("/api/lan/people").json()[0]["id"]
    await phone.evaluate(TAPPED, friend)
    await expect(ben.page.get_by_role("textbox", name="Write to Ana")).to_be_visible()
    scroller = await ben.log.evaluate_handle("log => log.closest('.scroller')")
    await phone.go_back()
    await expect(ben.rows("Friends")).to_be_visible()
    await scroller.evaluate("gone => gone.dispatchEvent(new Event('scroll'))")  # Reported late, it is no error.
    await phone.wait_for_function("() => history.state.under")
    await phone.go_back()
    await expect(ben.rows("Friends")).to_have_count(0)
    await expect(phone.get_by_role("log", name="Conversation")).to_be_visible()
    await phone.goto(f"{other.url}/colleagues?at={friend}")
    await expect(ben.page.get_by_role("textbox", name="Write to Ana")).to_be_visible()

    # Only the disk limits a dropped file, and one that cannot fit is refused before its first byte.
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as upload:
        request = server.http.build_request("POST", f"/api/lan/uploads?room={room}&name=huge")
        upload.request("POST", request.url.raw_path.decode(), headers={**request.headers, "content-length": str(2**52)})
        assert json.load(upload.getresponse())["code"] == "lan_no_room"

    await ana.button("Name and switches").click()
    await ana.button("Turn off").click()
    await expect(ana.button("Turn on")).to_be_visible()
