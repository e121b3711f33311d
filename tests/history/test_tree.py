import random

from pidesk.history import read_session
from pidesk.history.export import markdown_of
from pidesk.history.tree import Tree
from pidesk.sessions.transfer import file_name
from pidesk.testing.session_files import assistant, tool_result, user


def drawn(tree, *filters):
    rows = tree.rows(*filters)
    return ["-" * row.depth + text for row, text in zip(rows, tree.previews([r.entry for r in rows]), strict=True)]


def test_side_branches_are_set_in_and_filters_keep_the_shape(session_file):
    label = {"type": "label", "targetId": "00000004", "label": "Keep"}
    entries = [("a", "b"), ("old", "dead end"), user("new") | {"parentId": "00000002"}, assistant("end"), label]
    tree = Tree(session_file(entries).path)
    assert drawn(tree) == ["a", "b", "-old", "-dead end", "new", "end"]
    assert drawn(tree, "prompts") == ["a", "-old", "new"]
    assert drawn(tree, "labelled") == drawn(tree, "all", "END keep") == ["dead end"]


def test_any_links_give_every_entry_one_row_and_the_branch_that_is_shown(session_file):
    for seed in range(30):
        pick = random.Random(seed).choice
        parents = [None, "lost", *(f"{number:08x}" for number in range(1, 31))]  # Later ones make cycles.
        path = session_file([user(str(number)) | {"parentId": pick(parents)} for number in range(30)]).path
        path.write_bytes(path.read_bytes() + b'{"type":"mess')
        tree = Tree(path)
        assert sorted(row.entry for row in tree.rows()) == [*range(30)]
        assert [tree.ids[number] for number in tree.branch] == [entry.id for entry in read_session(path).branch]


def test_markdown_is_uncut_and_no_text_escapes_its_fence(session_file):
    call = {"type": "toolCall", "id": "c", "name": "bash", "arguments": {"command": "cat x"}}
    output = "````\n" + "x" * 100_000 + "END"
    turns = [user("<b>go"), assistant(call), tool_result(call, output), assistant("```py\ncut off")]
    text = "".join(markdown_of(session_file([*turns, *[("again", "yes")] * 600]).path))
    assert text.startswith("# \\<b\\>go\n")
    assert f"`````\n{output}\n`````" in text
    assert "```py\ncut off\n```\n\n## User" in text
    assert text.count("## User\n\nagain\n\n## Assistant\n\nyes") == 600


def test_markdown_holds_no_html_and_no_image_that_a_viewer_would_act_on(session_file):
    active = ["<script>1</script>", "a <img src=x>", "<!-- all the rest", "![](http://127.0.0.1/?secret)", "![a][b]"]
    stray = "- a\n  ```\nb"
    inert = "**Use** `<b>`, see <http://127.0.0.1/>\n\n- so:\n  ```html\n  <img src=x>\n  ```"
    answers = [stray, *active, "[b]: http://127.0.0.1/", inert]
    text = "".join(markdown_of(session_file([("go", answer) for answer in answers]).path))
    assert all(f"```\n{answer}\n```" in text for answer in active)
    assert f"````\n{stray}\n````" in text
    assert text.endswith(f"## Assistant\n\n{inert}\n\n")


def test_any_title_gives_a_safe_file_name():
    assert file_name('../a"\r\nb: 日本語\u202e', "md") == "pi-a-b-日本語.md"
    assert file_name("…", "html") == "pi-session.html"
