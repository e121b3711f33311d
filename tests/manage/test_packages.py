import asyncio
import json
import re
import subprocess

import pytest
from playwright.async_api import expect

from pidesk.errors import FeatureError
from pidesk.manage.packages import filters, installed, sources
from pidesk.manage.packages.installed import Installed
from pidesk.manage.packages.loading import BUILTINS
from pidesk.manage.packages.store import PackageStore
from pidesk.runtime import ensure_pi
from tests.manage.npm_registry import Registry, extension, hit


@pytest.fixture
def registry(tmp_path, monkeypatch, pi_env):
    """Only npm's own configuration names it."""
    ensure_pi()  # The stand-in has no pi to install.
    monkeypatch.delenv("PIDESK_NPM_URL")
    (tmp_path / "registry").mkdir()
    with Registry(tmp_path / "registry") as registry:
        for name, value in registry.env.items():
            monkeypatch.setenv(name.upper(), value)
            monkeypatch.setenv(name, value)
        yield registry


@pytest.fixture
def home(registry, home):
    """It takes the environment when it is made, so the registry comes first."""
    assert home.env["npm_config_registry"] == registry.url
    return home


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text if isinstance(text, str) else json.dumps(text))
    return path


def named(rows):
    return {row.name: row for row in rows}


@pytest.mark.parametrize(
    ("typed", "source", "name"),
    [
        (" pi install npm:@a/b@^1 ", "npm:@a/b@^1", "@a/b"),
        ("tools", "npm:tools", "tools"),
        ("example.com/a/b@v1", "git:example.com/a/b@v1", "example.com/a/b@v1"),
        ("git@example.com:a/b", "git:git@example.com:a/b", "example.com:a/b"),
        ("https://me:token@example.com/a/b", "https://me:token@example.com/a/b", "example.com/a/b"),
    ],
)
def test_a_source_is_taken_as_people_write_it(tmp_path, typed, source, name):
    assert sources.source_of(typed, tmp_path) == source
    assert sources.name_of(source) == name


@pytest.mark.parametrize(
    "typed", ["", "--self", "npm:-g", "git:--help", "git:example.com/a/b@--help", "npm:a; b", "a\0", "./absent", "here"]
)
def test_options_and_unclear_sources_never_reach_pi(tmp_path, typed):
    (tmp_path / "here").mkdir()
    with pytest.raises(FeatureError, match="package_source"):
        sources.source_of(typed, tmp_path)


def test_one_extension_is_switched_without_its_neighbours():
    assert filters.with_extension(filters.with_extension("p", "a", False), "a", True) == "p"
    assert filters.with_extension({"source": "p", "extensions": []}, "a", True)["extensions"] == ["!**", "+a"]


async def test_the_store_sorts_and_pages_and_tells_of_each_failure(home, registry):
    store = home.part(PackageStore)
    odd = [7, hit("--global", 999), hit("other", 999, keywords=[]), hit("a@1", 999), {"package": {}}]
    registry.hits = [*odd, *(hit(f"p{n}", n, links={"npm": "javascript:0"}) for n in range(260))]
    pages = [await store.search("")]
    while pages[-1].next:
        pages.append(await store.search("", pages[-1].next))
    offers = [offer for page in pages for offer in page.items]
    assert [offer.downloads for offer in offers] == [*range(244, -1, -1), *range(259, 244, -1)]
    assert not any(offer.link for offer in offers)
    assert [search["from"] for search in registry.searches] == ["0", "250"]
    assert (await store.search("absent")).model_dump() == {"items": [], "next": None}

    for code, fault in {
        "slow_down": (429, {"Retry-After": "7"}, ""),
        "odd_answer": (200, {}, "<html>"),
        "no_npm_search": (404, {}, ""),
    }.items():
        registry.fault = fault
        with pytest.raises(FeatureError, match=code):
            await store.search("p1")

    registry.fault = None
    registry.gate.clear()
    slow = asyncio.create_task(store.search("p259"))
    assert (await store.search("")).items == pages[0].items
    assert not slow.done()
    registry.gate.set()
    assert [offer.name for offer in (await slow).items] == ["p259"]


async def test_listing_names_failures_and_runs_nothing_of_an_untrusted_project(home, agent_dir, project, registry):
    mark = project / "ran"
    write(
        project / ".pi/extensions/own.js",
        f"import fs from 'fs'; fs.writeFileSync({str(mark)!r}, ''); {extension('own')}",
    )
    write(project / ".pi/settings.json", {"packages": ["npm:theirs"]})
    write(agent_dir / "settings.json", {"packages": ["npm:absent"]})
    write(agent_dir / "extensions/good.js", extension("good"))
    write(agent_dir / "extensions/bad.js", "throw new Error('no luck')")
    shelf = home.part(Installed)
    assert [one.name for one in shelf.glance(project).packages] == ["absent"]

    listing = await shelf.listing(project)
    assert (listing.withheld, set(named(listing.files))) == (True, {"good.js", "bad.js"})
    assert [(one.name, one.missing) for one in listing.packages] == [("absent", True)]
    assert shelf.glance(project) == listing
    found = {re.split(r"[/\\]", one.path)[-1]: one for one in await shelf.registrations(project)}
    assert found["good.js"].commands == ["good"]
    assert "no luck" in found["bad.js"].errors[0]
    assert "mcp" in found["builtin:mcp"].commands
    with pytest.raises(FeatureError, match="packages_untrusted"):
        await shelf.install(project, "npm:any", "project", None)
    assert not mark.exists()
    assert not registry.asked

    manual = ((await home.pi()).package / "docs/settings.md").read_text("utf-8")
    assert set(re.findall(r"`builtin:([\w.-]+)`", manual)) == set(BUILTINS)

    write(agent_dir / "extensions/pair/package.json", {"pi": {"extensions": ["a.js", "b.js"]}})
    for name in "ab":
        write(agent_dir / f"extensions/pair/{name}.js", extension(name))
    write(agent_dir / "settings.json", {})
    files = named((await shelf.listing(project)).files)
    assert (files["pair/a.js"].removal, files["good.js"].removal) == (None, "trash")

    write(agent_dir / "settings.json", {"extensions": None})
    with pytest.raises(FeatureError, match="bad_file"):
        await shelf.listing(project)
    assert shelf.glance(project).packages == []

    write(agent_dir / "settings.json", "{ broken")
    assert (await shelf.listing(project)).unreadable
    with pytest.raises(FeatureError, match="bad_file"):
        await shelf.switch_extension(project, listing.files[0].id, False)
    assert (agent_dir / "settings.json").read_text() == "{ broken"


async def test_a_switch_drops_nothing_that_another_pi_added_meanwhile(home, agent_dir, project, monkeypatch):
    async def overtaken(project):
        found = await survey(project)
        write(agent_dir / "settings.json", {"extensions": ["theirs.js"]})
        return found

    shelf = home.part(Installed)
    survey, builtin = shelf._survey, (await shelf.listing(project)).builtins[0]
    monkeypatch.setattr(shelf, "_survey", overtaken)
    with pytest.raises(FeatureError, match="changed_meanwhile"):
        await shelf.switch_extension(project, builtin.id, False)
    assert json.loads((agent_dir / "settings.json").read_text()) == {"extensions": ["theirs.js"]}


@pytest.mark.slow
async def test_git_folders_and_single_extensions_are_managed(home, agent_dir, project, registry, monkeypatch):
    def commit(command):
        write(work / "extensions/main.js", extension(command))
        for step in ("init -q", "add .", "-c user.name=t -c user.email=t@localhost commit -qm x", "update-server-info"):
            subprocess.run(["git", *step.split()], cwd=work, check=True)

    work = registry.folder / "work"
    commit("one")
    (registry.folder / "owner").mkdir()
    (registry.folder / "owner/repo").symlink_to(work / ".git")
    write(agent_dir / "trust.json", {str(project): True})
    write(project / "kit/extensions/a.js", extension("a"))
    write(project / "kit/extensions/b.js", extension("b"))
    write(agent_dir / "extensions/quits.js", "process.exit(3)")
    shelf = home.part(Installed)
    await shelf.install(project, sources.source_of(f"{registry.url}/owner/repo", project), "user", None)
    await shelf.install(project, sources.source_of("./kit", project), "project", None)
    listing = await shelf.listing(project)
    git, kit = listing.packages

    await shelf.switch_extension(project, named(kit.extensions)["a.js"].id, False)
    await shelf.switch_package(project, kit.id, False)
    assert not any(one.enabled for one in (await shelf.listing(project)).packages[1].extensions)
    await shelf.switch_package(project, kit.id, True)
    for builtin in listing.builtins:
        await shelf.switch_extension(project, builtin.id, False)
    commit("two")
    assert await shelf.updates(project) == [git.id]
    await shelf.update(project, None, None)
    found = await shelf.registrations(project)
    assert sorted(command for one in found for command in one.commands) == ["b", "two"]
    assert [one.path for one in found if one.errors] == [listing.files[0].path]

    trashed = []
    monkeypatch.setattr(installed, "trash", trashed.append)
    await shelf.remove_extension(project, listing.files[0].id)
    assert trashed == [agent_dir / "extensions/quits.js"]
    (agent_dir / "extensions").symlink_to((agent_dir / "extensions").rename(project / "dotfiles"))
    (behind,) = (await shelf.listing(project)).files
    assert behind.removal is None
    await shelf.remove(project, kit.id, None)
    assert json.loads((project / ".pi/settings.json").read_text()) == {"packages": []}
    assert (project / "kit/extensions/a.js").exists()


@pytest.mark.slow
@pytest.mark.timeout(300)
async def test_a_package_is_installed_disabled_updated_and_removed(registry, start_server, open_page, agent_dir):
    def button(name, within=None):
        return (within or page).get_by_role("button", name=name, exact=True)

    def stored():
        return json.loads((agent_dir / "settings.json").read_text())["packages"]

    soon = {"timeout": 60_000}
    registry.publish("pi-hello", "1.0.0", {"extensions/main.js": extension("hello")})
    registry.hits = [hit("pi-rare", 3, description="<img src=x>"), hit("pi-hello", 12_000)]
    write(agent_dir / "extensions/bad.js", "throw new Error('no luck')")
    _, page = await open_page(start_server(), "Extensions")
    row, output = page.get_by_role("listitem", name="pi-hello"), page.get_by_role("log", name="Output")
    await expect(page.get_by_role("listitem", name="bad.js")).to_contain_text("no luck", **soon)
    assert not registry.asked

    await button("Store").click()
    await expect(page.get_by_role("listitem")).to_contain_text(["12,000 downloads", "<img src=x>"], **soon)
    await button("Install pi-hello").click()
    await expect(row).to_contain_text("runs with your rights")
    await button("Install", row).click()
    await expect(output).to_contain_text("Installed npm:pi-hello", **soon)
    await button("Installed").click()
    await row.get_by_text("Commands 1").click(**soon)
    await expect(row).to_contain_text(re.compile("1.0.0.*/hello", re.S))

    await button("Disable pi-hello").click()
    await expect(row).to_contain_text("Disabled", **soon)
    await expect(row).not_to_contain_text("/hello")
    assert stored() == [{"source": "npm:pi-hello", "extensions": [], "skills": [], "prompts": [], "themes": []}]

    registry.publish("pi-hello", "1.1.0", {"extensions/main.js": extension("howdy")})
    await button("Check for updates").click()
    await expect(row).to_contain_text("Update available", **soon)
    await button("Update pi-hello").click()
    await expect(row).to_contain_text(re.compile("1.1.0.*Disabled", re.S), **soon)
    await expect(row).not_to_contain_text("Update available", **soon)
    await button("Enable pi-hello").click()
    await expect(row).to_contain_text("/howdy", **soon)

    await button("Remove pi-hello").click()
    await button("Remove", row).dblclick()
    await expect(button("Yes, remove it")).to_be_visible()
    assert stored() == ["npm:pi-hello"]
    await button("Yes, remove it").click()
    await expect(row).to_be_hidden(**soon)
    assert stored() == []
    assert not (agent_dir / "npm/node_modules/pi-hello").exists()
