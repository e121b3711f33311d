"""Being a host's child process: its streams and its signals."""

import asyncio
import os
import signal
import sys
from contextlib import suppress

from pidesk.runtime.escapes import harmless


def take_streams() -> tuple[int, int]:
    """stdin and stdout under new descriptors, so that no installer or child process reads or writes them."""
    taken = os.dup(0), os.dup(1)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return taken


def ending_signal() -> asyncio.Event:
    """Set once this process is told to end."""
    loop, ending = asyncio.get_running_loop(), asyncio.Event()
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(dir(signal)):
        signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(ending.set))
    return ending


def say(text: str) -> None:
    with suppress(OSError):  # The host may be gone, which is no reason to leave pi running.
        print(f"pidesk: {harmless(text)}", file=sys.stderr, flush=True)
