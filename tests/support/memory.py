"""Caps on memory, which only Linux enforces."""

import os
import sys
from contextlib import contextmanager

import psutil
import pytest

MIB = 1 << 20
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Caps a process's memory")
long_run = pytest.mark.skipif("FUZZ_TIMES" not in os.environ, reason="Takes long; FUZZ_TIMES=1 runs it")


def crowd(size):
    """JSON of at most this size, which would take over twenty times as much once parsed."""
    return b"[" + b"{}," * (size // 3 - 2) + b"{}]"


def cap(pid, room):
    """From now on it can grow by `room` bytes at most. Returns the limits that it had."""
    process = psutil.Process(pid)
    before = process.rlimit(psutil.RLIMIT_DATA)
    process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + room, before[1]))
    return before


@contextmanager
def capped(room):
    """This process."""
    before = cap(os.getpid(), room)
    try:
        yield
    finally:
        psutil.Process().rlimit(psutil.RLIMIT_DATA, before)
