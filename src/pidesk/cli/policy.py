"""`pidesk policy`."""

import json
import sys
from pathlib import Path
from typing import get_args

import click

from pidesk.policy.verdict import Mode

LONGEST_LINE = 64 << 20


@click.group()
def policy() -> None:
    """Ask the gate about tool calls, without running them."""


@policy.command()
@click.option("--mode", type=click.Choice(get_args(Mode)), default="risky", show_default=True)
@click.option("--cwd", type=click.Path(file_okay=False, path_type=Path), default=".", help="The project's folder.")
@click.option("--json", "as_json", is_flag=True, help="Answer with one JSON object a line.")
@click.argument("tool")
@click.argument("arguments_json", required=False)
def check(mode: Mode, cwd: Path, as_json: bool, tool: str, arguments_json: str | None) -> None:
    """Say whether a call would run, ask or be refused.

    With `-` in place of TOOL and ARGUMENTS_JSON, answers each {"tool": ..., "arguments": ...} line of the input.
    """
    from pidesk.folders import state_dir
    from pidesk.models.crowding import TOO_MANY, is_crowded
    from pidesk.policy import judge

    def say(decision: str, reason: str) -> None:
        plain = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in f"{decision}: {reason}")
        click.echo(json.dumps({"decision": decision, "reason": reason}) if as_json else plain)

    def answer(name: object, arguments: object) -> None:
        if not isinstance(name, str) or not isinstance(arguments, dict):
            raise ValueError("a call needs a tool's name and an object of arguments")
        verdict = judge(name, arguments, mode=mode, project=cwd.absolute(), protected=[state_dir()])
        say(verdict.decision, verdict.reason)

    if (tool == "-") != (arguments_json is None):
        raise click.UsageError("Give TOOL and ARGUMENTS_JSON, or `-` alone to read calls from the input.")
    if arguments_json is not None:
        try:
            answer(tool, json.loads(arguments_json))
        except (ValueError, RecursionError) as error:
            raise click.UsageError(f'ARGUMENTS_JSON is not an object such as {{"command": "ls"}}: {error}.') from None
        return
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(LONGEST_LINE + 1), b""), 1):
        if len(line) > LONGEST_LINE and not line.endswith(b"\n"):
            say("deny", f"Line {number} is longer than {LONGEST_LINE >> 20} MB.")
            while (rest := sys.stdin.buffer.readline(1 << 20)) and not rest.endswith(b"\n"):
                pass
            continue
        if is_crowded(line):
            say("deny", f"Line {number} holds {TOO_MANY}.")
            continue
        try:
            if text := line.decode("utf-8-sig").strip():
                call = json.loads(text)
                answer(*(call.get(key) if isinstance(call, dict) else None for key in ("tool", "arguments")))
        except (ValueError, RecursionError) as error:
            say("deny", f'Line {number} is not {{"tool": ..., "arguments": {{...}}}}: {error}.')
