import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from pidesk.history.catalog import Catalog


def scan(tmp_path, agent_dir, **env):
    catalog = Catalog(tmp_path / "state" / "index.db", {"PI_CODING_AGENT_DIR": str(agent_dir), **env})
    try:
        return [*catalog.scan()][-1]
    finally:
        catalog.close()


def titles(snapshot):
    return sorted(summary.title for summary in snapshot.sessions.values())


def test_sessions_are_found_wherever_pi_keeps_them(tmp_path, agent_dir, project, session_file):
    session_file([("default", "a")])
    for name, folder in [("variable", tmp_path / "v"), ("global", tmp_path / "g"), ("project", project / "logs")]:
        folder.mkdir()
        shutil.move(session_file([(name, "a")]).path, folder)
    (agent_dir / "settings.json").write_text("\ufeff" + json.dumps({"sessionDir": str(tmp_path / "g")}), "utf-8")
    (project / ".pi").mkdir()
    (project / ".pi" / "settings.json").write_text('{"sessionDir": "logs"}')
    found = scan(tmp_path, agent_dir, PI_CODING_AGENT_SESSION_DIR=str(tmp_path / "v"))
    assert titles(found) == ["default", "global", "project", "variable"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no FIFOs")
def test_a_projects_settings_that_never_end_do_not_hold_up_the_list(tmp_path, agent_dir, project, session_file):
    session_file([("first", "a")])
    (project / ".pi").mkdir()
    os.mkfifo(project / ".pi" / "settings.json")
    assert titles(scan(tmp_path, agent_dir)) == ["first"]


def test_bad_files_and_a_damaged_cache_never_hurt_the_list(tmp_path, agent_dir, session_file):
    good = session_file([("first\n  prompt", "a")]).path
    (good.parent / "noise.jsonl").write_bytes(bytes(range(256)) * 50)
    (good.parent / "empty.jsonl").touch()
    (good.parent / "folder.jsonl").mkdir()
    (good.parent / "odd.jsonl").write_text('{"type":"session","id":7,"cwd":[],"timestamp":"soon"}\n')
    shutil.copy(good, good.parent / "same-id.jsonl")
    (tmp_path / "state").mkdir()
    (tmp_path / "state" / "index.db").write_bytes(b"not a database" * 100)
    found = scan(tmp_path, agent_dir)
    assert titles(found) == ["", "first prompt", "first prompt"]
    assert found.unreadable == [str(good.parent / "noise.jsonl")]


@pytest.mark.parametrize("damage", [b"\x9a\xa1", b"\x91\x01", b"\x9a\xa1\xff", None])
def test_a_damaged_row_of_the_cache_is_read_anew(tmp_path, agent_dir, session_file, damage):
    session_file([("prompt", "a")])
    before = scan(tmp_path, agent_dir)
    with closing(sqlite3.connect(tmp_path / "state" / "index.db")) as database, database:
        database.execute("UPDATE sessions SET summary = ?", [damage])
    assert scan(tmp_path, agent_dir).sessions == before.sessions


def test_the_latest_name_is_the_title_as_the_file_grows(tmp_path, agent_dir, session_file):
    path = session_file([("prompt", "a")], name="one").path
    assert titles(scan(tmp_path, agent_dir)) == ["one"]
    steps = [({"type": "custom", "data": "session_info " * 9000}, "one"), ({"type": "session_info", "name": "2"}, "2")]
    for record, title in [*steps, ({"type": "session_info"}, "prompt")]:
        with path.open("a") as file:
            file.write(json.dumps(record) + "\n")
        assert titles(scan(tmp_path, agent_dir)) == [title]
    path.unlink()
    assert titles(scan(tmp_path, agent_dir)) == []


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a file's name is always Unicode.")
def test_a_file_with_no_header_and_a_name_that_is_no_text_is_listed(tmp_path, agent_dir, session_file):
    path = session_file([("prompt", "a")]).path
    path.with_name(os.fsdecode(b"caf\xe9.jsonl")).write_bytes(path.read_bytes().partition(b"\n")[2])
    assert titles(scan(tmp_path, agent_dir)) == ["prompt", "prompt"]


def test_a_catalog_that_stays_open_lists_what_a_new_one_would(tmp_path, agent_dir, session_file):
    random, env = Random(1), {"PI_CODING_AGENT_DIR": str(agent_dir)}
    paths = [session_file([(f"prompt {number}", "a")]).path for number in range(4)]
    contents = [*(path.read_bytes() for path in paths), b"", b"noise\n", None]
    with closing(Catalog(tmp_path / "open" / "index.db", env)) as catalog:
        *_, first = catalog.scan()
        assert [*catalog.scan()][-1] is first
        for step in range(60):
            path, content = random.choice(paths), random.choice(contents)
            path.unlink(missing_ok=True)
            if content is not None:
                path.write_bytes(content)
                os.utime(path, (step, step))
            kept = catalog.refresh([str(path)]) if step % 2 else [*catalog.scan()][-1]
            fresh = scan(tmp_path, agent_dir)
            assert (kept.sessions, kept.unreadable) == (fresh.sessions, fresh.unreadable)
            assert len(kept.sessions) == sum(p.exists() and b"prompt" in p.read_bytes() for p in paths)
