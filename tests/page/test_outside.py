import sys

import psutil
import pytest
from playwright.async_api import expect

from pidesk.testing import ToolCall
from pidesk.testing.chromium import launch_options
from tests.support.browser import TIMEOUT_MS
from tests.support.cloudflared import ADDRESS, NAME, StandIn
from tests.support.tab import Tab

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")]


async def test_through_the_tunnel_a_device_reads_and_needs_the_passphrase_to_act(
    open_tab, browser, start_server, session_file, model, project, tmp_path
):
    (precious := project / "precious.txt").write_text("keep me")
    session_file([("Earlier", "Indeed")])
    stand_in = StandIn(tmp_path / "bin").install()
    home = await open_tab(start_server(env=stand_in.env))
    await home.button("Settings").click()
    section = home.page.get_by_role("region", name="From outside")
    switch = section.get_by_role("switch")
    await switch.click()
    await expect(section.get_by_role("img", name="QR code")).to_be_visible()
    link = await section.get_by_role("link", name=ADDRESS).get_attribute("href")
    passphrase = await section.locator("code").inner_text()

    options = launch_options()
    rule = f"--host-resolver-rules=MAP {NAME} 127.0.0.1:{stand_in.run['port']}, "
    options["args"] = [arg.replace("--host-resolver-rules=", rule) for arg in options["args"]]
    async with await browser.browser_type.launch(**options) as far:
        away = Tab(await far.new_page(locale="en-US", ignore_https_errors=True))
        away.page.set_default_timeout(TIMEOUT_MS)
        await away.page.goto(link)
        await away.link("Earlier").click()
        await expect(away.log).to_contain_text("Indeed")
        await expect(away.button("Notes")).to_be_visible()
        for closed in ("Terminal", "Files", "Changes"):
            await expect(away.button(closed)).to_be_hidden()
        await away.button("Settings").click()
        await expect(away.page.get_by_role("region", name="Appearance")).to_be_visible()
        await expect(away.page.get_by_role("region", name="From outside")).to_be_hidden()
        notifications = away.page.get_by_role("region", name="Notifications")
        await expect(notifications.get_by_role("switch")).to_have_count(1)
        await away.page.keyboard.press("Escape")
        await expect(away.page.get_by_role("dialog")).to_be_hidden()

        asking = away.page.get_by_role("dialog", name="Unlock")
        field = asking.get_by_label("Passphrase")
        await away.button("Session menu").click()
        await away.page.get_by_role("menuitem", name="Export…").click()
        await away.page.get_by_role("button", name="HTML").click()
        await expect(field).to_be_focused()
        await field.press("Escape")
        await expect(asking).to_be_hidden()
        await expect(away.page.get_by_role("dialog")).to_contain_text("needs the passphrase")
        await away.page.keyboard.press("Escape")
        await expect(away.page.get_by_role("dialog")).to_be_hidden()

        await away.send("Tidy up")
        await expect(field).to_be_focused()
        await field.press("Escape")
        await expect(away.alert).to_contain_text("needs the passphrase")
        await expect(away.box).to_have_value("Tidy up")
        assert not model.requests

        model.reply(ToolCall("bash", {"command": "rm precious.txt"}))
        await away.box.press("Enter")
        await field.fill("a guess")
        await field.press("Enter")
        await expect(asking).to_contain_text("That is not the passphrase.")
        await field.fill(passphrase)
        await field.press("Enter")
        await expect(away.button("Approve")).to_be_visible()
        await expect(away.needs.get_by_role("button", name="Allow")).to_be_hidden()
        await away.approve()
        await away.settles_on("Done.")
        assert not precious.exists()
        await expect(away.log.get_by_text("Tidy up")).to_have_count(1)
        await away.send("!touch poked")
        await expect(away.alert).to_contain_text("cannot be done from outside")
        await expect(away.box).to_have_value("!touch poked")

    psutil.Process(stand_in.run["pid"]).kill()
    await expect(section.get_by_role("alert")).to_contain_text("It has ended.")
    await expect(switch).not_to_be_checked()
    stand_in.go_offline()
    await switch.click()
    await expect(section.get_by_role("alert")).to_contain_text("failed to request quick Tunnel")
