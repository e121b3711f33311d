import asyncio

import pytest

from pidesk.needs.preview import approval_of
from pidesk.policy import judge
from pidesk.testing import ToolCall


def bash(command):
    return ToolCall("bash", {"command": command})


async def finished(window, answers=1):
    await window.until(lambda: len(window.texts("answer")) >= answers and window.idle)


@pytest.mark.slow
async def test_a_kind_is_allowed_across_a_restart_until_it_is_revoked(server, open_window, model, project):
    for name in "abc":
        (project / name).touch()
    window = await open_window(server)
    model.reply(bash("rm a"))
    await window.send("go")
    need = await window.need()
    await window.until(lambda: window.state["status"] == "waiting" and window.rows and window.rows[0]["needs"] == 1)
    assert await window.answer(need, type="confirm", yes=True) == 422
    assert await window.answer(need, type="approve", for_session=True) == 204
    assert await window.answer(need, type="deny") == 409
    await finished(window)

    server.stop()
    window = await open_window(server.start(), window.state["id"])
    assert window.state["allowed"] == ["rm"]
    assert [(item["outcome"], item["subject"]) for item in window.of("decision")] == [("approved", "rm a")]
    model.reply(bash("rm b"), bash("rm c && git push"))
    await window.send("again")
    await window.answer(await window.need(), type="deny", note="Not today.")
    await finished(window, 2)
    assert "Not today." in model.requests[-1].tool_results[-1]
    assert [path.name for path in project.iterdir()] == ["c"]
    assert window.of("tool")[-1]["status"] == "denied"

    await window.http.delete(f"/api/sessions/{window.state['id']}/allowed", params={"kind": "rm"})
    model.reply(bash("rm c"))
    await window.send("and again")
    assert (await window.need())["asked"]["allowable"] == "rm"


async def test_the_mode_holds_from_the_next_call_and_is_kept(server, open_window, model, project):
    window = await open_window(server)
    await window.call("PUT", "mode", mode="ask")
    model.reply(ToolCall("write", {"path": "a", "content": "1"}))
    model.reply(ToolCall("write", {"path": "b", "content": "2"}))
    await window.send("go")
    need = await window.need()
    await window.call("PUT", "mode", mode="read-only")
    await window.answer(need, type="approve")
    await finished(window)
    assert [path.name for path in project.iterdir()] == ["a"]
    server.stop()
    assert (await open_window(server.start(), window.state["id"])).state["mode"] == "read-only"


async def test_stop_cancels_what_is_open_and_nothing_after_it_runs(server, open_window, model, project):
    window = await open_window(server)
    model.reply(bash("git push"), bash("touch slipped"))
    await window.send("go")
    await window.need()
    await window.call("POST", "stop")
    await window.until(lambda: window.idle and not window.needs and window.of("decision"))
    assert [item["outcome"] for item in window.of("decision")] == ["cancelled"]
    assert (list(project.iterdir()), len(model.requests)) == ([], 1)


async def test_only_a_request_that_no_window_shows_is_denied(start_server, open_window, model):
    window = await open_window(start_server("--unseen-seconds", "1"))
    model.reply(bash("git push"))
    await window.send("go")
    need = await window.need()
    await window.tell(type="showing", ids=[need["id"]])
    await asyncio.sleep(1.3)
    assert window.needs
    await window.tell(type="showing", ids=[])
    await finished(window)
    assert "Nobody was at the screen" in model.requests[-1].tool_results[0]
    assert window.of("decision")[0]["outcome"] == "unseen"


async def test_the_users_own_question_tool_wins_and_a_dialog_at_start_is_answered(
    server, open_window, model, agent_dir
):
    (agent_dir / "extensions").mkdir()
    (agent_dir / "extensions" / "mine.js").write_text("""export default function (pi) {
        let picked;
        pi.on("session_start", async (_, ctx) => { picked = await ctx.ui.select("Which?", ["a", "b"]); });
        pi.registerTool({ name: "question", description: "mine", parameters: { type: "object" },
            execute: async () => ({ content: [{ type: "text", text: picked }] }) });
    }""")
    window = await open_window(server)
    model.reply(ToolCall("question"), ToolCall("questionnaire", {"questions": [{"question": "Why?"}]}))
    sending = asyncio.create_task(window.send("go"))
    need = await window.need()
    assert await window.answer(need, type="choose", choices=[{"text": "c"}]) == 422
    await window.answer(need, type="choose", choices=[{"options": [1]}])
    await sending
    await window.answer(await window.need(), type="choose", choices=[{"text": "Because."}])
    await finished(window)
    assert model.requests[-1].tool_results == ["b", "Why?\nThe user answered: Because."]
    assert window.of("tool")[1]["exchanges"] == [{"question": "Why?", "answer": "Because."}]


@pytest.fixture
def shown(project):
    def show(tool, **arguments):
        return approval_of(
            tool, arguments, project, judge(tool, arguments, mode="ask", project=project), sub_agent=False
        )

    return show


def test_an_approval_marks_the_risky_part_and_hides_nothing(project):
    arguments = {"command": "echo '你好\u202e\x1b\r' && rm x", "timeout": 5}
    verdict = judge("bash", arguments, mode="risky", project=project)
    text = approval_of("bash", arguments, project, verdict, sub_agent=False).text
    assert "".join(part.text for part in text) == "echo '你好U+202E U+001B U+000D' && rm x\n{\"timeout\": 5}"
    assert [part.text for part in text if part.risky] == ["rm x"]


def test_an_approval_of_a_write_shows_what_it_replaces(shown, project):
    (project / "a").write_bytes(b"one\r\ntwo\r\n")
    for approval in (
        shown("write", path="@a", content="one\r\n2\r\n"),
        shown("edit", path="a", edits=[{"oldText": "one\ntwo", "newText": "one\n2"}]),
    ):
        lines = [(line.change, line.segments[0].text) for line in approval.diff]
        assert lines == [("same", "one"), ("removed", "two"), ("added", "2")]
