"""Which packages a profile has, and the plugin's copy in it. No DSH runs here."""

import json
from types import SimpleNamespace

import pytest

from pidesk.errors import BaseError
from pidesk.hosts.dsh import install
from pidesk.hosts.dsh.images import blocks_of
from pidesk.hosts.dsh.profile import folder_of, packages_of, why_no_pi
from pidesk.models import ImageContent


def test_only_direct_dependencies_that_are_for_pi_are_found(tmp_path):
    direct = {
        "@scope/declared": {"pi": {}},
        "marked": {"keywords": ["pi-package"]},
        "conventional": {},
        "library": {"keywords": 3, "dsh": True},
        "for-both": {"pi": {}, "dsh": {"bundle": {"patch": "patch.yml"}}},
    }
    for name, manifest in (direct | {"indirect": {"pi": {}}}).items():
        (folder := tmp_path / "node_modules" / name).mkdir(parents=True)
        (folder / "package.json").write_text(json.dumps(manifest))
    (tmp_path / "node_modules/conventional/skills").mkdir()
    (tmp_path / "package.json").write_text(json.dumps({"dependencies": dict.fromkeys(["absent", *direct], "1")}))
    remarks = []
    found = packages_of(tmp_path, remarks.append)
    assert found == [str(tmp_path / "node_modules" / name) for name in ("@scope/declared", "marked", "conventional")]
    assert [remark.split(".")[0] for remark in remarks] == ["absent is left out"]


def test_only_the_package_that_pi_complains_of_is_to_be_removed(tmp_path):
    profile = tmp_path / "web"
    folders = [profile / "node_modules" / name for name in ("@lab/guard", "@lab/guard-two")]
    blamed = why_no_pi(profile, folders, BaseError(f'Failed to load extension "{folders[1] / "index.js"}"'))
    assert "`dsh plugin --profile web remove @lab/guard-two`" in blamed
    unknown = why_no_pi(profile, folders, BaseError("It ended."))
    assert "It ended." in unknown and "(@lab/guard, @lab/guard-two)" in unknown and "remove PACKAGE`" in unknown


@pytest.mark.parametrize("text", ["{", "[1]", '{"dependencies": 3}'])
def test_a_damaged_profile_is_named(tmp_path, text):
    (tmp_path / "package.json").write_text(text)
    remarks = []
    assert packages_of(tmp_path, remarks.append) == []
    assert str(tmp_path / "package.json") in remarks[0]


@pytest.mark.parametrize("name", ["", "..", "a/b", "a\\b", "node_modules", "--help"])
def test_a_profile_name_is_no_path_or_option(name):
    with pytest.raises(BaseError, match="cannot be the name"):
        folder_of(name)


def test_a_copy_from_another_version_is_replaced_and_keeps_its_command(tmp_path):
    install.write_plugin(tmp_path, tmp_path / "state")
    before = {path: path.read_bytes() for path in (tmp_path / install.NAME).iterdir()}
    assert not install.refresh(tmp_path)
    (tmp_path / install.NAME / "tools.js").write_text("// older")
    (tmp_path / install.NAME / "images.js").unlink()
    assert install.refresh(tmp_path)
    assert {path: path.read_bytes() for path in before} == before


def test_setup_without_dsh_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BaseError, match="no dsh on PATH"):
        install.set_up(tmp_path / "web", tmp_path / "state")
    assert not install.remove(tmp_path / "web")
    assert not list(tmp_path.iterdir())


async def test_a_model_that_takes_no_images_is_told_what_it_misses():
    async def call(name):
        return {"images.model": {"model": "plain", "takes": ["text"]}}[name]

    [block] = await blocks_of(SimpleNamespace(call=call), [ImageContent(data="AAAA", mime_type="image/png")])
    assert block["text"] == "[An image (image/png) is left out, as the model plain takes no images]"
