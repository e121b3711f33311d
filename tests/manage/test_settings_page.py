import json

import pytest
from playwright.async_api import expect

from pidesk import PiClient
from tests.support.waiting import until

pytestmark = pytest.mark.slow


async def retype(editor, text):
    """`fill` selects through the DOM, which the editor undoes when it redraws, as it does once its colours load."""
    await editor.press("ControlOrMeta+a")
    await editor.page.keyboard.insert_text(text)


async def test_a_setting_changes_while_another_pi_changes_a_different_one(server, open_page, agent_dir, project):
    path = agent_dir / "settings.json"
    before = json.loads(path.read_text())
    tab, page = await open_page(server, "pi's settings")
    status, save = page.get_by_role("status"), tab.button("Save")

    async with PiClient.open(cwd=project) as other:
        await page.get_by_label("defaultThinkingLevel").select_option("high")
        await page.get_by_role("searchbox").fill("maxRetries")
        await page.get_by_label("retry.maxRetries").fill("many")
        await other.set_auto_retry(False)
        await until(lambda: '"retry"' in path.read_text())
        await save.click()
        await expect(page.get_by_role("alert")).to_contain_text('retry.maxRetries: expected number, found "many"')
        await page.get_by_label("retry.maxRetries").fill("7")
        await save.click()
        await expect(status).to_contain_text("Saved")
        both = before | {"defaultThinkingLevel": "high", "retry": {"enabled": False, "maxRetries": 7}}
        assert json.loads(path.read_text()) == both

        # The same setting from both sides: the page tells first.
        await page.get_by_role("searchbox").fill("")
        await expect(page.get_by_label("retry.enabled")).to_have_value("false")
        await page.get_by_label("steeringMode").select_option("one-at-a-time")
        await other.set_steering_mode("all")
        await until(lambda: '"steeringMode"' in path.read_text())
        await save.click()
        await expect(page.get_by_role("alert")).to_contain_text("steeringMode has changed meanwhile")
        assert json.loads(path.read_text()) == both | {"steeringMode": "all"}
        await save.click()
        await expect(status).to_contain_text("Saved")
        assert json.loads(path.read_text()) == both | {"steeringMode": "one-at-a-time"}

    # A file that does not parse has no form, and is repaired as text.
    (project / ".pi").mkdir()
    (broken := project / ".pi" / "settings.json").write_text('{\n  "theme": dark\n}')
    await tab.button("This project").click()
    await expect(page.get_by_role("alert")).to_contain_text("Line 2, column 12")
    await tab.button("Repair as JSON").click()
    editor = page.get_by_role("textbox", name="settings.json")
    await retype(editor, '{"theme": 1, "defaultModle": "<b>x</b>"}')
    await expect(page.get_by_role("list", name="Problems")).to_contain_text("Did you mean defaultModel?")
    await save.click()
    await expect(page.get_by_role("alert")).to_contain_text("theme: expected string")
    assert broken.read_text() == '{\n  "theme": dark\n}'
    await retype(editor, '{"theme": "dark"}')
    await save.click()
    await expect(status).to_contain_text("Saved")
    assert broken.read_text() == '{"theme": "dark"}'


async def test_instructions_open_in_the_editor_and_reach_the_model(server, open_page, agent_dir, model):
    tab, page = await open_page(server, "pi's settings")
    await tab.button("Instructions").click()
    await tab.button("Create AGENTS.md").click()
    await expect(page).to_be_hidden()
    await tab.page.get_by_role("textbox", name="AGENTS.md").fill("Answer in haiku.")
    await tab.button("Save").click()
    await until(lambda: (agent_dir / "AGENTS.md").read_text() == "Answer in haiku.")
    model.reply("Five, seven, five")
    await tab.send("Hello")
    await tab.settles_on("Five, seven, five")
    assert "Answer in haiku." in str(model.requests[-1])
