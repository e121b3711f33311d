"""The commands of examples/mcp/README.md print what it shows."""

import os
import re
import socket
import sys
from pathlib import Path

import pexpect
import pytest

FOLDER = Path(__file__).parents[3] / "examples/mcp"


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="It is written for a POSIX shell.")
def test_the_walkthrough_runs_as_written(pi_env):
    with socket.create_server(("127.0.0.1", 0)) as free:
        page = (FOLDER / "README.md").read_text("utf-8").replace("7866", str(free.getsockname()[1]))
    lines = "".join(re.findall(r"^```console\n(.*?)^```", page, re.M | re.S)).splitlines()
    assert lines
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "HISTFILE": ""}
    with pexpect.spawn("bash", ["--norc", "--noediting"], cwd=FOLDER, env=env, encoding="utf-8", timeout=60) as shell:
        for line in lines:
            if line.startswith("$ "):
                # The command before must have ended.
                shell.sendline("echo ready$((1+1))")
                shell.expect_exact("ready2")
                shell.sendline(line[2:])
            else:
                shell.expect_exact(line)
        shell.sendline("wait; exit")
        shell.expect(pexpect.EOF)
