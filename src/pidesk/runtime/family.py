"""Ending a pi together with what it has started. Blocking."""

import os
from contextlib import suppress

UNATTENDED_MODE = "PI_HOST_MODE"
"""Tells the programs under a task's pi the mode of its gate, which nobody is there to answer."""
MARK = "PI_HOST_RUN"
"""The variable by which the descendants of one pi are known, wherever they have moved in the process tree."""
EXEC_MARK = "PI_HOST_EXEC"
"""The same for one program that a hosted package runs through `pi.exec`."""
GRACE = 3.0
_PROGRAM_GRACE = 1.0
CLEAN_EXITS = (0, 143)


def kill_tree(pid: int) -> None:
    """At once. No extension gets the chance to append to the session."""
    import psutil

    with suppress(psutil.Error):
        pi = psutil.Process(pid)
        for process in (pi, *pi.children(recursive=True)):
            with suppress(psutil.Error):
                if process.pid != os.getpid():
                    process.kill()


def reap(mark: str, variable: str = MARK, spare: int | None = None) -> None:
    """A pi that crashed could not end its shell commands, which run in groups of their own."""
    import psutil

    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.pid not in (os.getpid(), spare) and process.environ().get(variable) == mark:
                process.kill()


def end_program(pid: int | None, mark: str) -> None:
    """Ask one program of `pi.exec` and all that it started to end, also what has left its tree, and then insist."""
    import psutil

    family: set[psutil.Process] = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.pid == pid or process.environ().get(EXEC_MARK) == mark:
                family |= {process, *process.children(recursive=True)}
    for process in family:
        with suppress(psutil.Error):
            process.terminate()
    for process in psutil.wait_procs(family, timeout=_PROGRAM_GRACE)[1]:
        with suppress(psutil.Error):
            for member in (*process.children(recursive=True), process):
                with suppress(psutil.Error):
                    member.kill()
