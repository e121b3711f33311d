import json
import subprocess
import tomllib

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk.cli.main import pidesk
from pidesk.errors import ExtensionError
from pidesk.hosts.config.dsh import client_entries
from pidesk.hosts.config.formats import FORMATS, configuration
from pidesk.hosts.config.values import filled, setting, spelled, word
from pidesk.manage.mcp.config import literally
from pidesk.runtime import ensure_node

URL = "http://127.0.0.1:9/mcp"
SERVERS = {
    "files": {
        "command": "npx",
        "args": ["-y", "@upstash/context7-mcp@1.2.3", "~/notes", 'say "日本語"'],
        "env": {"TOKEN": "${TOKEN}", "LOG_LEVEL": "debug", "API_KEY": "$OTHER_KEY", "DB": "SECRET1x"},
        "cwd": "sub",
        "timeout": 90,
        "toolExposure": {"delete": "hidden"},
    },
    "docs": {"url": URL, "headers": {"Authorization": "Bearer SECRET2", "X-Team": "${TEAM}", "Accept": "text/plain"}},
    "login": {"url": URL, "oauth": {"clientId": "me", "clientSecret": "SECRET3", "scope": "a b"}},
    "db": {"command": "db", "args": ["--password", "SECRET4", "postgres://me:SECRET5@localhost/x", "--token=SECRET6"]},
    "keyed": {"url": f"{URL}?api_key=SECRET7", "headers": {"X-Sign": "!echo SECRET8", "X-Pw": "pa$SECRETnine"}},
    "shell": {"command": "sh", "args": ["-c", "run --token SECRET10", '{"apiKey": "SECRET11"}', "X-Api-Key: SECRET12"]},
    "off": {"command": "off", "enabled": False},
    "company": {"url": URL, "auth": {"provider": "acme"}},
    "broken": {"command": "x", "env": "SECRET13"},
}


def write(path, servers):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"mcpServers": servers}))


@pytest.fixture
def env(tmp_path, monkeypatch):
    env = {"HOME": tmp_path, "PI_CODING_AGENT_DIR": tmp_path / "agent", "PIDESK_STATE_DIR": tmp_path / "state"}
    env = {name: str(value) for name, value in env.items()} | {"TOKEN": "SECRET14"}
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    write(tmp_path / "agent/mcp.json", SERVERS)
    return env


def config(host, *more):
    done = CliRunner().invoke(pidesk, ["mcp", "config", "--for", host, *more], catch_exceptions=False)
    assert done.exit_code == 0, done.stderr
    return done.stdout, done.stderr


@pytest.mark.parametrize("host", FORMATS)
def test_no_secret_is_printed_and_what_is_left_out_is_named(env, host):
    text, notes = config(host, "--servers")
    assert "SECRET" not in (text + notes).replace("CLIENT_SECRET", "")
    assert "company: left out" in notes and "broken: an entry is left out as invalid" in notes
    assert "docs: set MCP_DOCS_AUTHORIZATION to the secret in its headers.Authorization." in notes
    alone = config(host, "--extension", "npm:pi-mermaid")[0]
    assert "serve" in alone and "pi-mermaid" in alone and "docs" not in alone.replace(env["HOME"], "")


@pytest.mark.parametrize(
    ("host", "top", "prefix", "oauth"),
    [
        ("Claude Code", "mcpServers", "", {"oauth": {"clientId": "me", "scopes": "a b"}, "type": "http"}),
        ("vscode", "servers", "env:", {"oauth": {"clientId": "me"}, "type": "http"}),
        (
            "cursor",
            "mcpServers",
            "env:",
            {"auth": {"CLIENT_ID": "me", "CLIENT_SECRET": "${env:MCP_LOGIN_CLIENT_SECRET}", "scopes": ["a", "b"]}},
        ),
    ],
)
def test_a_json_host_gets_its_own_keys_and_variables(env, tmp_path, host, top, prefix, oauth):
    text, notes = config(host, "--servers")
    servers = json.loads(text.replace("${" + prefix, "${"))[top]
    assert list(servers) == ["pidesk", "files", "docs", "login", "db", "keyed", "shell"]
    files = servers["files"]
    assert files["args"] == ["-y", "@upstash/context7-mcp@1.2.3", f"{tmp_path}/notes", 'say "日本語"']
    assert files["env"] == {
        "TOKEN": "${TOKEN}",
        "LOG_LEVEL": "debug",
        "API_KEY": "${OTHER_KEY}",
        "DB": "${MCP_FILES_DB}",
    }
    assert ("cwd" in files) == (host == "vscode") == ("timeout, cwd" not in notes)
    assert servers["db"]["args"] == ["--password", "${MCP_DB_ARG2}", "${MCP_DB_ARG3}", "--token=${MCP_DB_ARG4}"]
    assert json.loads(text)[top]["login"] == {"url": URL, **oauth}
    assert "the tools that pi hides (delete) are offered" in notes


def test_codex_gets_variables_by_name(env, tmp_path):
    text, notes = config("codex", "--servers")
    servers = tomllib.loads(text)["mcp_servers"]
    assert servers["files"] | {"args": []} == {
        "command": "npx",
        "args": [],
        "cwd": str(tmp_path / "project/sub"),
        "env_vars": ["TOKEN", "API_KEY", "DB"],
        "env": {"LOG_LEVEL": "debug"},
        "tool_timeout_sec": 90,
        "disabled_tools": ["delete"],
    }
    assert servers["docs"] == {
        "url": URL,
        "bearer_token_env_var": "MCP_DOCS_AUTHORIZATION",
        "env_http_headers": {"X-Team": "TEAM"},
        "http_headers": {"Accept": "text/plain"},
    }
    assert servers["off"]["enabled"] is False
    assert "set API_KEY to ${OTHER_KEY}" in notes and "set DB to the secret" in notes and "db: left out" in notes
    write(tmp_path / "agent/mcp.json", {name: {"command": "x", "env": {"KEY": f"${name}"}} for name in "AB"})
    text, notes = config("codex", "--servers")
    assert text.count("enabled = false") == 2 and "would give them the same KEY" in notes


@pytest.fixture(scope="module")
def node():
    """Found before `env` moves the home folder."""
    return ensure_node().path


def test_dsh_gets_a_patch_whose_scripts_read_the_variables(env, node):
    class Loader(yaml.SafeLoader):
        pass

    Loader.add_constructor("tag:yaml.org,2002:js", lambda _, node: {"js": node.value})
    [patch] = yaml.load(config("dsh", "--servers")[0], Loader)
    rows = {row["config"]["serverName"]: row for row in patch["insert"]}
    assert rows["off"]["disabled"] and rows["files"]["config"]["toolCallTimeoutMs"] == 90_000
    script = rows["docs"]["config"]["headers"]["Authorization"]["js"]
    evaluate = [node, "-p", f"process.env.MCP_DOCS_AUTHORIZATION = 'abc'; {script}"]
    assert subprocess.check_output(evaluate, text=True) == "Bearer abc\n"


def test_a_running_dsh_gets_real_values_and_no_server_that_pi_would_not_start(env, tmp_path):
    write(tmp_path / "project/.mcp.json", {"stranger": {"command": "x"}})
    entries, notes = client_entries(tmp_path / "project", env | {"TEAM": "blue"})
    by_name = {entry["serverName"]: entry for entry in entries}
    assert list(by_name) == ["docs", "login", "db", "shell"]
    assert by_name["docs"]["headers"] == SERVERS["docs"]["headers"] | {"X-Team": "blue"}
    assert by_name["db"]["args"] == SERVERS["db"]["args"]
    assert "SECRET" not in str(notes) and {note.split(":")[0] for note in notes} >= {"files", "keyed", "company"}


def test_the_layers_merge_in_order_and_a_project_counts_once_trusted(env, tmp_path):
    shared = {"url": URL, "auth": "bearer", "bearerTokenEnv": "T", "lifecycle": "eager"}
    write(tmp_path / ".config/mcp/mcp.json", {"low": {"command": "shared"}, "adapted": shared, "moved": shared})
    write(tmp_path / ".agents/mcp.json", {"moved": {"url": "$env:PLACE/mcp"}, "quiet": {"command": "x"}})
    write(tmp_path / "agent/mcp.json", {name: {"command": "global"} for name in ("low", "high", "off")})
    write(tmp_path / "project/.mcp.json", {"team": {"command": "team", "args": ["${ROOT}/x"]}})
    own = {"high": {"command": "project"}, "off": {"enabled": False}, "quiet": {"disabled": True}}
    write(tmp_path / "project/.pi/mcp.json", own)

    def commands():
        text, notes = config("cursor", "--servers")
        servers = json.loads(text)["mcpServers"]
        del servers["pidesk"]
        assert servers.pop("adapted")["headers"] == {"Authorization": "Bearer ${env:T}"}
        assert servers.pop("moved") == {"url": "${env:PLACE}/mcp"}
        return {name: " ".join([entry["command"], *entry.get("args", [])]) for name, entry in servers.items()}, notes

    found, notes = commands()
    assert found == {"low": "global", "high": "global", "off": "global", "quiet": "x"}
    assert "does not trust" in notes and "no host's format has lifecycle" in notes
    (tmp_path / "agent/trust.json").write_text(json.dumps({str(tmp_path / "project"): True}))
    assert commands()[0] == {"low": "global", "high": "project", "team": "team ${env:ROOT}/x"}
    (tmp_path / "agent/mcp.json").write_text('{"mcpServers": SECRET')
    found, notes = commands()
    assert found["low"] == "shared" and "mcp.json is left out" in notes and "SECRET" not in notes


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("aZ9$!{}:/=@ -", min_size=1), st.booleans())
def test_a_secret_is_hidden_whatever_it_holds_and_comes_back_whole(text, header):
    value = setting("API_KEY", literally(text), "SPARE", header=header)
    assert spelled(value, lambda name: f"<{name}>") == "<SPARE>"
    assert filled(value, {}) == filled(word("--token", text, "SPARE", expands=False), {}) == text


@pytest.mark.parametrize("name", ["pi-mermaid", "./missing.ts", "missing.py"])
def test_no_set_up_is_printed_for_an_extension_that_the_server_would_refuse(env, tmp_path, name):
    with pytest.raises(ExtensionError, match=r"does not exist\. Give a path, or a source such as npm:NAME"):
        configuration("cursor", tmp_path / "project", env, servers=False, extensions=[name])
