"""Our own git directory for one folder. All of it blocks.

Files are read here and handed to git as bytes, so no filter or attribute can touch them. A snapshot is kept by the
ref `refs/kept/TREE`, whose modification time is its last use.
"""

import hashlib
import os
import secrets
import stat
import subprocess
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import msgspec
from pydantic import BaseModel

from pidesk.errors import FeatureError
from pidesk.store.database import private_folder
from pidesk.workspace.snapshots import limits
from pidesk.workspace.snapshots.listing import Listing, Stamp, command, environment, listing_of

LINK, PROGRAM, PLAIN = b"120000", b"100755", b"100644"
_CONFIG = "[core]\nrepositoryformatversion = 0\nbare = true\ncompression = 1\nprotectNTFS = false\n[gc]\nauto = 0\n"
_USUAL_MODES = {0o644, 0o664, 0o666, 0o755, 0o775, 0o777}
# A file can change again within the tick of its file system's clock, and look the same.
_TICK_NS = 2 * 10**9
_BATCH_BYTES = 32 << 20
_WORTH_NOTING = 500
"""After reading so many files, their stamps are written down, so that the next server need not read them again."""
# Or else glibc hands zlib's memory back after each file, which takes a third of git's time for small ones.
_ROOMY_HEAP = {"MALLOC_TOP_PAD_": str(4 << 20)}


class Extras(BaseModel):
    """What a tree cannot say. Paths are in hex, since they need not be text."""

    left_out: set[str] = set()
    """Too large, or unreadable."""
    modes: dict[str, int] = {}
    """Permissions other than the usual ones. The path of a folder ends with `/`."""


class _Held(msgspec.Struct, array_like=True, gc=False):
    stamp: Stamp | None
    entry: bytes
    """Mode and blob, as `update-index` takes them."""


class Repository:
    def __init__(self, git_dir: Path, folder: Path, state_dir: Path) -> None:
        self.git_dir = git_dir
        self.folder = folder
        self.lock = threading.RLock()
        self._state_dir = state_dir
        # Not shared, as another server may have the same state folder.
        self._index = git_dir / f"index-{secrets.token_hex(6)}"
        self._held: dict[bytes, _Held] = {}
        self._latest: str | None = None

    def create(self) -> None:
        if not (self.git_dir / "HEAD").exists():
            private_folder(self.git_dir.parent)
            for name in ("objects", "refs/kept", "extras"):
                (self.git_dir / name).mkdir(parents=True, exist_ok=True)
            (self.git_dir / "config").write_text(_CONFIG, "utf-8")
            (self.git_dir / "HEAD").write_bytes(b"ref: refs/heads/none\n")

    def run(self, *args: str | Path, stdin: bytes = b"", fine: Collection[int] = (0,)) -> bytes:
        return run_in(self.git_dir, *args, stdin=stdin, index=self._index, fine=fine)

    def has(self, tree: str) -> bool:
        return (self.git_dir / "refs/kept" / tree).is_file()

    def extras(self, tree: str) -> Extras:
        with suppress(FileNotFoundError):
            return Extras.model_validate_json((self.git_dir / "extras" / tree).read_bytes())
        return Extras()

    def permissions_of(self, path: bytes) -> int | None:
        """The unusual ones that a snapshot last noted for this file."""
        with suppress(OSError):
            for file in sorted((self.git_dir / "extras").iterdir(), key=os.path.getmtime, reverse=True):
                if permissions := self.extras(file.name).modes.get(path.hex()):
                    return permissions
        return None

    def take(self) -> str:
        """With the lock held."""
        self.create()
        listing = listing_of(self.folder, self.git_dir, self._state_dir)
        if sum(s.size for s in listing.files.values() if s.size <= limits.FILE_BYTES) > limits.FOLDER_BYTES:
            raise FeatureError("too_large", f"{limits.FOLDER_BYTES >> 30} GB")
        tree, self._latest = self._latest, None  # Whatever fails below, the next one starts afresh.
        if not (tree and self.has(tree) and self._index.exists()):
            self._index.unlink(missing_ok=True)
            tree, self._held = self._recall()
        before = self._held
        unknown = {p: s for p, s in listing.files.items() if not (was := before.get(p)) or was.stamp != s}
        read = self._store(unknown)
        left_out = unknown.keys() - read.keys()
        gone = [path for path in before if path not in listing.files or path in left_out]
        changed = sorted(p for p, now in read.items() if p not in before or before[p].entry != now.entry)
        if gone or changed or not tree:
            # In order, or else each line moves the whole index.
            lines = [b"0 %s\t%s\0" % (b"0" * 40, path) for path in sorted(gone, reverse=True)]
            lines += (b"%s\t%s\0" % (read[path].entry, path) for path in changed)
            self.run("update-index", "-z", "--index-info", stdin=b"".join(lines))
            tree = self.run("write-tree").decode().strip()
        self._keep(tree, listing, left_out)
        for path in gone:
            del self._held[path]
        self._held |= read
        if sum(bool(held.stamp) for held in read.values()) >= _WORTH_NOTING:
            with suppress(OSError, OverflowError):  # The snapshot is whole without them.
                self._write("stamps", msgspec.msgpack.encode((tree, self._held)))
        self._latest = tree
        return tree

    def _recall(self) -> tuple[str | None, dict[bytes, _Held]]:
        """An earlier snapshot and its files, with the index set to it. Only a kept one is sure to have its blobs."""
        with suppress(OSError, msgspec.DecodeError, UnicodeError, FeatureError):
            noted = (self.git_dir / "stamps").read_bytes()
            tree, held = msgspec.msgpack.decode(noted, type=tuple[str, dict[bytes, _Held]])
            if self.has(tree):
                self.run("read-tree", tree)
                return tree, held
        return None, {}

    def _store(self, files: dict[bytes, Stamp]) -> dict[bytes, _Held]:
        """Those that could be read."""
        held, batch, size = {}, list[bytes](), 0
        root, settled = os.fsencode(self.folder) + b"/", time.time_ns() - _TICK_NS
        for path, stamp in files.items():
            if (data := _content(root + path, stamp)) is None:
                continue
            blob = hashlib.sha1(b"blob %d\0%s" % (len(data), data), usedforsecurity=False).hexdigest()
            mode = LINK if stat.S_ISLNK(stamp.mode) else PROGRAM if stamp.mode & 0o100 else PLAIN
            entry = b"%s %s" % (mode, blob.encode())
            held[path] = _Held(stamp if max(stamp.mtime_ns, stamp.ctime_ns) < settled else None, entry)
            if not (known := self._held.get(path)) or known.entry != entry:
                batch.append(b"blob\ndata %d\n%s\n" % (len(data), data))
                size += len(data)
            if size > _BATCH_BYTES:
                self._import(batch)
                batch, size = [], 0
        self._import(batch)
        return held

    def _import(self, blobs: list[bytes]) -> None:
        if blobs:
            self.run("fast-import", "--quiet", "--depth=0", stdin=b"".join(blobs))

    def _keep(self, tree: str, listing: Listing, left_out: set[bytes]) -> None:
        known = self.extras(tree)
        modes = {p.hex(): s.mode & 0o777 for p, s in listing.files.items() if s.mode & 0o777 not in _USUAL_MODES}
        modes |= {(p + b"/").hex(): m & 0o777 for p, m in listing.folders.items() if m & 0o777 not in _USUAL_MODES}
        extras = Extras(left_out=known.left_out | {path.hex() for path in left_out}, modes=modes)
        if extras != known:
            self._write(f"extras/{tree}", extras.model_dump_json().encode())
        self._write(f"refs/kept/{tree}", f"{tree}\n".encode())

    def _write(self, name: str, data: bytes) -> None:
        draft = self._index.with_suffix(".draft")
        draft.write_bytes(data)
        draft.replace(self.git_dir / name)


def run_in(
    git_dir: Path, *args: str | Path, stdin: bytes = b"", index: Path | None = None, fine: Collection[int] = (0,)
) -> bytes:
    """git with none of the user's configuration."""
    env = environment() | {"GIT_DIR": str(git_dir), "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    env |= _ROOMY_HEAP | ({"GIT_INDEX_FILE": str(index)} if index else {})
    done = subprocess.run(command("--literal-pathspecs", *args), cwd=git_dir, env=env, input=stdin, capture_output=True)
    if done.returncode not in fine:
        raise FeatureError("git_failed", detail=done.stderr[-4000:].decode(errors="replace").strip())
    return done.stdout


def _content(path: bytes, stamp: Stamp) -> bytes | None:
    with suppress(OSError):
        if stat.S_ISLNK(stamp.mode):
            return os.readlink(path)
        if stamp.size <= limits.FILE_BYTES:
            with open(path, "rb", buffering=0) as file:
                return file.read()
    return None
