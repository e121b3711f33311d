"""One piece of work, from the agent's edits to the commit, without leaving the window."""

import os
import re
import subprocess
import sys

import pytest
from playwright.async_api import expect

from pidesk.testing import ToolCall
from tests.page.test_terminal_panel import Shell

CODE, PROSE, DOOMED = "-cart 计算.py", 'it\'s "quoted".md', "-old 旧.txt"
LINES = "".join(f"price_{number} = {number}\n" for number in range(1, 31))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such file names")
@pytest.mark.slow
async def test_edit_review_rewind_test_and_commit(open_tab, start_server, model, project, session_file, tmp_path):
    (profile := tmp_path / "profile").write_text("PS1='ready> '\n")
    env = {"GIT_CONFIG_GLOBAL": os.devnull, "SHELL": "/bin/sh", "ENV": str(profile), "LC_ALL": "C.UTF-8"}

    def git(*args):
        return subprocess.check_output(["git", *args], cwd=project, env=os.environ | env, text=True)

    def files():
        return {path.name: path.read_text() for path in project.iterdir() if path.is_file()}

    for name, text in {CODE: LINES, PROSE: "Prices.\n", DOOMED: "bye\n", "mine": "1\n"}.items():
        (project / name).write_text(text)
    for command in "init", "config user.name Test", "config user.email test@example.com", "add -A", "commit -m Base":
        git(*command.split())
    (project / "mine").write_text("2\n")
    git("add", "mine")
    before, index, refs = files(), (project / ".git/index").read_bytes(), git("for-each-ref")

    edits = [{"oldText": f"price_{number} = {number}\n", "newText": f"price_{number} = 0\n"} for number in (2, 28)]
    model.reply(
        ToolCall("edit", {"path": CODE, "edits": edits}),
        ToolCall("edit", {"path": PROSE, "edits": [{"oldText": "Prices.", "newText": "Some are free."}]}),
    )
    model.reply(ToolCall("bash", {"command": f"rm -- '{DOOMED}'"}))
    model.reply("Edited.")
    tab = await open_tab(start_server(env=env), session_file([("Hello", "Hi")]))
    page = tab.page
    await tab.send("Make some free")
    await tab.approve()
    await tab.settles_on("Edited.")

    await tab.button("Changes").click()
    listed = page.get_by_role("group", name="Changed files").get_by_role("button")
    await expect(listed).to_have_count(3)
    await listed.filter(has_text=CODE).click()
    marks = page.get_by_role("group", name=f"Diff of {CODE}").locator("mark")
    await expect(marks).to_have_text(["2", "0", "28", "0"])
    await tab.button("Comment on line 2").click()
    await page.get_by_role("textbox", name=f"Comment on {CODE}:2").fill("Why this one?")
    await tab.button("Revert hunk").nth(1).click()
    await expect(marks).to_have_count(2)
    model.reply("It is a gift.")
    await tab.button("Send comments").click()
    await tab.settles_on("It is a gift.")
    assert f"{CODE}:2" in model.requests[-1].prompts[-1]
    reviewed = {CODE: LINES.replace("price_2 = 2", "price_2 = 0"), PROSE: "Some are free.\n", "mine": "2\n"}
    assert files() == reviewed

    prompt = tab.log.get_by_text("Make some free", exact=True)
    await prompt.hover()
    await tab.log.get_by_role("button", name="Rewind", exact=True).nth(1).click()
    await expect(page.get_by_role("dialog").locator("summary")).to_have_count(3)
    await tab.button("Rewind now").click()
    await expect(tab.button("Undo rewind")).to_be_visible()
    assert files() == before
    await tab.button("Undo rewind").click()
    await tab.button("Undo now").click()
    await expect(page.get_by_role("dialog")).to_be_hidden()
    assert files() == reviewed

    await tab.button("Terminal").click()
    await (shell := Shell(page)).prompts()
    await shell.run(f"echo $(grep -c '= 0' './{CODE}') passed")
    await shell.shows("1 passed")

    await tab.button("Changes").click()
    await page.get_by_role("combobox", name="Compare").select_option("head")
    await expect(page.get_by_role("checkbox", name="Stage mine")).to_be_checked()
    assert ((project / ".git/index").read_bytes(), git("for-each-ref"), git("stash", "list")) == (index, refs, "")
    for staged, name in enumerate((CODE, PROSE, DOOMED), 2):
        await page.get_by_role("checkbox", name=f"Stage {name}").click()
        await expect(page.get_by_text(f"{staged} staged")).to_be_visible()
    await page.get_by_role("textbox", name="Describe the commit").fill("Make one free")
    await tab.button("Commit").click()
    await expect(page.get_by_text(re.compile("^Committed as"))).to_be_visible()
    assert set(git("show", "-z", "--name-only", "--format=").split("\0")) == {CODE, PROSE, DOOMED, "mine", ""}
    assert git("status", "--porcelain") == ""
