import json
import subprocess
import sys

import psutil
import pytest

from pidesk.errors import ExtensionError
from pidesk.inspection.target import fetch

EXTENSION = """
import { writeFileSync } from "node:fs";
import { show } from "./parts/show.js";
export default function (pi) {
  writeFileSync(SEEN, JSON.stringify({ ...process.env, cwd: process.cwd() }));
  pi.registerTool({ name: "greet", label: "", description: "", parameters: { type: "object" }, execute() {} });
  pi.registerCommand("show", { handler: show });
  pi["registerProvider"]("acme", { baseUrl: "http://127.0.0.1:1", api: "openai-completions", apiKey: "k", models: [] });
  pi.registerShortcut("ctrl+alt+g", { handler() {} });
  pi.on("session_start", async (_, ctx) => {
    ctx.ui.setWidget("w", ["a line"]);
    ctx.ui["setHeader"](undefined);
    await ctx.ui.confirm("Sure?", "");
    await ctx.ui.custom(() => ({ render: () => ["waits"], invalidate() {} }));
    throw new Error("late \\x1b]0;title\\x07");
  });
}
"""
SHOW = "// ctx.ui.setTitle('no');\nexport const show = (_, ctx) => ctx.ui.setFooter(() => null);"
PYTHON = """
import os
from pidesk import Extension
ext = Extension()
print("noise")
assert "MY_SECRET" not in os.environ

@ext.tool
def add(a: int, ctx) -> int:
    "Adds."
    ctx.notify("adding")

@ext.on("agent_end")
def ended(event): ...
"""


def inspect(*args):
    done = subprocess.run([sys.executable, "-m", "pidesk", "inspect", *args], capture_output=True, text=True)
    assert "runs its code" in done.stderr
    return done.returncode, json.loads(done.stdout) if "--json" in args else done.stdout


def test_a_folder_is_reported_with_its_own_parts_and_sees_nothing_of_the_user(pi_env, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_SECRET", "1")
    (folder := tmp_path / "mine").joinpath("parts").mkdir(parents=True)
    (folder / "index.ts").write_text(EXTENSION.replace("SEEN", json.dumps(str(tmp_path / "seen"))))
    (folder / "parts/show.ts").write_text(SHOW)
    status, report = inspect(folder, "--json")
    assert (status, report["loads"], report["error"]) == (0, True, None)
    assert (report["tools"], report["commands"], report["events"]) == (["greet"], ["show"], ["session_start"])
    assert {found["part"]: found["known"] + found["names"] for found in report["ui"]} == {
        "dialogs": ["used at start", "in source"],
        "line widgets": ["used at start"],
        "widgets": ["in source"],
        "custom screens": ["used at start", "in source"],
        "footer": ["in source"],
        "shortcuts": ["registered", "in source", "ctrl+alt+g"],
    }
    assert report["works"]["footer"] == {"page": "yes", "sdk": 'with ui="tui"', "other_hosts": "no", "note": ""}
    for host in ("mcp", "dsh"):
        carried = {name: loss["carried"] for loss in report["hosts"][host] for name in loss["names"]}
        assert (carried["ui.setFooter"], carried["pi.registerShortcut"], carried["ui.custom"]) == ("no", "no", "partly")
        assert ("ui.confirm" in carried) == (host == "mcp") and "pi.registerTool" not in carried
        assert ("pi.registerProvider" in carried) == (host == "mcp")
    assert report["providers"] == ["acme"]
    seen = json.loads((tmp_path / "seen").read_text())
    assert "MY_SECRET" not in seen
    assert all("pidesk-inspect-" in seen[name] for name in ("HOME", "PI_CODING_AGENT_DIR", "cwd"))
    _, text = inspect(folder)
    assert "cannot carry pi.registerShortcut: the host has its own editor and keys" in text
    assert "Providers: acme" in text and "these providers through `pidesk gateway`" in text
    assert "Tools: greet" in text and "failed in session_start: late" in text and "\x1b" not in text


def test_a_python_extension_is_inspected_without_credentials_too(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_SECRET", "1")
    (tmp_path / "mine.py").write_text(PYTHON)
    _, report = inspect(tmp_path / "mine.py", "--json")
    assert (report["tools"], report["commands"], report["events"]) == (["add"], [], ["agent_end"])
    assert report["works"]["notifications"]["other_hosts"] == "through pidesk pi"


def test_an_extension_that_throws_does_not_load(tmp_path):
    (tmp_path / "bad.ts").write_text("export default () => { throw new Error('boom'); };")
    status, report = inspect(tmp_path / "bad.ts", "--json")
    assert (status, report["loads"], report["tools"]) == (1, False, [])
    assert report["error"].endswith("boom")


def test_an_extension_that_never_loads_is_ended_with_what_it_started(tmp_path):
    waiter = [sys.executable, "-c", "import time; time.sleep(60)", str(tmp_path)]
    (tmp_path / "slow.py").write_text(f"import subprocess; subprocess.run({waiter}, start_new_session=True)")
    status, report = inspect(tmp_path / "slow.py", "--json", "--timeout", "2")
    assert status == 1 and "within 2 s" in report["error"]
    left = [process for process in psutil.process_iter(["cmdline"]) if process.info["cmdline"] == waiter]
    assert not psutil.wait_procs(left, 5)[1]


@pytest.mark.parametrize("name", ["", "gone.ts", "./gone", "user/repo", "npm:--global", "npm:a@git+file:x", "npm:a@."])
def test_what_is_neither_a_path_nor_a_package_never_reaches_npm(name, tmp_path):
    with pytest.raises(ExtensionError, match="npm:NAME"):
        fetch(name, tmp_path / "packages", pytest.fail)


@pytest.mark.slow
def test_a_package_is_installed_by_its_bare_name():
    _, report = inspect("pi-mermaid@0.3.0", "--json")
    assert report["commands"] == ["pi-mermaid"]
