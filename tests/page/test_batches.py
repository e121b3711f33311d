import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from playwright.async_api import expect

from pidesk import batch
from pidesk.batches.folder import BatchFolder, Progress
from pidesk.batches.known import note
from pidesk.batches.task import Check, Denial, Result
from pidesk.testing import ToolCall

pytestmark = pytest.mark.slow

PATCH = """diff --git a/parse.py b/parse.py
--- a/parse.py
+++ b/parse.py
@@ -41,2 +41,2 @@
 def parse(text):
-    return text.split()
+    return text.splitlines()
"""


def add(folder, *results, **progress):
    with folder.results_file.open("a", encoding="utf-8") as file:
        file.writelines(f"{result.model_dump_json()}\n" for result in results)
    scratch = folder.path / "next.json"
    scratch.write_text(Progress(tasks=10_003, pid=os.getpid(), **progress).model_dump_json())
    scratch.replace(folder.progress_file)


async def test_a_batch_is_followed_and_its_tasks_are_read(
    session_file, start_server, open_tab, model, project, tmp_path
):
    server = start_server()
    tab = await open_tab(server)
    page, sheet = tab.page, tab.page.get_by_role("dialog", name="Batches")
    rows = sheet.get_by_role("row")
    await tab.button("Batches").click()
    await expect(sheet).to_contain_text("No batch has run here yet")

    for command in ("init -q", "-c user.name=Test -c user.email=test@example.com commit -q --allow-empty -m Start"):
        subprocess.run(["git", *command.split()], cwd=project, check=True)
    model.reply(ToolCall("write", {"path": "new.txt", "content": "a quokka\n"}))
    model.reply("Written.")
    await batch.run_async([{"id": "add", "prompt": "Add a file", "repo": str(project)}], tmp_path / "real", parallel=1)
    await sheet.get_by_role("button", name="real Finished 1 of 1").click()
    await tab.button("add").click()
    await tab.button("Conversation").click()
    await expect(sheet).to_contain_text("Add a file")
    await tab.button("Diff").click()
    await expect(sheet.get_by_role("group", name="Diff of new.txt")).to_contain_text("a quokka")
    await tab.button("Results").click()
    await tab.button("All batches").click()

    folder, started = BatchFolder(tmp_path / "nightly"), time.time()
    folder.path.mkdir()
    session = session_file([("Fix the parser", "It now splits **lines**.")])
    shutil.copy(session.path, folder.path / "one.jsonl")
    (folder.path / "one.patch").write_text(PATCH)
    many = [Result(id=f"task-{n}", status="ok", answer={"n": n}, cost=n / 10**6, seconds=2) for n in range(10_000)]
    add(folder, *many, ok=10_000, running=["<b>a/b</b>"], cost=1.5, started=started)
    key = note(Path(server.state_dir), folder.path)
    await sheet.get_by_role("button", name="10,000 of 10,003").click()
    await expect(sheet).to_contain_text("Running now (1): <b>a/b</b>")
    await expect(rows).to_have_count(101)
    await tab.button("Next page").click()
    await expect(rows.nth(1)).to_contain_text("task-100")
    await tab.button("Cost").click()
    await expect(rows.nth(1)).to_contain_text("task-9999")
    await sheet.get_by_role("searchbox").fill('"N": 4242}')
    await expect(rows).to_contain_text(["Task", "task-4242"])
    await sheet.get_by_role("searchbox").clear()

    await tab.button("Failed 0").click()
    await expect(sheet).to_contain_text("No result matches")
    (tmp_path / "outside.patch").write_text(PATCH)
    failed = Result(
        id="<b>a/b</b>",
        status="failed",
        answer="<i>Done</i>",
        check=Check(passed=False, exit_code=3, output="1 test failed"),
        denied=[Denial(tool="bash", reason="It deletes files.")],
        session="one.jsonl",
        patch="one.patch",
    )
    stray = Result(id="stray", status="failed", session=str(session.path), patch="../outside.patch")
    add(folder, failed, stray, ok=10_000, failed=2, state="budget", started=started)
    await expect(sheet).to_contain_text("Budget reached")
    await tab.button("<b>a/b</b>").click()
    for text in ("<i>Done</i>", "exit status 3", "1 test failed", "It deletes files."):
        await expect(sheet).to_contain_text(text)
    await tab.button("Conversation").click()
    await expect(sheet).to_contain_text("It now splits lines.")
    await tab.button("Diff").click()
    await expect(sheet.get_by_role("group", name="Diff of parse.py").locator("mark")).to_have_text(
        ["split", "splitlines"]
    )
    async with page.expect_download() as download:
        await sheet.get_by_role("link", name="Download the patch").click()
    assert (await (await download.value).path()).read_text() == PATCH
    await tab.button("Results").click()
    await expect(tab.button("<b>a/b</b>")).to_be_focused()

    await tab.button("stray").click()
    await tab.button("Diff").click()
    await expect(tab.alert).to_contain_text("../outside.patch is not a file in the batch's folder")
    address = f"{server.url}/api/batches/{key}"
    [row] = (await (await page.request.get(f"{address}?text=stray")).json())["rows"]
    for part in ("items", "content/x", "patch", "files/0"):
        answer = await page.request.get(f"{address}/results/{row['key']}/{part}")
        assert (await answer.json())["code"] == "batch_outside"

    await page.keyboard.press("Escape")
    await page.keyboard.press("ControlOrMeta+k")
    await page.locator("dialog input").fill("batches")
    await page.keyboard.press("Enter")
    await sheet.get_by_role("button", name="nightly").click()
    await expect(rows).to_have_count(101)
    folder.results_file.write_text(f"not JSON\n{stray.model_dump_json()}\n" + '{"id": "torn')
    await expect(rows).to_contain_text(["Task", "stray"])
    folder.progress_file.unlink()
    await expect(tab.alert).to_contain_text("no longer there")
