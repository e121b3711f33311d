"""Signals that stop a command in the orderly way that Ctrl+C does."""

import signal
import sys


def cancel_on_signals() -> None:
    """SIGTERM, as from `timeout` or a CI runner, and SIGHUP, as from a closed terminal, cancel the current task."""
    import asyncio

    if sys.platform != "win32" and (current := asyncio.current_task()):
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                asyncio.get_running_loop().add_signal_handler(number, current.cancel)
