import asyncio
import signal
import sys

import pytest

from pidesk.runtime.stopping import ending_signal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")


@pytest.fixture(autouse=True)
def own_handlers():
    before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


@pytest.mark.parametrize("under_nohup", [False, True])
async def test_a_closed_terminal_ends_a_server_unless_it_runs_under_nohup(under_nohup):
    signal.signal(signal.SIGHUP, signal.SIG_IGN if under_nohup else lambda *_: None)
    ending = ending_signal()
    signal.raise_signal(signal.SIGHUP)
    await asyncio.sleep(0)
    assert ending.is_set() != under_nohup
