"""Sessions in and out as files. Neither direction changes a session that exists."""

import asyncio
import codecs
import io
import os
import re
import shutil
import subprocess
import tempfile
import uuid
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from pidesk.history.file import opened, records_of, refuse_crowded
from pidesk.history.header import CURRENT_VERSION
from pidesk.history.places import project_folder
from pidesk.history.repair import examine, write_clean_copy
from pidesk.models.lines import Json, write_line
from pidesk.runtime import child_environment, ensure_pi
from pidesk.sessions.kept import Kept
from pidesk.sessions.surroundings import Surroundings
from pidesk.sessions.views import ProblemError

_FIT_ID = re.compile(r"[A-Za-z0-9]([A-Za-z0-9._-]{0,98}[A-Za-z0-9])?")
_EXPORT_SECONDS = 120


async def import_session(around: Surroundings, name: str, content: bytes, project: Path) -> str:
    """Returns the new session's id: the file's own, unless that is taken. `project` stands in for a missing folder."""
    header, entries = await asyncio.to_thread(_split, name, content)
    own = header.get("id")
    # What the user once allowed for an id must not pass to a file that merely claims it.
    free = isinstance(own, str) and _FIT_ID.fullmatch(own) and around.kept.get(own) == Kept()
    session_id = str(own if free and not await around.listing.find(str(own)) else uuid.uuid4())
    cwd = header.get("cwd")
    header |= {"id": session_id, "cwd": cwd if cwd and isinstance(cwd, str) and "\0" not in cwd else str(project)}
    try:
        path = await asyncio.to_thread(_store, around.listing.root, header, entries)
    except (OSError, ValueError) as error:
        raise ProblemError("bad_file", name, f"It could not be stored: {error}") from error
    await around.listing.refresh({str(path)})
    return around.listing.handle_of(path) or session_id


def _split(name: str, content: bytes) -> tuple[Json, bytes]:
    """The header, and all else as it stands, damage included. A lost header is made anew."""
    refuse_crowded(io.BytesIO(content))
    content = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").lstrip()
    line, _, rest = content.partition(b"\n")
    match records_of(line).records:
        case [{"type": "session"} as header, *glued] if "id" in header or "cwd" in header:
            return header, b"".join([*(write_line(record) + b"\n" for record in glued), rest])
    for line in islice(io.BytesIO(content), 1000):
        match records_of(line).records:
            case [{"type": "message", "timestamp": stamp, "message": {"role": "user"}} as entry, *_]:
                version = CURRENT_VERSION if "id" in entry else 1
                return {"type": "session", "version": version, "timestamp": stamp}, content
    raise ProblemError(
        "bad_file", name, "It has no pi session header and no prompt. Choose a .jsonl file that pi wrote."
    )


def _store(root: Path, header: Json, entries: bytes) -> Path:
    cwd = Path(header["cwd"])
    folder = project_folder(root, cwd) if cwd.is_absolute() and os.path.isdir(cwd) else root / "imported"
    stamp = datetime.now(UTC).strftime("%Y-%m-%dT%H-%M-%S-%f")[:-3]
    path = folder / f"{stamp}Z_{header['id']}.jsonl"
    folder.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        try:
            file.writelines([write_line(header), b"\n", entries])
            file.flush()
        except (OSError, ValueError):
            path.unlink()
            raise
    return path


def jsonl_of(path: Path) -> Iterator[bytes]:
    with opened(path) as file:
        while block := file.read(1 << 20):
            yield block


def html_of(path: Path, cwd: Path, env: Mapping[str, str]) -> bytes:
    """pi's own export. It gets a copy, as it migrates the file that it opens. Blocking."""
    pi = ensure_pi()
    with tempfile.TemporaryDirectory(prefix="pidesk-export-") as name:
        folder = Path(name)
        copy = (
            shutil.copyfile(path, folder / "copy.jsonl") if examine(path).sound else write_clean_copy(path, cwd, folder)
        )
        page = folder / "session.html"
        try:
            done = subprocess.run(
                [*pi.command, "--export", copy, page],
                cwd=folder,
                env=child_environment(pi, {**env, "PI_OFFLINE": "1"}),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_EXPORT_SECONDS,
                check=False,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise ProblemError("refused", detail=error) from error
        if done.returncode or not page.exists():
            raise ProblemError("refused", detail=done.stderr.decode(errors="replace")[-2000:].strip())
        return page.read_bytes()


def file_name(title: str, ending: str) -> str:
    """Letters, digits and dashes only, so that no title can break a header, name a folder or be a Windows device."""
    words = "-".join(re.findall(r"[^\W_]+", title))[:50].rstrip("-")
    return f"pi-{words or 'session'}.{ending}"
