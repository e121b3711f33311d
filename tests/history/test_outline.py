import json

from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk import PiClient
from pidesk.history.branch import Cursor, Stored, read_stretch
from pidesk.history.outline import Outline
from pidesk.sessions import finding, jumping
from pidesk.sessions.reading import Reading
from pidesk.testing.session_files import assistant, tool_result, user

IDS = st.sampled_from([None, *"abcdef"])


def reading_of(session):
    reading = Reading()
    reading.open(session.path)
    return reading


def both_ways(reading, place):
    """All items of a branch, as a reader gets them who jumps to a place and scrolls to both ends."""
    page = jumping.around(reading, place)
    items, older = page.items, page.older
    while page.newer:
        page = jumping.after(reading, page.newer, page.elsewhere)
        items += page.items
    while older:
        page = reading.page(Cursor.parse(older))
        items, older = page.items + items, page.older
    return items


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(IDS, IDS, st.sampled_from(["\n", "\n", "", "\njunk\n"])), max_size=12), st.integers(20, 99))
def test_a_file_that_grows_in_any_pieces_has_the_branch_that_walking_back_finds(tmp_path_factory, links, piece):
    path = tmp_path_factory.mktemp("outline") / "session.jsonl"
    text = "".join(
        json.dumps({"type": "custom", "id": own, "parentId": parent, "timestamp": ""}) + ending
        for own, parent, ending in links
    )
    outline = Outline(path)
    for size in range(0, len(text) + piece, piece):
        path.write_bytes(text[:size].encode())
        branch = outline.branch()
    steps = read_stretch(path, Cursor(len(text)), 1000).steps
    assert [node.place for node in branch.nodes] == [step.place for step in steps if isinstance(step, Stored)]


def test_the_lines_of_a_branch_come_whole_whatever_their_length(session_file):
    path = session_file([("x" * size, "y") for size in (1, 70_000, 30_000, 30_000, 30_000, 200_000, 2)]).path
    path.write_bytes(path.read_bytes().removesuffix(b"\n"))
    lines = [line for _, line in Outline(path).branch().lines_backward()]
    assert lines == path.read_bytes().splitlines(keepends=True)[:0:-1]


def test_a_rewritten_file_is_read_anew(session_file):
    session = session_file([("One", "1"), ("Two", "2")])
    outline = Outline(session.path)
    assert len(outline.branch().prompts()) == 2
    session.path.write_bytes(session_file([("A much longer one", "1")] * 3).path.read_bytes())
    assert len(outline.branch().prompts()) == 3


async def test_the_branch_shown_is_the_one_that_pi_resumes(pi_env, session_file, project):
    turns = [(f"Question {number}", f"Answer {number}") for number in range(150)]
    turns[100:100] = [user("Left behind") | {"parentId": "00000004"}, user("Taken up") | {"parentId": "00000064"}]
    session = session_file(turns)
    reading = reading_of(session)
    shown = [item.entry for item in both_ways(reading, jumping.turns(reading, None)[40])]
    async with PiClient.open(cwd=project, session=session.path) as pi:
        resumed = (await pi.get_entries()).data
    entries, path, at = {entry.id: entry for entry in resumed.entries}, [], resumed.leaf_id
    while at:
        path += [at] if entries[at].type == "message" else []
        at = entries[at].parent_id
    assert shown == path[::-1]
    assert len(shown) == 201


def test_find_counts_text_as_it_reads_not_as_it_is_stored(session_file):
    call = {"type": "toolCall", "id": "1", "name": "bash", "arguments": {"command": 'echo "Ärger"'}}
    output = "x" * 70_000 + " pass\x1b[32mED\x1b[0m 数据库"
    session = session_file(
        [user("Left"), user("ÄRGER") | {"parentId": None}, assistant(call), tool_result(call, output)]
    )
    reading = reading_of(session)
    counts = {"ärger": 2, '"ärger"': 1, "Passed": 1, "数据": 1, "left": 0, "toolCall": 0, "32m": 0}
    assert {text: sum(one.count for one in finding.find(reading, text, None).found) for text in counts} == counts
