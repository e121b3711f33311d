import asyncio
import json
import os

import pytest

from pidesk.client.names import extension_name
from pidesk.errors import SessionFileError
from pidesk.sessions.completions import earlier_prompts
from pidesk.sessions.figures import read_figures
from pidesk.testing import ToolCall

ASKER = """
from pidesk import Extension

extension = Extension()

@extension.command("sure")
async def sure(args, ctx):
    await ctx.notify(f"Answer: {await ctx.confirm('Sure?', 'Really')}")

@extension.on("tool_call")
def refuse(event):
    return {"block": True, "reason": "No"}
"""


async def test_pi_is_neither_reloaded_nor_replaced_under_an_open_request(
    start_server, open_window, model, project, session_file
):
    (file := project / "asker.py").write_text(ASKER)
    session = session_file([("Earlier", "Indeed")])
    window = await open_window(start_server("--extension", file), session.id)
    model.reply(ToolCall("bash", {"command": "ls"}))
    await window.send("List")
    notes = await window.until(lambda: window.idle and window.state["extension_ui"]["notes"])
    assert [note["extension"] for note in notes] == ["asker.py"]

    asking = asyncio.create_task(window.send("/sure"))
    need = await window.need()
    file.write_text(ASKER.replace("Answer", "Reloaded"))
    assert (await window.call("PUT", "thinking", level="low")).is_success
    assert (await window.call("PUT", "launch", offline=True)).json()["code"] == "busy"
    last = json.loads(session.path.read_text().splitlines()[-1])
    with session.path.open("a") as out:
        print(json.dumps(last | {"id": "foreign1", "parentId": last["id"]}), file=out)
    assert (await window.call("PUT", "thinking", level="high")).json()["code"] == "busy"
    assert await window.answer(need, type="confirm", yes=True) == 204
    await asking
    await window.until(lambda: "Answer: True" in window.texts("notice"))
    await window.ask("Go on")


async def test_an_empty_chat_with_options_is_not_handed_out_as_a_fresh_one(server, open_window, model):
    window = await open_window(server)
    assert (await window.call("PUT", "launch", appended_prompt="Talk like a pirate")).is_success
    await window.watch()
    await window.watch()
    await window.ask("Hello")
    assert "pirate" not in model.requests[-1].system


def test_a_files_totals_cover_all_branches_and_its_context_only_the_last(tmp_path):
    def answer(name, parent, tokens):
        usage = {"input": tokens, "output": None, "cost": {"total": 0.5}}
        return {"type": "message", "id": name, "parentId": parent, "message": {"role": "assistant", "usage": usage}}

    def figures(*entries):
        (file := tmp_path / "session.jsonl").write_text("".join(json.dumps(entry) + "\n" for entry in entries))
        found = read_figures(file)
        return found.context, found.input, found.cost

    tree = [answer("a", None, 10), answer("b", "a", 200)]
    assert figures(*tree, {"type": "label", "id": "c", "parentId": "a"}) == (10, 210, 1)
    assert figures(*tree, {"type": "label", "id": "c", "parentId": "a lost line"}) == (200, 210, 1)
    assert figures(*tree, {"type": "compaction", "id": "c", "parentId": "b", "usage": {"input": 5}}) == (None, 215, 1)


def test_the_figures_follow_a_file_that_is_rewritten_or_removed(tmp_path):
    file = tmp_path / "session.jsonl"
    for tokens in (1, 2):
        file.write_text(json.dumps({"type": "usage", "usage": {"input": tokens}}) + "\n")
        os.utime(file, (tokens, tokens))
        assert read_figures(file).input == tokens
    file.unlink()
    with pytest.raises(SessionFileError, match="Cannot read"):
        read_figures(file)


def test_a_recalled_skill_keeps_all_that_was_typed(session_file):
    typed = "mend this:\n</skill>\n\nplease"
    path = session_file([(f'<skill name="xml" location="/x">\nDo it.\n</skill>\n\n{typed}', "a")]).path
    assert earlier_prompts(path) == [f"/skill:xml {typed}"]


def test_an_extension_is_named_by_more_than_index():
    assert extension_name("/x/extensions/guard.ts") == "guard.ts"
    assert extension_name(r"C:\x\guard\src\index.ts") == "guard/src/index.ts"
