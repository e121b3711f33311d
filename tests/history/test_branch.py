import errno
import io
import json
import random

import pytest

from pidesk.errors import SessionFileError
from pidesk.history import file as session_file
from pidesk.history.branch import Cursor, Damage, Stored, Tail, read_stretch
from pidesk.history.repair import examine, write_clean_copy

HEADER = {"type": "session", "version": 3, "id": "s", "timestamp": "2026-01-01T00:00:00.000Z", "cwd": "/p"}


def entry(own, parent, text=""):
    message = {"role": "user", "content": text or own}
    return {"type": "message", "id": own, "parentId": parent, "timestamp": "2026-01-01T00:00:00Z", "message": message}


def lines(*records):
    return b"".join(json.dumps(record).encode() + b"\n" for record in records)


def read_all(path, page=1000):
    steps, cursor = [], Cursor(path.stat().st_size)
    while cursor:
        stretch = read_stretch(path, Cursor.parse(str(cursor)), page)
        steps, cursor = stretch.steps + steps, stretch.older
    return [step.kind if isinstance(step, Damage) else step.record["message"]["content"] for step in steps]


@pytest.mark.parametrize("seed", range(40))
def test_lines_read_backward_are_the_lines_read_forward(seed, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.setattr(session_file, "_FIRST_BLOCK", rng.randint(1, 9))
    data = bytes(rng.choices(b"ab\n", [8, 1, 2], k=rng.randint(0, 300)))
    for needle in (b"", b"ab"):
        forward = [(at, line.strip()) for at, line in session_file.lines_forward(io.BytesIO(data)) if needle in line]
        backward = list(session_file.lines_backward(io.BytesIO(data), len(data), holding=needle))
        assert [pair for pair in backward[::-1] if pair[1]] == [pair for pair in forward if pair[1]]


@pytest.mark.parametrize("seed", range(30))
def test_any_paging_of_any_tree_gives_the_ancestors_of_the_last_entry(seed, tmp_path):
    rng = random.Random(seed)
    parents = {}
    for number in range(rng.randint(1, 150)):
        parents[f"e{number}"] = f"e{number - 1}" if number and rng.random() < 0.8 else rng.choice([None, *parents])
    (path := tmp_path / "s.jsonl").write_bytes(lines(HEADER, *(entry(*pair) for pair in parents.items())))
    branch = [list(parents)[-1]]
    while parents[branch[0]]:
        branch.insert(0, parents[branch[0]])
    assert read_all(path, rng.randint(1, 20)) == branch
    assert examine(path).sound


A, B, C = entry("a", None), entry("b", "a"), entry("c", "b")
CLEAN = lines(HEADER, A, B, C)


@pytest.mark.parametrize(
    ("data", "shown", "pi_reads_it"),
    [
        (CLEAN.replace(b"\n", b"\r\n\r\n"), ["a", "b", "c"], True),
        (CLEAN[:-1], ["a", "b", "c"], True),
        (CLEAN + lines(entry("d", "c"))[:50], ["a", "b", "c", "unreadable"], True),
        (lines(HEADER, A, B, B, C), ["a", "b", "c"], True),
        (lines(HEADER, A, entry("b", "a", "\ud83d"), C), ["a", "\ufffd", "c"], True),
        (b"\xef\xbb\xbf" + CLEAN, ["a", "b", "c"], False),
        (lines(A, B, C), ["a", "b", "c"], False),
        (lines(HEADER, A)[:-1] + lines(B, C), ["a", "b", "c"], False),
        (lines(HEADER, A) + lines(B)[:50] + lines(C), ["a", "broken_link", "unreadable", "c"], False),
        (lines(HEADER, A, entry("b", "c"), C), ["a", "broken_link", "b", "c"], False),
        (lines(HEADER, entry("a", "c"), B, C), ["a", "b", "c"], False),
        (lines(HEADER, A, B, entry("c", "c")), ["a", "b", "broken_link", "c"], False),
        (lines(HEADER, A, B, entry("a", "b", "again")), ["a", "b", "again"], False),
        (CLEAN + b"5\n", ["a", "b", "c", "unreadable"], False),
    ],
    ids=range(14),
)
def test_a_damaged_file_shows_all_it_can_and_its_copy_is_sound(data, shown, pi_reads_it, tmp_path):
    (path := tmp_path / "s.jsonl").write_bytes(data)
    assert read_all(path) == shown
    assert examine(path).sound == pi_reads_it
    copy = write_clean_copy(path, tmp_path, tmp_path)
    assert examine(copy).sound
    assert read_all(copy) == [text for text in shown if text not in ("unreadable", "broken_link")]
    assert path.read_bytes() == data


def test_a_copy_that_fills_the_disk_says_so_and_leaves_nothing(tmp_path, monkeypatch):
    def full(record):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "s.jsonl").write_bytes(CLEAN)
    monkeypatch.setattr("pidesk.history.repair.write_line", full)
    with pytest.raises(SessionFileError, match=r"Cannot write the copy .*: No space left"):
        write_clean_copy(path, tmp_path, tmp_path / "copies")
    assert list((tmp_path / "copies").iterdir()) == []


def test_the_tail_gives_each_entry_once_however_the_writes_are_cut(tmp_path):
    (path := tmp_path / "s.jsonl").write_bytes(lines(HEADER, A))
    tail, seen = Tail(path), []
    tail.restart(10)
    for byte in lines(B, C):
        with path.open("ab") as file:
            file.write(bytes([byte]))
        seen += [step.record for step in tail.advance() if isinstance(step, Stored)]
    assert seen == [B, C]


@pytest.mark.parametrize("data", [CLEAN + lines(entry("d", "a")), CLEAN.replace(b'"c"', b'"x"'), lines(HEADER)])
def test_the_tail_notices_another_branch_and_a_rewrite(data, tmp_path):
    (path := tmp_path / "s.jsonl").write_bytes(CLEAN)
    tail = Tail(path)
    tail.restart(10)
    path.write_bytes(data)
    assert tail.advance() is None
