"""Being a host's child process, whose stdin and stdout belong to the host."""

import os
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


def say(text: str) -> None:
    with suppress(OSError):  # The host may be gone, which is no reason to leave pi running.
        print(f"pidesk: {harmless(text)}", file=sys.stderr, flush=True)
