"""The table of commands: each is there, and naming one loads no other's libraries."""

import subprocess
import sys

import click
from click.testing import CliRunner

from pidesk.cli.main import COMMANDS, pidesk


def loaded_by(*commands):
    program = (
        "import sys; from pidesk.cli.main import pidesk\n"
        f"for args in {commands!r}: pidesk(args, standalone_mode=False)\n"
        "print(*sys.modules, file=sys.stderr)"
    )
    return set(
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stderr.split()
    )


def test_the_help_loads_no_command():
    ours = {name for name in loaded_by(["--help"]) if name.startswith("pidesk.")}
    assert ours == {"pidesk.cli", "pidesk.cli.main", "pidesk.errors"}


def test_no_command_loads_a_large_library_before_it_runs():
    loaded = loaded_by(*([name, "--help"] for name in COMMANDS if name != "pi"))  # That one is pi's own help.
    assert not loaded & {"asyncio", "httpx", "psutil", "pydantic", "rich", "sqlite3", "starlette", "tree_sitter"}


def test_every_row_is_a_command_with_a_whole_line_in_the_help():
    lines = [line.split(maxsplit=1) for line in CliRunner().invoke(pidesk, ["--help"]).output.splitlines()]
    for name, (_, summary) in COMMANDS.items():
        assert pidesk.get_command(click.Context(pidesk), name).name == name
        assert [name, summary] in lines


def test_a_mistyped_command_gets_a_suggestion():
    assert "Did you mean 'sessions'?" in CliRunner().invoke(pidesk, ["sesions"]).output
