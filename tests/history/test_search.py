import json
import os
import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from datetime import UTC, date, datetime, timedelta, timezone
from pathlib import Path
from random import Random

import pytest

from pidesk import history
from pidesk.history import index
from pidesk.history.query import flatten, fold, terms_of
from pidesk.store.state import State
from pidesk.testing.session_files import assistant, tool_result, user, write_session

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
SPENT = {"input": 10, "output": None, "cost": {"total": 1}}


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setenv("PI_CODING_AGENT_DIR", str(tmp_path / "agent"))
    monkeypatch.setenv("PIDESK_STATE_DIR", str(tmp_path / "state"))
    return lambda *turns, cwd="/app", **more: write_session(tmp_path / "agent", Path(cwd), turns, **more)


def found(query, **options):
    return [hit.snippet for hit in history.search(query, **options)]


def append(session, data):
    with session.path.open("ab") as file:
        file.write(data)


def cli(*args):
    command = [sys.executable, "-m", "pidesk", "sessions", *args]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")


def test_words_phrases_scripts_identifiers_and_punctuation_are_found_and_marked(write):
    cases = {
        "call getUserName now": {"username": "UserName", "user": "User", "UserNa": "UserNa", "now call": "call|now"},
        "修复缓存的问题": {"缓存": "缓存", "题": "题", "问题 修": "修|问题"},
        "ｶﾞｲﾄﾞを読む Straße": {"ガイド": "ｶﾞｲﾄﾞ", "STRASSE": "Straße"},
        "a->b in C++ with --force": {"a->b": "a->b", "c++": "C++", "--force": "--force", "->": "->"},
        'NEAR(x* OR ^y) k="v" 5%': {"NEAR(x*": "NEAR(x*", 'k="v"': 'k="v"', "%": "%"},
        "rate\nlimit of max_size": {'"rate limit"': "rate limit", "“rate lim": "rate lim", "_": "_"},
    }
    write(*map(user, cases))
    for text, queries in cases.items():
        for query, marked in queries.items():
            (hit,) = history.search(query)
            assert (hit.snippet, "|".join(hit.snippet[a:b] for a, b in hit.marks)) == (flatten(text), marked)
    for query in ["存缓", '"limit rate"', "a-b", "C#", "call 缓存", "max%size", "カイト", "\0", " "]:
        assert found(query) == []


def test_the_index_finds_exactly_what_reading_everything_finds(write):
    random = Random(1)

    def text(most):
        return "".join(random.choices("abAB_%\\\"*' 缓存éß😀", k=random.randint(1, most)))

    texts = [text(25) for _ in range(150)]
    write(*map(user, texts))
    for query in (text(4) for _ in range(120)):
        terms = terms_of(query)
        assert found(query) == [flatten(t) for t in texts[::-1] if terms and all(x in fold(flatten(t)) for x in terms)]


def test_commands_branches_and_the_latest_name_are_searched_and_tool_output_on_request(write):
    call = {"type": "toolCall", "id": "c", "name": "write", "arguments": {"path": "src/kiwi.py", "content": "kiwi=1"}}
    old_name = {"type": "session_info", "name": "kiwi draft"}
    turns = [user("kiwi?"), assistant(call), tool_result(call, "\x1b[31mki\x1b[0mwi done"), old_name]
    write(*turns, user("elsewhere") | {"parentId": None}, name="kiwi final")
    assert found("kiwi") == ["kiwi final", "src/kiwi.py", "kiwi?"]
    assert set(found("kiwi", tool_output=True)) - set(found("kiwi")) == {"kiwi done", "kiwi=1"}


def test_the_index_follows_appended_torn_rewritten_and_deleted_files(write, monkeypatch, tmp_path):
    monkeypatch.setattr(index, "_BATCH_BYTES", 300)
    session = write(("fig one", "fig two"), ("fig three", "four"))
    assert len(found("fig")) == 3
    read, records_of = [], index.records_of
    monkeypatch.setattr(index, "records_of", lambda line: read.append(line) or records_of(line))
    line = json.dumps(user("fig five")).encode()
    for piece, count in [(line[:30], 3), (line[30:], 4), (b"\n", 4)]:
        append(session, piece)
        assert len(found("fig")) == count
    assert read == [line[:30], line, line + b"\n"]
    session.path.write_bytes(session.path.read_bytes().replace(b"fig", b"plum"))
    assert (found("fig"), len(found("plum"))) == ([], 4)
    cache = tmp_path / "state" / "search.db"
    cache.write_bytes(cache.read_bytes()[:4096].ljust(cache.stat().st_size, b"x"))
    assert len(found("plum")) == 4
    session.path.unlink()
    assert found("plum") == []
    assert b"plum three" not in cache.read_bytes()


def test_usage_counts_every_kind_of_entry_and_copied_history_once(write):
    call = {"type": "toolCall", "id": "c", "name": "x", "arguments": {}}
    turns = [
        user("go"),
        assistant(call, usage=SPENT, provider="p", model="big"),
        tool_result(call, "ok", usage=SPENT),
        {"type": "compaction", "summary": "s", "usage": SPENT},
        {"type": "usage", "provider": "p", "model": "small", "usage": SPENT},
    ]
    parent = write(*turns, started=NOON)
    shutil.copy(parent.path, copy := parent.path.with_name("copy.jsonl"))
    fork = write(cwd="/fork", started=NOON + timedelta(2))
    own = assistant("more", usage=SPENT, provider="p", model="big") | {"timestamp": "2026-03-03T23:30:00Z"}
    append(fork, parent.path.read_bytes().split(b"\n", 1)[1] + json.dumps(own).encode() + b"\n")

    def costs(amounts):
        return {amount.name: amount.cost for amount in amounts}

    report = history.usage(zone=timezone(timedelta(hours=5.75)))
    assert costs(report.days) == {"2026-03-01": 4, "2026-03-04": 1}
    assert costs(report.projects) == {"/app": 4, "/fork": 1}
    assert costs(report.models) == {"": 2, "p/big": 2, "p/small": 1}
    assert history.usage(since=date(2026, 3, 3), until=date(2026, 3, 3), zone=UTC).total.tokens == 10
    parent.path.unlink()
    copy.unlink()
    assert costs(history.usage().projects) == {"/fork": 5}


def test_usage_follows_files_that_grow_shrink_and_share_history_across_projects(write):
    def requests(cwd=None):
        return {amount.name: amount.requests for amount in history.usage(cwd).projects}

    parent = write(("one", "a"), ("two", "b"), started=NOON)
    assert requests() == {"/app": 2}
    header, *entries = parent.path.read_bytes().splitlines(keepends=True)
    append(write(cwd="/fork", started=NOON + timedelta(1)), b"".join(entries))
    assert (requests(), requests("/fork")) == ({"/app": 2}, {"/fork": 2})
    parent.path.write_bytes(b"".join([header, *entries[:2]]))
    assert requests() == {"/app": 1, "/fork": 1}
    append(parent, json.dumps(assistant("c") | {"timestamp": "2026-03-01T12:01:00Z"}).encode())
    assert requests() == {"/app": 2, "/fork": 1}
    append(parent, b"\n")  # The unended line is read again.
    assert requests() == {"/app": 2, "/fork": 1}


def test_commands_run_at_once_print_harmless_text_and_bear_a_closed_pipe(write):
    session = write(("push --force \x1b]0;title\x07 \x9b2J", "done"), id="abcdef-123")
    runs = [cli("search", "--force", "--json"), cli("search", "push"), cli("list"), cli("show", "abc"), cli("usage")]
    closed = cli("list")
    closed.stdout.close()
    outputs, errors = zip(*(run.communicate() for run in runs), strict=True)
    assert not any(errors) and not closed.communicate()[1]
    assert [(hit["id"], hit["path"]) for hit in json.loads(outputs[0])] == [(session.id, os.fspath(session.path))]
    assert all("push --force" in output for output in outputs[:4]) and "$0.0032" in outputs[4]
    assert not set("\x1b\x07\x9b") & set("".join(outputs))


def test_a_name_given_in_the_page_is_the_title_until_the_file_gets_a_later_one(write, tmp_path):
    session = write(("pear", "ok"))
    State(tmp_path / "state").close()
    with closing(sqlite3.connect(tmp_path / "state" / "state.db")) as database, database:
        database.execute("INSERT INTO records VALUES ('marks', ?, ?)", [session.id, '{"name": "Given"}'])
    assert history.search("pear")[0].title == "Given"
    append(session, b'{"type":"session_info","name":"Later"}\n')
    assert history.list_sessions()[0].title == "Later"


def test_a_search_in_one_project_keeps_the_others_indexed_and_drops_the_deleted(write, monkeypatch, tmp_path):
    write(("lime here", "a"))
    write(("lime there", "a"), cwd="/other")
    deleted = write(("lime gone", "a"), cwd="/other")
    assert len(found("lime")) == 3
    deleted.path.unlink()
    monkeypatch.setattr(index, "records_of", lambda line: pytest.fail("A file was read again."))
    assert found("lime", cwd="/app") == ["lime here"]
    assert b"lime gone" not in (tmp_path / "state" / "search.db").read_bytes()
    assert sorted(found("lime")) == ["lime here", "lime there"]


def test_each_request_counts_for_its_own_day_in_any_zone(write):
    random = Random(1)
    times = [NOON + timedelta(minutes=random.randrange(14 * 24 * 60)) for _ in range(200)]
    times += [datetime(3050, 1, 1, hour, tzinfo=UTC) for hour in (0, 9, 23)]
    session = write(user("go"))
    for number, time in enumerate(times):
        entry = assistant(str(number), usage=SPENT) | {"timestamp": time.isoformat()}
        append(session, json.dumps(entry).encode() + b"\n")
    for zone in (timezone(timedelta(hours=hours)) for hours in (0, 5.75, -9.5, 14)):
        days = Counter(str(time.astimezone(zone).date()) for time in times)
        assert {day.name: day.requests for day in history.usage(zone=zone).days} == days
        report = history.usage(since=date(2026, 3, 4), until=date(2026, 3, 5), zone=zone)
        assert report.total.requests == days["2026-03-04"] + days["2026-03-05"]
