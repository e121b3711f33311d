import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk.errors import FeatureError
from pidesk.manage import documents, json_text

KEYS = st.sampled_from(["a", "b", "c", '//"', ",}"])
VALUES = st.recursive(
    st.sampled_from([None, True, 1, 0.5, "", "http://x", "\\", "日本,]"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
OBJECTS = st.dictionaries(KEYS, VALUES, max_size=4)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(OBJECTS, OBJECTS, st.sampled_from([None, 2, "\t"]), st.booleans())
def test_any_text_can_be_given_any_data(old, new, indent, comments):
    text = json.dumps(old, indent=indent)
    if comments:
        text = text.replace("\n}", ",\n}").replace("\n", ' // a "remark", }\n')
    assert json_text.rewrite(text, old) == text
    assert json_text.same(json_text.parse(json_text.rewrite(text, new), comments=comments), new)


def test_a_change_keeps_comments_endings_the_bom_the_mode_and_a_link(tmp_path):
    def stored(text):
        return ("\ufeff" + text.replace("\n", "\r\n")).encode()

    target, link = tmp_path / "dotfile", tmp_path / "models.json"
    target.write_bytes(stored('// mine\n{\n\t"m": [\n\t\t1,\n\t\t// two\n\t\t2.0, // last\n\t],\n\t"on": 1\n}'))
    target.chmod(0o640)
    link.symlink_to(target)
    documents.change(link, lambda data: data.update(m=[2.0, 3], on=True, n={"é": 1}), comments=True)
    assert target.read_bytes() == stored(
        '// mine\n{\n\t"m": [\n\t\t// two\n\t\t2.0, // last\n\t\t3,\n\t],\n\t"on": true,\n\t"n": {\n\t\t"é": 1\n\t}\n}'
    )
    assert target.stat().st_mode & 0o777 == 0o640
    assert sorted(tmp_path.iterdir()) == [target, link]


@pytest.mark.parametrize(
    "content",
    [
        b'{\n"a": }',
        b"{\n// no\n}",
        b'{\n"a": NaN}',
        b"\n[]",
        b'{\n"a": 1,\n}',
        b'{\n"a": "\xe9"}',
        b'{\n"a": "\\ud83d"}',
    ],
)
def test_what_does_not_parse_is_named_by_line_and_left_alone(tmp_path, content):
    (path := tmp_path / "settings.json").write_bytes(content)
    with pytest.raises(FeatureError, match=r"bad_file.*Line 2"):
        documents.change(path, lambda data: data.update(b=1))
    assert path.read_bytes() == content


def test_writers_take_turns_and_a_stale_version_is_refused(tmp_path, monkeypatch):
    path, lock = tmp_path / "new" / "mcp.json", tmp_path / "new" / "mcp.json.lock"
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda key: documents.change(path, lambda data: data.update({key: 1}), private=True), "abcdef"))
    assert documents.read(path).data == dict.fromkeys("abcdef", 1)
    assert path.stat().st_mode & 0o777 == 0o600
    with pytest.raises(FeatureError, match="changed_meanwhile"):
        documents.replace(path, "{}", "")

    lock.mkdir()
    with monkeypatch.context() as patch, pytest.raises(FeatureError, match="locked"):
        patch.setattr(documents, "LOCK_WAIT", 0)
        documents.change(path, dict.clear)
    os.utime(lock, (0, 0))
    assert documents.change(path, dict.clear).text == "{}\n"
    lock.touch()
    with pytest.raises(FeatureError, match="until you delete it"):
        documents.change(path, dict.clear)
