import io
import os
from contextlib import suppress
from pathlib import Path, PurePosixPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk.errors import FeatureError
from pidesk.manage.skills import unpacking
from pidesk.manage.skills.listing import SkillRemoval, removal_of
from pidesk.manage.skills.placing import place
from pidesk.manage.skills.sources import Repository, parse
from tests.support.skills import archive, skill_text, write_skill

GITHUB = "https://git.example"


def test_each_spelling_of_a_source_is_understood(project, user_home):
    for typed, meant in {
        " a/b ": Repository("a/b"),
        "a/b.js@pdf": Repository("a/b.js", skill="pdf"),
        "a/b/x/y#fix/it": Repository("a/b", (("fix/it", "x/y"),)),
        "git@github.com:a/b.git": Repository("a/b"),
        f"{GITHUB}/a/b/?tab=readme": Repository("a/b"),
        "github.com/a/b/blob/v1/x%20y/SKILL.md#L3": Repository("a/b", (("v1", "x y"), ("v1/x y", ""))),
        "./x/SKILL.md": project / "x",
        "~/x": user_home / "x",
    }.items():
        assert parse(typed, project, GITHUB) == meant
    for typed in "", "pdf", "-a/b", "a/..", "a/b/../c", "a/b#../c", "a/b; ls", "https://other.example/a/b", "/a\0":
        with pytest.raises(FeatureError, match="skill_source"):
            parse(typed, project, GITHUB)


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["github.com/", "a/b", "/tree/", "/", "..", "%2e", "%2F", "#", "@", "?", "x", "\n"])))
def test_no_source_leads_out_of_its_repository(pieces):
    with suppress(FeatureError):
        if isinstance(source := parse("".join(pieces), Path("/project"), GITHUB), Repository):
            assert source.name.count("/") == 1
            for ref, path in source.readings:
                assert ".." not in f"{source.name}/{ref}/{path}".split("/")


def test_an_archive_gives_plain_files_and_nothing_from_outside(tmp_path, monkeypatch):
    files = {
        "s/pdf/SKILL.md": skill_text("pdf"),
        "s/pdf/run.sh": "true",
        "s/pdf/shared": PurePosixPath("../../shared"),
        "s/pdf/loop": PurePosixPath("loop"),
        "s/pdf/outside": PurePosixPath("../../../private"),
        "s/pdf/../../../escaped": "no",
        "shared/notes.md": "notes",
        "s2/other/SKILL.md": skill_text("other"),
    }
    (found,) = unpacking.from_archive(io.BytesIO(archive(files)), "a/b", "s", tmp_path / "out")
    assert found.files == ["SKILL.md", "run.sh", "shared/notes.md"]
    assert found.left_out == ["../../../escaped", "loop", "outside"]
    assert sorted(path.name for path in tmp_path.rglob("*") if path.is_file()) == ["SKILL.md", "notes.md", "run.sh"]
    assert os.access(tmp_path / "out/s/pdf/run.sh", os.X_OK)

    monkeypatch.setattr(unpacking, "MOST_MEGABYTES", 0)
    for data, code in (archive(files), "too_large"), (archive(files)[:300], "bad_file"):
        with pytest.raises(FeatureError, match=code):
            unpacking.from_archive(io.BytesIO(data), "a/b", "", tmp_path / "more")
    assert not (tmp_path / "more").exists()


def test_a_failed_install_leaves_everything_as_it_was(tmp_path, project, monkeypatch):
    sources = {name: write_skill(tmp_path / name, body="New.") for name in ("a", "b")}
    root = project / ".pi" / "skills"
    with pytest.raises(FeatureError, match="file_failed"):
        place(root, sources | {"c": tmp_path / "missing"}, replacing=[], linked=False)
    assert not [*project.iterdir()]

    old = write_skill(root / "a", body="Old.")
    with pytest.raises(FeatureError, match="skill_exists"):
        place(root, sources, replacing=[], linked=False)
    with pytest.raises(FeatureError, match="skill_in_place"):
        place(root, {"a": old}, replacing=["a"], linked=True)

    def rename(path, target):
        if target == root / "b":
            raise PermissionError
        os.rename(path, target)

    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(FeatureError, match="file_failed"):
        place(root, sources, replacing=["a"], linked=False)
    assert [*root.iterdir()] == [old]
    assert "Old." in (old / "SKILL.md").read_text()


def test_what_is_replaced_is_never_lost(tmp_path, monkeypatch):
    def no_trash(path):
        raise FeatureError("file_failed", path)

    root, source = tmp_path / "skills", tmp_path / "source"
    for folder, text in ((root / "a", "old"), (source, "new")):
        folder.mkdir(parents=True)
        (folder / "SKILL.md").write_text(text)
    monkeypatch.setattr("pidesk.manage.skills.placing.trash", no_trash)
    place(root, {"a": source}, replacing=["a"], linked=True)
    assert [file.read_text() for file in root.glob(".replaced-*/a/SKILL.md")] == ["old"]
    place(root, {"a": root / "a"}, replacing=["a"], linked=True)
    assert (root / "a/SKILL.md").read_text() == "new"


def test_nothing_behind_a_linked_skills_folder_goes_to_the_trash(tmp_path):
    shared = write_skill(tmp_path / "shared" / "pdf").parent
    (shared / "lent").symlink_to(lent := write_skill(tmp_path / "lent"))
    (root := tmp_path / "skills").symlink_to(shared)
    for file in ("pdf/SKILL.md", "loose.md"):
        assert removal_of(root, root / file) == SkillRemoval(path=str(root), link_to=str(shared))
    assert removal_of(root, root / "lent/SKILL.md") == SkillRemoval(path=str(root / "lent"), link_to=str(lent))
    assert removal_of(shared, shared / "pdf/SKILL.md") == SkillRemoval(path=str(shared / "pdf"))
