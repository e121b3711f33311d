"""Signals that stop a command in the orderly way that Ctrl+C does."""

import signal
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import asyncio


def cancel_on_signals() -> None:
    """SIGTERM, as from `timeout` or a CI runner, and SIGHUP, as from a closed terminal, cancel the current task."""
    import asyncio

    if sys.platform != "win32" and (current := asyncio.current_task()):
        for number in _heeded():
            asyncio.get_running_loop().add_signal_handler(number, current.cancel)


def ending_signal() -> "asyncio.Event":
    """Set by those signals and by Ctrl+C, for a server whose shutdown a second signal must not cut short."""
    import asyncio

    loop, ending = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, *_heeded()):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(ending.set))
    return ending


def _heeded() -> list[signal.Signals]:
    """One that this process was started to ignore, as under nohup, stays ignored."""
    numbers = [signal.SIGTERM]
    if sys.platform != "win32":
        numbers.append(signal.SIGHUP)
    return [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
