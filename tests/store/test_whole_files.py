import errno
import os
import sys

import pytest

from pidesk.store.files import write_whole


def test_a_file_is_replaced_for_its_owner_only(tmp_path):
    (path := tmp_path / "key").write_bytes(b"old")
    write_whole(path, b"new\n")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"key": b"new\n"}
    assert sys.platform == "win32" or path.stat().st_mode & 0o777 == 0o600


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    (path := tmp_path / "key").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space left"):
        write_whole(path, b"new", durable=True)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"key": b"old"}
