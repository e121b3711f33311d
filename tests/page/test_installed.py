import asyncio
import io
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import expect

import pidesk
from pidesk.testing import Hold
from tests.support.line import Line
from tests.support.tab import Tab

CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
  .flat().map(({ url }) => url.slice(location.origin.length))"""
BUILD = "document.querySelector('meta[name=build]').content"
# As if a proxy had kept the HTML of an old build.
STALE = """new MutationObserver(() => document.querySelector("meta[name=build]")?.setAttribute("content", "old"))
  .observe(document, { childList: true, subtree: true })"""


def frames_of(page):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(json.loads(text))))
    return frames


@pytest.mark.slow
async def test_a_cut_line_costs_no_word_and_sends_none_twice(page, server, model, session_file):
    session = session_file([(f"Question {n}.", f"Answer {n}.") for n in range(80)], name="Long")
    tab, frames, hold = Tab(page), frames_of(page), Hold()
    async with Line(server) as line:
        await page.goto(line.link)
        await tab.link("Long").click()
        await expect(tab.log).to_contain_text("Answer 79.")
        model.reply("First half,", hold, " second half.")
        await tab.send("Go on")
        await expect(tab.log).to_contain_text("First half,")
        await tab.log.hover()
        old = tab.log.get_by_text("Question 40.")
        while not await old.count():
            await page.mouse.wheel(0, -500)
            await page.evaluate("new Promise(requestAnimationFrame)")
        await old.scroll_into_view_if_needed()
        held = await old.element_handle()

        frames.clear()
        line.cut()
        hold.release()
        session_file([("Made meanwhile", "Yes")])
        await expect(tab.alert).to_contain_text("The server is not answering")
        place = await held.bounding_box()
        line.mend()
        await expect(tab.link("Made meanwhile")).to_be_visible()
        await expect(tab.alert).to_be_hidden()
        await expect(tab.stop).to_be_hidden()
        assert await held.bounding_box() == pytest.approx(place, abs=60)  # The notice took a line.
        assert next(frame["type"] for frame in frames if "listing" in frame["type"]) == "listing_changes"

        for text, delivered in (("Lost on the way", False), ("Its answer was lost", True)):
            line.cut_at = text.encode(), delivered
            await tab.send(text)
            await asyncio.wait_for(line.was_cut.wait(), 20)
            line.mend()
            await tab.settles_on(f"You said: {text}")
            await expect(tab.box).to_have_value("")
        assert model.requests[-1].prompts[80:] == ["Go on", "Lost on the way", "Its answer was lost"]
        assert (await tab.log.inner_text()).count("First half, second half.") == 1
        assert "window" not in [frame["type"] for frame in frames]
        assert session.id in page.url


@pytest.mark.slow
async def test_a_dead_line_is_replaced_and_parts_that_it_held_up_load_later(page, server, model):
    tab, frames, hold = Tab(page), frames_of(page), Hold()
    await page.add_init_script("delete Navigator.prototype.serviceWorker")  # As over plain HTTP.
    errors = []
    page.on("pageerror", errors.append)
    async with Line(server) as line:
        await page.goto(line.link)
        # A part that is on its way at the cut would have the page reload.
        await page.wait_for_load_state("networkidle")
        box = await tab.box.element_handle()
        line.cut()
        await expect(tab.alert).to_contain_text("The server is not answering")
        await tab.button("Settings").click()
        line.mend()
        await expect(page.get_by_role("dialog")).to_be_visible()
        assert await box.evaluate("element => element.isConnected")
        await page.keyboard.press("Escape")

        await tab.box.fill("Half a thought")
        line.cut_at = b"/assets/NotesPanel", False
        await tab.button("Notes").click()
        await expect(tab.alert.filter(has_text="The server is not answering").first).to_be_visible()
        async with page.expect_event("load"):
            line.mend()
        await expect(page.get_by_role("region", name="Notes").locator(".content > :not(.note)").first).to_be_attached()
        await expect(tab.box).to_have_value("Half a thought")

        model.reply("First half,", hold, " second half.")
        await tab.send("Begin")
        await expect(tab.log).to_contain_text("First half,")
        frames.clear()
        line.go_dead()
        hold.release()
        await tab.settles_on("First half, second half.")
        kinds = [frame["type"] for frame in frames]
        assert "hello" in kinds
        assert "window" not in kinds
    assert not errors


@pytest.mark.slow
@pytest.mark.usefixtures("with_worker")
async def test_the_app_opens_offline_and_never_stays_on_an_old_build(page, start_server, session_file, tmp_path):
    package = shutil.copytree(Path(pidesk.__file__).parent, tmp_path / "installed" / "pidesk")
    session = session_file([("Kept", "Yes")])
    server, tab = start_server(env={"PYTHONPATH": package.parent}), Tab(page)

    async def until_cached():
        async with asyncio.timeout(20):
            await page.evaluate("navigator.serviceWorker.ready.then(() => true)")
            while "/" not in await page.evaluate(CACHED):
                await asyncio.sleep(0.05)

    def upgrade():
        with (package / "server/page/index.html").open("a") as file:
            file.write("\n")
        return server.start().http.get("/").headers["pidesk-build"]

    await page.goto(server.link)
    await expect(tab.link("Kept")).to_be_visible()
    await until_cached()
    devtools = await page.context.new_cdp_session(page)
    manifest = await devtools.send("Page.getAppManifest")
    assert not manifest["errors"]
    icons = json.loads(manifest["data"])["icons"]
    assert "maskable" in [icon["purpose"] for icon in icons]
    for icon in icons:
        assert "{}x{}".format(*Image.open(io.BytesIO(server.http.get(icon["src"]).content)).size) == icon["sizes"]

    await page.context.clear_cookies()
    await page.goto(server.link)  # Through the worker, a link still signs in.
    await tab.link("Kept").click()
    await expect(tab.log).to_contain_text("Yes")
    await tab.box.fill("Half a thought")
    assert all(path == "/" or path.startswith("/assets/") for path in await page.evaluate(CACHED))
    assert "Kept" not in await page.evaluate("caches.match('/').then((page) => page.text())")

    server.stop()
    await page.goto(f"{server.url}/s/{session.id}")
    await expect(page.get_by_role("status").filter(has_text="Offline")).to_be_visible()
    await expect(tab.link("Kept")).to_be_visible()
    await expect(tab.box).to_have_value("Half a thought")

    # An open page, and then one that is only in the cache.
    await page.wait_for_function(f"() => {BUILD} === '{upgrade()}'")
    await expect(tab.log).to_contain_text("Yes")
    await until_cached()
    await page.goto("about:blank")
    server.stop()
    build = upgrade()
    await page.goto(f"{server.url}/s/{session.id}", wait_until="commit")
    await page.wait_for_function(f"() => {BUILD} === '{build}'")
    await expect(tab.box).to_have_value("Half a thought")


@pytest.mark.slow
async def test_a_page_that_stays_stale_reloads_only_once(page, server, session_file):
    session_file([("</script><b>Kept", "Yes")])
    await page.add_init_script("delete Navigator.prototype.serviceWorker")
    frames, loads = frames_of(page), []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    await page.add_init_script(STALE)
    await page.context.request.get(server.link)
    await page.goto(server.url, wait_until="commit")
    async with asyncio.timeout(20):
        while len(loads) < 2 or "beat" not in [frame["type"] for frame in frames[-1:]]:
            await asyncio.sleep(0.05)
    await expect(Tab(page).link("</script><b>Kept")).to_be_visible()
    assert len(loads) == 2
    assert "Kept" in server.http.get("/", headers={"accept": "text/html"}).text
    server.http.cookies.clear()
    assert "Kept" not in server.http.get("/", headers={"accept": "text/html"}).text


@pytest.mark.slow
async def test_a_send_that_hangs_on_a_dead_connection_is_made_again(open_tab, server, model, session_file):
    tab, held = await open_tab(server, session_file([("Before", "Yes")])), []
    await tab.settles_on("Yes")
    await tab.page.route("**/messages", lambda route: route.continue_() if held else held.append(route))
    await tab.send("Into the void")
    await tab.settles_on("You said: Into the void")
    assert (len(held), model.requests[-1].prompts) == (1, ["Before", "Into the void"])
    await expect(tab.box).to_have_value("")
