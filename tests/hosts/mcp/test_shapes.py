"""What is decided without pi: forms, schemas, resources and options."""

import os

import pytest
from click.testing import CliRunner
from mcp import types

from pidesk.cli.mcp import _listen, mcp
from pidesk.errors import BaseError
from pidesk.hosts.host import Command, Outcome, Tool
from pidesk.hosts.mcp import forms, library, wire
from pidesk.hosts.token import GATEWAY_TOKEN, MCP_TOKEN
from pidesk.models import TextContent
from pidesk.models.dialogs import ConfirmDialog, SelectDialog


def test_only_a_fitting_answer_counts():
    def answer(dialog, value, action="accept"):
        return forms.answer_of(dialog, types.ElicitResult(action=action, content={"answer": value}))

    assert answer(ConfirmDialog(id="1"), "false") is False
    assert answer(ConfirmDialog(id="1"), True, "decline") is None
    assert answer(SelectDialog(id="1", options=["a"]), "b") is None


def test_loose_schemas_and_results_become_ones_that_clients_take():
    tool = Tool("t", "", "", {"properties": {"any": True}}, {"type": "object"})
    assert wire.tool_of(tool).input_schema == {"type": "object", "properties": {"any": {}}}
    result = wire.result_of(Outcome([TextContent(text="cut \ud83d")]), tool)
    assert result.is_error and "cut ?" in result.model_dump_json()


def test_a_skill_shares_its_own_folder_and_no_more(tmp_path):
    (skill := tmp_path / "skill").mkdir()
    for name in ("skill/SKILL.md", "skill/a b.txt", "skill/.env", "outside"):
        (tmp_path / name).write_text(name)
    commands = [Command("skill:s", "", "skill", str(skill / "SKILL.md"))]
    assert library.read(commands, "pi://skill/s/a%20b.txt").text == "skill/a b.txt"
    for path in ("../outside", "%2e%2e/outside", str(tmp_path / "outside"), ".env", "none", "%00", ""):
        with pytest.raises(BaseError):
            library.read(commands, f"pi://skill/s/{path}")


def test_a_packages_tool_keeps_its_name():
    offered = library.tool_forms([Command("c", "", "command")], {"pi_command"})
    assert [tool.name for tool in offered.values()] == ["pi_command_"]


@pytest.mark.parametrize("token", [MCP_TOKEN, GATEWAY_TOKEN])
def test_the_token_is_kept_and_a_weak_one_refused(token, tmp_path, monkeypatch):
    monkeypatch.delenv(token.variable, raising=False)
    (file := tmp_path / token.file_name).touch()  # As a start that was cut short leaves it.
    assert token.take(tmp_path) == token.take(tmp_path) == (file.read_text(), str(file))
    with pytest.raises(BaseError, match="cannot be kept"):
        token.take(file)
    for weak in ("", "x", " " * 16):
        monkeypatch.setenv(token.variable, weak)
        with pytest.raises(BaseError, match="16 or more"):
            token.take(tmp_path)
    monkeypatch.setenv(token.variable, "x" * 16)
    assert token.take(tmp_path)[0] == "x" * 16 and token.variable not in os.environ


def test_a_port_without_http_is_refused():
    assert "--port needs --http" in CliRunner().invoke(mcp, ["serve", "--port", "1"]).output


def test_a_name_as_host_is_refused_with_this_commands_own_option(tmp_path):
    with pytest.raises(BaseError, match="give a name with --allow-host"):
        _listen("desk.invalid", 0, (), tmp_path)
