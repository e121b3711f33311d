"""The pi session file in which an engine's packages keep their state. Each file has one writer. Blocking."""

import hashlib
import os
import re
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from pidesk.client.holders import holder_of_file
from pidesk.errors import SessionHeldError
from pidesk.history.repair import examine, keep_original, write_clean_copy
from pidesk.hosts.host import Setup
from pidesk.runtime.family import GRACE
from pidesk.runtime.lease import Lease


def claim(setup: Setup, held: ExitStack, remark: Callable[[str], object]) -> Path:
    """A file that is ours until `held` closes. Without a name, the state lasts only that long."""
    if setup.session is None:
        return Path(held.enter_context(tempfile.TemporaryDirectory(prefix="pidesk-")), "session.jsonl")
    folder = setup.state_dir.absolute() / "hosts" / "sessions"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A session belongs to one folder, and a name may hold anything.
    digest = hashlib.sha256(os.fsencode(f"{setup.session}\0{setup.cwd.resolve()}")).hexdigest()[:12]
    stem = f"{re.sub(r'[^A-Za-z0-9_-]+', '-', setup.session)[:60]}-{digest}"
    for number in count(1):
        path = folder / (f"{stem}.jsonl" if number == 1 else f"{stem}-{number}.jsonl")
        if lease := _lease(path, setup):
            held.callback(lease.release)
            break
    if number > 1:
        remark(f"The packages' state {setup.session!r} is in use by another host, so this one has its own, in {path}.")
    return path


def make_ready(path: Path, cwd: Path, remark: Callable[[str], object]) -> None:
    """pi stores a session that has no messages only if its file is there already."""
    path.touch(mode=0o600)
    if path.stat().st_size and not examine(path).sound:
        keep_original(path, originals := path.parent / "damaged")
        write_clean_copy(path, cwd, path.parent).replace(path)
        remark(f"The packages' state was damaged. What could be read is in use, and the original is in {originals}.")


def _lease(path: Path, setup: Setup) -> Lease | None:
    try:
        lease = Lease(path)
    except SessionHeldError:
        return None
    # The pi of a host that was just killed needs a moment to end. One that the user opened the file in stays.
    deadline = time.monotonic() + GRACE
    while holder_of_file(path, {**os.environ, **setup.env}):
        if time.monotonic() > deadline:
            lease.release()
            return None
        time.sleep(0.05)
    return lease
