"""A stand-in for pi writes one record that never ends, on its pipe or on the companion's socket."""

import sys

import psutil
import pytest

from pidesk import PiClient, PiExitedError
from pidesk.client import transports
from pidesk.extensions.channel import Channel
from pidesk.runtime.locate import TESTED_PI
from tests.support.memory import MIB, cap, capped, long_run, on_linux
from tests.support.waiting import is_gone, until

pytestmark = [pytest.mark.slow, on_linux]
WORDS = "One of its records was larger than 1 GB, so pidesk gave it up."
PI = f"""#!{sys.executable}
import contextlib, json, os, socket, sys, time
if "--version" in sys.argv:
    sys.exit(print("{TESTED_PI}"))
start, out = json.loads(os.environ["PIDESK_CHANNEL"]), 1
if "detached" in start:
    (line := socket.socket(socket.AF_UNIX)).connect(start["address"]["path"])
    line.sendall(start["address"]["secret"].encode() + b"\\n>")
    out = line.fileno()
with contextlib.suppress(OSError):
    while True:
        os.write(out, b"x" * (1 << 20))
time.sleep(600)
"""


@pytest.fixture
def pi(tmp_path):
    (path := tmp_path / "pi").write_text(PI)
    path.chmod(0o755)
    return path


@pytest.mark.parametrize("outliving", [None, transports.Outliving("test", 60)], ids=["pipe", "socket"])
@pytest.mark.parametrize("limit", [MIB, pytest.param(None, marks=long_run)])
async def test_the_client_says_why_and_ends_that_pi(limit, outliving, pi, project, monkeypatch):
    for module in ("runtime.process", "extensions.listener") if limit else ():
        monkeypatch.setattr(f"pidesk.{module}.LONGEST_LINE", limit)
    channel = Channel()
    transport = await transports.start([str(pi)], project, {}, channel, outliving)
    process = psutil.Process(transports.process_behind(transport).pid)
    client = PiClient(transport, channel=channel)
    try:
        with capped(1400 * MIB):
            with pytest.raises(PiExitedError, match=WORDS):
                await client.get_state()
            await until(lambda: is_gone(process))
    finally:
        await client.close()


@long_run
async def test_the_page_says_why_and_the_server_goes_on(pi, start_server, session_file, open_window):
    session = session_file([("hello", "world")])
    server = start_server(env={"PI_BIN": pi})
    assert server.http.get("/api/notes").is_success
    cap(server.pid, 1600 * MIB)
    window = await open_window(server, session.id)
    answer = await window.send("Again")
    assert answer.json() == {"code": "pi_exited", "subject": "-9", "detail": WORDS}
    await window.until(lambda: window.state["problem"] == answer.json())
    assert psutil.Process(server.pid).memory_info().rss < 400 * MIB
    assert "Traceback" not in server.output
