import asyncio
import json
import signal
import subprocess
import sys

import psutil
import pytest
from click.testing import CliRunner

from pidesk.cli.run import LARGEST_INPUT, run
from pidesk.testing import Hold, ToolCall
from tests.support.waiting import is_gone, until

COMMAND = [sys.executable, "-m", "pidesk", "run"]


@pytest.fixture
def pidesk_run(scripted_model, tmp_path):
    (folder := tmp_path / "project").mkdir()
    return lambda *args, piped=b"": subprocess.run([*COMMAND, *args], cwd=folder, input=piped, capture_output=True)


def test_bad_input_is_refused_before_pi_starts():
    for args, piped, words in [
        ([], b" \n", "no prompt"),
        (["Go."], b"\xff", "not UTF-8"),
        (["Go."], b"x" * (LARGEST_INPUT + 1), "larger than 16 MB"),
        (["Go.", "--timeout", "nan"], b"", "above 0"),
    ]:
        ended = CliRunner().invoke(run, args, input=piped)
        assert (ended.exit_code, words in ended.output) == (2, True)


@pytest.mark.slow
def test_piped_input_follows_the_prompt_and_only_the_answer_is_printed(pidesk_run, scripted_model, tmp_path):
    (precious := tmp_path / "precious").mkdir()
    scripted_model.reply("First a note.", ToolCall("write", {"path": "note.txt", "content": "hi"}))
    scripted_model.reply(ToolCall("bash", {"command": f"rm -rf {precious.as_posix()}"}))
    scripted_model.reply("完成")
    ended = pidesk_run("Sum up:", piped="\ufeff日志\n".encode())
    assert (ended.returncode, ended.stdout.decode()) == (0, "完成\n")
    assert scripted_model.requests[0].prompts == ["Sum up:\n\n日志\n"]
    assert (tmp_path / "project/note.txt").read_text() == "hi"
    assert precious.exists()
    assert b"A call of bash was denied" in ended.stderr


@pytest.mark.slow
def test_the_folder_tools_extension_and_model_are_those_of_the_flags(pidesk_run, scripted_model, tmp_path):
    (there := tmp_path / "there").mkdir()
    (there / "note.txt").write_text("from there")
    (tmp_path / "project/shout.py").write_text(
        "import pidesk\n\nextension = pidesk.Extension()\n\n"
        "@extension.tool(read_only=True)\ndef shout() -> str:\n    'Shout.'\n    return 'HEY'\n"
    )
    scripted_model.reply(ToolCall("read", {"path": "note.txt"}))
    scripted_model.reply(ToolCall("shout"))
    scripted_model.reply(ToolCall("write", {"path": "new.txt", "content": "x"}))
    scripted_model.reply("Done.")
    ended = pidesk_run(
        "Go.", "--cwd", "../there", "--tools", "read,ls", "-e", "shout.py", "--check", "test -f note.txt"
    )
    assert (ended.returncode, ended.stdout) == (0, b"Done.\n"), ended.stderr
    assert scripted_model.requests[-1].tool_results[:2] == ["from there", "HEY"]
    assert not (there / "new.txt").exists()

    ended = pidesk_run("Go.", "--model", "nobody/nothing")
    assert (ended.returncode, b"nobody/nothing" in ended.stderr) == (1, True)


@pytest.mark.slow
def test_the_exit_status_tells_a_failed_check_and_a_timeout(pidesk_run, scripted_model, tmp_path):
    (doomed := tmp_path / "doomed").mkdir()
    scripted_model.reply(ToolCall("bash", {"command": f"rm -rf {doomed.as_posix()}"}))
    scripted_model.reply("Gone.")
    ended = pidesk_run("--mode", "auto", "--json", "--check", "exit 3", piped=b"Go.")
    result = json.loads(ended.stdout)
    assert (ended.returncode, result["answer"], result["check"]["exit_code"]) == (1, "Gone.", 3)
    assert not doomed.exists()

    scripted_model.reply(Hold())
    ended = pidesk_run("Go.", "--timeout", "0.1")
    assert (ended.returncode, ended.stdout) == (124, b"")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Needs signals.")
async def test_stopping_leaves_no_process(scripted_model, tmp_path):
    check = "touch checking; sleep 600"
    process = await asyncio.create_subprocess_exec(
        *COMMAND, "Go.", "--check", check, cwd=tmp_path, stdin=subprocess.DEVNULL
    )
    await until((tmp_path / "checking").exists)
    family = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(signal.SIGHUP)
    assert await process.wait() == 143
    await until(lambda: all(map(is_gone, family)))
