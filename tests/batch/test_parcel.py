import threading

import pytest

from pidesk import Extension
from pidesk.batch.parcel import pack, unpack
from pidesk.batch.worker import WorkerOptions
from pidesk.errors import ExtensionError


def test_a_worker_uses_its_own_extension_file_only_if_that_is_the_same(tmp_path, project, monkeypatch):
    monkeypatch.chdir(project)
    for name in ("same.py", "older.py", "missing.js"):
        (project / name).write_text(name)
    parcel = pack(WorkerOptions("auto", extensions=["same.py", "older.py", "missing.js", "npm:thing"]))
    (project / "older.py").write_text("something else")
    (project / "missing.js").unlink()

    options = unpack(parcel, tmp_path)

    same, older, missing, package = options.extensions
    assert same.samefile(project / "same.py")
    assert [(path.name, path.read_text()) for path in (older, missing)] == [("older.py",) * 2, ("missing.js",) * 2]
    assert (package, options.mode, options.scratch) == ("npm:thing", "auto", tmp_path)


def test_what_cannot_travel_is_refused(tmp_path):
    extension, lock = Extension(), threading.Lock()
    extension.on("agent_start")(lambda event: lock.locked())
    (tmp_path / "big.js").write_bytes(bytes(10_000_001))
    for given, words in ((extension, "cannot be sent"), (tmp_path / "big.js", "10 MB"), (tmp_path / "no.py", "exist")):
        with pytest.raises(ExtensionError, match=words):
            pack(WorkerOptions(extensions=[given]))
