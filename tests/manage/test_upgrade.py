"""Upgrades of scratch copies of pi, by real npm from a stand-in registry. Each copy starts the real pi."""

import asyncio
import base64
import hashlib
import io
import json
import os
import tarfile
import time
from pathlib import Path

import pytest
from playwright.async_api import expect

from pidesk.errors import FeatureError
from pidesk.manage.upgrade import changelog
from pidesk.manage.upgrade.installs import kind_of
from pidesk.manage.upgrade.versions import CACHE_SECONDS, Versions
from pidesk.runtime import TESTED_PI, ensure_node, ensure_pi, find_pi
from pidesk.runtime.locate import PI_PACKAGE, prefer
from tests.support.stand_in import Reply

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the scratch copies are laid out as on POSIX")
LISTING = "/@earendil-works%2fpi-coding-agent"
LOG = f"""# Changelog
## [Unreleased]
## [9.0.0] - 2030-01-02
- Flies <img src=x onerror=alert(1)>. See [the manual](docs/flying.md).
## [{TESTED_PI}] - 2026-12-21
- Walks.
"""


class World:
    def __init__(self, root, registry, monkeypatch):
        self.root, self.registry, self.real = root, registry, ensure_pi().command[-1]
        (root / "global/bin").mkdir(parents=True)
        (root / "global/bin/node").symlink_to(ensure_node().path)
        monkeypatch.delenv("PI_BIN", raising=False)
        monkeypatch.setenv("PATH", f"{root}/global/bin:/usr/bin:/bin")
        monkeypatch.setenv("PIDESK_DATA_DIR", str(root / "data"))
        monkeypatch.setenv("npm_config_registry", registry.url)
        monkeypatch.setenv("PIDESK_NPM_URL", registry.url)
        monkeypatch.setenv("npm_config_userconfig", str(root / "npmrc"))
        monkeypatch.setenv("npm_config_cache", str(root / "cache"))

    def files(self, version, program="cli.js", first=""):
        return {
            "package.json": json.dumps({"name": PI_PACKAGE, "version": version, "bin": {"pi": program}}),
            program: f"#!/usr/bin/env node\n{first}\nimport({json.dumps(Path(self.real).as_uri())});",
            "CHANGELOG.md": LOG if version == "9.0.0" else LOG[LOG.index(f"## [{TESTED_PI}") :],
        }

    def lay_out(self, modules, version=TESTED_PI):
        (package := self.root / modules / PI_PACKAGE).mkdir(parents=True)
        for name, text in self.files(version).items():
            (package / name).write_text(text)
            (package / name).chmod(0o755)
        return package

    def ours(self, version=TESTED_PI):
        package = self.lay_out(f"data/pi-{version}/a/node_modules", version)
        (self.root / f"data/pi-{version}/current").write_text("a")
        return package

    def users(self):
        package = self.lay_out("global/lib/node_modules")
        (self.root / "global/bin/pi").symlink_to(f"../lib/node_modules/{PI_PACKAGE}/cli.js")
        return package

    def publish(self, first=""):
        files = self.files("9.0.0", "moved.js", first)
        with tarfile.open(fileobj=(out := io.BytesIO()), mode="w:gz") as archive:
            for name, text in files.items():
                member = tarfile.TarInfo(f"package/{name}")
                member.size, member.mode = len(text.encode()), 0o755
                archive.addfile(member, io.BytesIO(text.encode()))
        digest = base64.b64encode(hashlib.sha512(out.getvalue()).digest()).decode()
        dist = {"tarball": f"{self.registry.url}/pi.tgz", "integrity": f"sha512-{digest}"}
        latest = json.loads(files["package.json"]) | {"dist": dist}
        listing = {"name": PI_PACKAGE, "dist-tags": {"latest": "9.0.0"}, "versions": {"9.0.0": latest}}
        self.registry.routes |= {"/pi.tgz": out.getvalue(), f"{LISTING}/latest": latest}
        self.registry.routes[LISTING] = Reply(listing, headers={"Cache-Control": "no-store"})


@pytest.fixture
def world(tmp_path, stand_in, monkeypatch, pi_env):
    return World(tmp_path, stand_in, monkeypatch)


async def upgraded(home):
    job = home.jobs.get((await home.part(Versions).upgrade("9.0.0")).id)
    await asyncio.wait([job.task])
    return await job.after(-1)


async def test_npm_is_asked_only_for_the_newest_version_and_once_in_half_an_hour(world, home, stand_in, monkeypatch):
    world.ours()
    versions = home.part(Versions)
    assert (await versions.installed()).kind == "ours"
    assert [one.notes for one in (await versions.changelog(0)).releases] == ["- Walks."]
    assert not stand_in.asked

    faults = [("odd_answer", "<html>"), ("odd_answer", {}), ("odd_answer", {"version": "9.0.0 --force"})]
    for code, reply in [*faults, ("slow_down", Reply(status=429)), ("unreachable", Reply(status=503))]:
        stand_in.routes[f"{LISTING}/latest"] = reply
        with pytest.raises(FeatureError, match=code):
            await versions.newest()

    world.publish()
    stand_in.asked.clear()
    assert (await versions.newest()).newer
    with pytest.raises(FeatureError, match="changed_meanwhile"):
        await versions.upgrade("8.0.0")
    assert len(stand_in.asked) == 1
    later = time.time() + CACHE_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    (news,) = (await versions.news(0)).releases
    assert (news.version, news.date) == ("9.0.0", "2030-01-02")
    assert news.notes.endswith("See the manual.")
    assert [asked.path for asked in stand_in.asked].count(f"{LISTING}/latest") == 2
    with pytest.raises(FeatureError, match="damaged"):
        changelog.of_tarball(stand_in.routes["/pi.tgz"][:60])


def test_only_an_upgrade_that_can_be_undone_is_offered(world, monkeypatch):
    pinned = world.ours()
    world.ours("1.4.0")
    prefer("1.4.0")  # Left by a pidesk that was tested with an older pi.
    assert find_pi().version == TESTED_PI
    for package in (pinned, world.lay_out("project/lib/node_modules")):
        monkeypatch.setenv("PI_BIN", str(package / "cli.js"))
        assert kind_of(find_pi()) == "other"


@pytest.mark.slow
async def test_a_global_pi_comes_back_if_the_new_one_fails_in_its_place(world, home):
    package, link = world.users(), world.root / "global/bin/pi"
    asked, loop = asyncio.Event(), asyncio.get_running_loop()

    def stall(_):
        loop.call_soon_threadsafe(asked.set)
        world.registry.ending.wait()
        return b""

    world.publish()
    world.registry.routes["/pi.tgz"] = stall
    stalled = home.jobs.get((await home.part(Versions).upgrade("9.0.0")).id).task
    await asked.wait()
    assert (await upgraded(home)).problem.code == "upgrading"
    stalled.cancel()
    await asyncio.wait([stalled])
    assert list(package.parent.iterdir()) == [package]

    world.publish(first='if (!__dirname.includes(".pidesk-upgrade")) throw new Error("not here");')
    failed = await upgraded(home)
    assert (failed.problem.code, failed.problem.subject) == ("upgrade_failed", TESTED_PI)
    assert "not here" in failed.problem.detail
    assert (find_pi().version, link.resolve()) == (TESTED_PI, package / "cli.js")
    assert not home.sessions.changes

    world.publish()
    assert (await upgraded(home)).state == "done"
    assert (find_pi().version, link.resolve()) == ("9.0.0", package / "moved.js")
    assert list(package.parent.iterdir()) == [package]
    assert home.sessions.changes == [{"upgraded": True}]


@pytest.mark.slow
async def test_the_page_upgrades_our_pi_once_it_starts_and_sessions_offer_a_restart(world, start_server, open_tab):
    old = world.ours()
    world.publish(first='throw new Error("no wings");')
    tab = await open_tab(start_server())
    await tab.send("hello")
    await tab.settles_on("hello")
    await expect(tab.link("hello")).to_be_visible()
    assert not world.registry.asked
    page = await tab.manage("About pi")
    await expect(page.get_by_role("region", name="Changelog")).to_contain_text("Walks.")
    await expect(page.get_by_role("region", name=f"New since {TESTED_PI}")).to_contain_text("Flies")

    await tab.button("Upgrade").click()
    await tab.button("Upgrade to 9.0.0").click()
    await expect(page).to_contain_text(f"The upgrade failed, so you still have pi {TESTED_PI}.")
    assert not list((world.root / "data/pi-9.0.0").iterdir())

    world.publish()
    await tab.button("Upgrade").click()
    await tab.button("Upgrade to 9.0.0").click()
    await expect(page).to_contain_text("New sessions use pi 9.0.0.")
    assert find_pi().version == "9.0.0"
    assert old.exists()
    await tab.button("Close").click()
    await expect(tab.button("Restart pi")).to_be_visible()
