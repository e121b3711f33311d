import json
import random

import pytest

from pidesk.errors import FeatureError
from pidesk.manage.mcp import registry
from pidesk.manage.mcp.config import Config, literally, read_layers, variables_in
from pidesk.manage.mcp.drafts import Draft, McpForm, McpPlacing, from_form
from pidesk.manage.mcp.listings import Listing
from pidesk.manage.mcp.recipes import from_listing, ways_of
from pidesk.manage.mcp.secrecy import scrubbed, target_of
from pidesk.manage.mcp.servers import Servers
from pidesk.store.variables import Variables
from tests.support.stand_in import Reply


def configure(folder, **servers):
    folder.mkdir(exist_ok=True)
    (folder / "mcp.json").write_text("\ufeff" + json.dumps({"mcpServers": servers}), "utf-8")


def written(folder):
    return json.loads((folder / "mcp.json").read_bytes())["mcpServers"]


def test_a_projects_layer_overrides_and_replaces_only_when_it_is_trusted(agent_dir, project):
    configure(agent_dir, a={"command": "a"}, b={"command": "b"}, c_d={"url": "http://c"}, old={"type": "sse"})
    theirs = {"c-d": {"command": "c"}, "e": {"url": "https://e", "auth": {"provider": "x"}}, "f": {"enabled": False}}
    configure(project / ".pi", a={"enabled": False}, b={"command": "theirs"}, **theirs)

    def loaded(trusted):
        layers = read_layers(agent_dir, project, trusted=trusted)
        assert [entry.name for entry in layers.entries if entry.fault] == ["old", "c-d", "e", "f"]
        return {entry.name: (entry.config.command, entry.config.enabled) for entry in layers.loaded}

    assert loaded(False) == {"a": ("a", True), "b": ("b", True), "c_d": (None, True)}
    assert loaded(True) == {"a": ("a", False), "b": ("theirs", True), "c_d": (None, True)}


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ({"command": "npx", "args": ["-y", "@a/b@1", "--key", "hunter2", "."]}, "npx -y @a/b@1 --key ••• ."),
        ({"command": "docker", "args": ["run", "-e", "A=hunter2", "i/x:1", "hunter2"]}, "docker run -e ••• i/x:1 •••"),
        ({"command": "db hunter2", "args": ["-phunter2", "--a=hunter2"]}, "db ••• ••• --a=•••"),
        ({"command": "uvx", "args": ["pg", "pg://me:hunter2@db/"]}, "uvx pg pg://•••@db/"),
        ({"url": "https://x.test/hunter2/mcp?k=hunter2"}, "https://x.test/•••/mcp?•••"),
        ({"url": "https://x.test", "headers": {"Authorization": "Bearer hunter2"}}, "https://x.test"),
        ({"command": "db", "env": {"PASSWORD": "$hunter2"}}, "db"),
        ({"url": "https://x.test", "oauth": {"clientSecret": "${MINE}"}}, "https://x.test"),
    ],
)
def test_a_secret_is_hidden_wherever_an_entry_holds_it(entry, shown):
    config = Config.model_validate(entry)
    assert target_of(config) == shown
    assert scrubbed("refused hunter2", [config], {"MINE": "hunter2"}) == "refused •••"


def test_a_strangers_text_never_becomes_a_variable_or_a_command():
    chance = random.Random(1)
    for _ in range(500):
        value = literally("".join(chance.choices(["$", "!", "{", "}", "HOME", " "], k=6)))
        assert not value.startswith("!")
        assert not variables_in(value)


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ({"name": "--local"}, "mcp_bad_name"),
        ({"target": "npx 'open"}, "mcp_bad_command"),
        ({"target": "A=1 npx x"}, "mcp_bad_command"),
        ({"target": "npx x --api-key abc"}, "mcp_secret_inline"),
        ({"target": "uvx pg postgres://me:pw@db"}, "mcp_secret_inline"),
        ({"target": "https://x.test/mcp?token=abc"}, "mcp_secret_inline"),
        ({"pairs": [{"name": "a b", "value": "1"}]}, "mcp_bad_pair"),
    ],
)
def test_a_form_that_would_go_wrong_is_refused(form, code):
    form = McpForm.model_validate({"name": "x", "target": "npx x"} | form)
    with pytest.raises(FeatureError, match=code):
        from_form(form, Draft(form, ()))


def test_each_kind_of_record_becomes_an_entry_with_its_secrets_set_aside():
    key = {"name": "API_KEY", "isSecret": True, "isRequired": True}
    passed = {"type": "named", "name": "-e", "value": "PAT={t}", "variables": {"t": {"isSecret": True}}}
    sly = [{"name": "A", "value": "!touch x"}, {"name": "B", "default": "$HOME"}, {"name": "UNSET"}]
    folder = {"type": "positional", "valueHint": "folder", "isRequired": True}
    packages = [
        {"registryType": "npm", "identifier": "@a/b", "version": "1.0", "environmentVariables": [key, *sly]},
        {"registryType": "pypi", "identifier": "b", "version": "2", "packageArguments": [folder], "runtimeHint": "sh"},
        {"registryType": "oci", "identifier": "h.test:5/b", "version": "3", "runtimeArguments": [passed]},
        {"registryType": "nuget", "identifier": "B"},
        {"registryType": "npm", "identifier": "--call=x"},
        {"registryType": "npm", "identifier": "b", "packageArguments": [key | {"type": "named", "name": "--key"}]},
    ]
    header = key | {"name": "Authorization", "value": "Bearer {key}"}
    remotes = [{"type": "streamable-http", "url": "https://o.test/{org}", "headers": [header]}, {"type": "sse"}]
    listing = Listing.model_validate({"name": "a/b", "packages": packages, "remotes": remotes})
    ways = ways_of(listing)
    assert [way.obstacle for way in ways] == [None, None, None, "kind", "malformed", "secret", None, "transport"]

    def entry(way):
        draft = Draft(McpPlacing(name="b"), {"MCP_B_KEY"})
        wanted = {f.key: "hunter2" if f.secret else "x y" for f in ways[way].fields if f.secret or f.required}
        config = from_listing(listing, way, wanted, draft)
        assert draft.secrets == dict.fromkeys(config.variables, "hunter2")
        return [config.url or config.command, *config.args], config.env | config.headers

    assert entry(0) == (["npx", "-y", "@a/b@1.0"], {"API_KEY": "${MCP_B_API_KEY}", "A": "$!touch x", "B": "$$HOME"})
    assert entry(1) == (["uvx", "b@2", "x y"], {})
    assert entry(2) == (["docker", "run", "-i", "--rm", "-e", "PAT", "h.test:5/b:3"], {"PAT": "${MCP_B_T}"})
    assert entry(6) == (["https://o.test/x%20y"], {"Authorization": "Bearer ${MCP_B_KEY_2}"})
    with pytest.raises(FeatureError, match="mcp_field_needed"):
        from_listing(listing, 0, {}, Draft(McpPlacing(name="b"), ()))


async def test_the_registry_is_paged_and_its_failures_are_told(home, stand_in, monkeypatch):
    await home.fetcher.choose("mcp_registry", stand_in.url)

    async def search(reply, cursor=""):
        stand_in.routes["/v0.1/servers"] = reply
        return await registry.search(home, "a b", cursor)

    deleted = {"server": {"name": "a/x"}, "_meta": {"io.modelcontextprotocol.registry/official": {"status": "deleted"}}}
    good = {"server": {"name": "com.acme/mcp", "packages": None, "websiteUrl": "javascript:x"}}
    page = await search({"servers": [good, deleted, {"server": 7}], "metadata": {"nextCursor": "a/x:1", "count": 3}})
    assert [(offer.short_name, offer.link) for offer in page.items] == [("acme", "")]
    last = await search({"servers": [], "metadata": {"count": 0}}, page.next)
    assert stand_in.asked[-1].query == {"search": "a b", "cursor": "a/x:1", "version": "latest", "limit": "30"}
    assert (last.items, last.next) == ([], None)

    failures = [(Reply(status=429), "slow_down"), ("<html>", "odd_answer"), ({"servers": [1]}, "odd_answer")]
    for reply, code in [*failures, (Reply(status=500), "unreachable")]:
        with pytest.raises(FeatureError, match=code):
            await search(reply)
    monkeypatch.setattr(registry, "ANSWER_SECONDS", 0.05)
    with pytest.raises(FeatureError, match="no_answer"):
        await search(lambda _: stand_in.ending.wait() and {})


async def test_adding_never_replaces_a_server_or_a_file_that_does_not_parse(home, agent_dir, project):
    servers = home.part(Servers)

    async def add(name):
        pairs = [{"name": "DB_PASSWORD", "value": "hunter2"}, {"name": "KEY", "value": "$MINE"}]
        form = McpForm(name=name, target=r"'C:\My tools\db' -h here", pairs=pairs)
        draft = servers.draft(project, form)
        await servers.add(project, draft, from_form(form, draft))

    await add("my-db")
    env = {"DB_PASSWORD": "${MCP_MY_DB_DB_PASSWORD}", "KEY": "$MINE"}
    assert written(agent_dir)["my-db"].items() >= {"command": r"C:\My tools\db", "env": env}.items()
    assert written(agent_dir)["my-db"]["args"] == ["-h", "here"]
    with pytest.raises(FeatureError, match="exists"):
        await add("my_db")
    (agent_dir / "mcp.json").write_text(broken := '{"mcpServers": hunter2}')
    with pytest.raises(FeatureError, match=r"bad_file.*line 1"):
        await add("other")
    assert (agent_dir / "mcp.json").read_text() == broken
    assert "hunter2" not in servers.listed(project).model_dump_json()
    assert Variables(home.state_dir).read() == {"MCP_MY_DB_DB_PASSWORD": "hunter2"}


@pytest.mark.slow
async def test_a_servers_secret_goes_with_it_whatever_its_name(home, project):
    servers = Servers(home)
    form = McpForm(name="my--notes_", target="node notes.js", pairs=[{"name": "TOKEN", "value": "hush-hush"}])
    draft = servers.draft(project, form)
    await servers.add(project, draft, from_form(form, draft))
    assert Variables(home.state_dir).read() == {"MCP_MY_NOTES_TOKEN": "hush-hush"}
    await servers.remove(project, "global", form.name)
    assert Variables(home.state_dir).read() == {}
