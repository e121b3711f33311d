"""Real shells in the Terminal panel and in floating windows."""

import asyncio
import re
import shutil
import subprocess
import sys

import pytest
from playwright.async_api import expect

from tests.support.waiting import is_gone, until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="The commands are a POSIX shell's")]

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
# Closes the page's socket when it next sends.
CUT = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function () {
    WebSocket.prototype.send = send;
    this.close();
  };
}"""
# A full-screen program whose modes are pushed out of the held output. It notes all input, and draws on each resize.
PROGRAM = r"""
import os, signal, tty
tty.setraw(0)
print("\033[?1049h\033[?1h", "\033[Hx" * 150_000, "\033[5n", end="", flush=True)
signal.signal(signal.SIGWINCH, lambda *_: os.write(1, b"\033[5;1Hagain"))
with open("heard", "wb", 0) as heard:
    while (key := os.read(0, 1)) != b"q":
        heard.write(key)
        if key == b"?":
            os.write(1, b"\033[5n")
os.write(1, b"\033[?1l\033[?1049l")
"""


@pytest.fixture
def server(start_server, tmp_path):
    (home := tmp_path / "home").mkdir()
    (home / ".profile").write_text("PS1='ready> '\n")
    return start_server(env={"SHELL": "/bin/sh", "ENV": home / ".profile", "LC_ALL": "C.UTF-8", "MINE": "kept"})


class Shell:
    def __init__(self, page, name="sh 1"):
        self.page = page
        self.field = page.get_by_role("textbox", name=f"Input of {name}")
        self.screen = page.locator(".xterm", has=self.field).locator(".xterm-rows")

    async def shows(self, text):
        await expect(self.screen).to_contain_text(text)

    async def prompts(self):
        await self.shows(re.compile(r"ready>\s*$"))

    async def run(self, command):
        await self.field.focus()
        await self.page.keyboard.insert_text(command)
        await self.page.keyboard.press("Enter")


async def pidesk(command):
    process = await asyncio.create_subprocess_exec(sys.executable, "-m", "pidesk", command, stdout=subprocess.PIPE)
    return (await process.communicate())[0].decode()


async def open_shell(tab):
    await tab.button("Terminal").click()
    await (shell := Shell(tab.page)).prompts()
    return shell


async def test_a_shell_takes_keys_pastes_and_floods_and_ends_with_its_tab(server, open_tab, project):
    tab = await open_tab(server)
    page, shell = tab.page, await open_shell(tab)
    await expect(shell.field).to_be_focused()
    await shell.run('echo "$MINE,$(env | grep -c ^PIDESK_),${PWD##*/},漢字" >/dev/tty')
    await shell.shows("kept,0,project,漢字")
    (process,) = server.children(lambda child: child.ppid() == server.pid and child.terminal())
    assert process.num_fds() <= 4  # The fourth is the shell's own, for job control.

    pasted = "".join(f"{number} 漢字 😀\n" for number in range(20_000))
    await shell.run("stty -echo; echo $((6*7)); cat >pasted; stty echo")
    await shell.shows("42")
    await shell.field.evaluate(PASTE, "x" * 4_000_001)
    await expect(tab.alert).to_contain_text("Nothing was pasted: the limit is 4 million characters")
    await shell.field.evaluate(PASTE, pasted)
    await page.keyboard.press("Control+d")
    await shell.prompts()
    assert (project / "pasted").read_text("utf-8") == pasted

    await shell.run("yes flood")
    await shell.shows("floodflood")
    await tab.send("Still there?")
    await tab.settles_on("You said: Still there?")
    await shell.field.press("Control+c")
    await shell.prompts()

    await shell.run(r"clear; printf '\033]52;c;aGk=\007\033]8;;%s\007%s\033]8;;\007\n' " + f"{server.url} quo''table")
    await shell.shows(re.compile(r"^quotable\s*ready>"))
    corner = await shell.screen.bounding_box()
    await page.mouse.dblclick(corner["x"] + 20, corner["y"] + 8)
    await tab.button("Add selection to the chat").click()
    await expect(tab.box).to_have_value(re.compile("^```\nquotable\n```"))
    assert len(page.context.pages) == 1
    await shell.field.press("Shift+Escape")
    await expect(tab.button("sh 1")).to_be_focused()

    await shell.run("(trap '' HUP; sleep 600 &); sleep 601")
    sleepers = await until(
        lambda: len(found := [p for p in server.processes() if p.info["name"] == "sleep"]) == 2 and found
    )
    await tab.button("Close sh 1").click()
    await until(lambda: all(map(is_gone, [process, *sleepers])))

    await tab.button("Start a shell").click()
    await shell.prompts()
    await shell.run("sleep 602")
    await until(lambda: [p for p in server.processes() if p.info["name"] == "sleep"])
    await page.close()
    named = "Terminal sh 1 (project): running sleep"
    assert named in await pidesk("stop")
    assert named in server.output
    assert not [p for p in server.processes() if p.info["name"] == "sleep"]


async def test_coming_back_restores_the_screen_and_its_modes_and_a_query_is_answered_once(server, open_tab, project):
    (project / "program.py").write_text(PROGRAM)
    heard = project / "heard"
    tab = await open_tab(server)
    shell = await open_shell(tab)
    await shell.run(f"{sys.executable} program.py; stty sane")
    await until(lambda: heard.exists() and heard.read_text() == "\x1b[0n")

    other = Shell((await open_tab(server)).page)
    await other.shows("again")
    await other.field.press("ArrowUp")
    await other.field.press("?")
    await until(lambda: heard.read_text().count("\x1b[0n") >= 2)
    await shell.field.press("q")
    await shell.prompts()
    await other.prompts()
    assert heard.read_text() == "\x1b[0n\x1bOA?\x1b[0n"

    frames = []
    tab.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    await tab.page.evaluate(CUT)
    await shell.field.press("Space")
    await until(lambda: frames)
    await shell.run("echo $((6*7)); sleep 600")
    await shell.shows(re.compile(r"600\s*42"))
    assert not [frame for frame in frames if '"afresh":true' in frame]

    await until(lambda: [p for p in server.processes() if p.info["name"] == "sleep"])
    assert "Terminal sh 1 (project): running sleep" in await pidesk("restart")
    await expect(tab.button("Start a shell")).to_be_visible()


async def test_windows_float_where_they_were_left_and_a_phone_gets_the_missing_keys(server, open_tab, project):
    tab = await open_tab(server)
    page, shell = tab.page, await open_shell(tab)
    await tab.button("Float in a window").click()
    await tab.button("Choose a shell").click()
    await page.get_by_role("menuitem", name="New sh", exact=True).click()
    await Shell(page, "sh 2").prompts()
    await tab.button("Float in a window").click()
    first, second = (page.get_by_role("region", name=name, exact=True) for name in ("sh 1", "sh 2"))
    await expect(second).to_have_css("z-index", "1")

    async def drag(x, y, dx, dy):
        await page.mouse.move(x, y)
        await page.mouse.down()
        await page.mouse.move(x + dx, y + dy, steps=2)
        await page.mouse.up()

    box = await first.bounding_box()
    await drag(box["x"] + 60, box["y"] + 14, -200, -50)
    await expect(first).to_have_css("z-index", "1")
    await drag(box["x"] + box["width"] - 204, box["y"] + box["height"] - 54, -140, 40)
    await expect(first).to_have_css("width", "500px")
    left = await first.bounding_box()
    assert (left["x"], left["height"]) == (box["x"] - 200, box["height"] + 40)
    await second.get_by_role("button", name="Minimise").click()
    await shell.run("stty size")
    await shell.shows(re.compile(rf"{await shell.screen.locator('> div').count()} 6\d\s*ready>"))

    editor = shutil.which("vim") and "vim -u NONE -N"
    await shell.run(f"{editor or 'vi'} note")
    await shell.shows("~")
    await page.keyboard.type("ihello")
    await shell.shows("hello")
    await page.reload()
    await shell.shows("hello")
    assert await first.bounding_box() == left
    await expect(second.get_by_role("button", name="Restore")).to_be_visible()
    await page.emulate_media(color_scheme="dark")
    await expect(shell.screen).to_have_css("color", "rgb(230, 231, 235)")

    await first.get_by_role("button", name="Dock in the panel").click()
    await expect(tab.button("sh 1")).to_have_attribute("aria-current", "true")
    await page.set_viewport_size({"width": 390, "height": 844})
    await tab.button("Esc").click()
    await shell.run(":wq")
    await shell.prompts()
    assert (project / "note").read_text() == "hello\n"
    await tab.button("Ctrl").click()
    await shell.field.press("d")
    await expect(tab.button("sh 1")).to_be_hidden()
