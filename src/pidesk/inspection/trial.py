"""The process that loads the extension: `python -m pidesk.inspection.trial EXTENSION PI REPORT_FILE`.

It is apart from the command, since a Python extension runs in it, and must meet the same scratch world and time limit.
"""

import asyncio
import re
import sys
from pathlib import Path
from typing import Any

from pidesk import models
from pidesk.client import PiClient
from pidesk.client.options import Options, split_extensions
from pidesk.errors import BaseError
from pidesk.extensions import Extension
from pidesk.extensions.channel import COMPANION
from pidesk.inspection.parts import PART_OF_CALL, PARTS, part_used
from pidesk.inspection.report import Evidence, Report, UIPart, where_it_works
from pidesk.inspection.source import calls_in

_PROBE = COMPANION.with_name("probe.js")
# What pi says after a failure is about the scratch folder, not the extension.
_ASIDES = re.compile(r"\n(?:Warning: No models available|Hint: Start without)")


class _Watcher:
    """Keeps the extension's errors, and closes the panels that would hold up the start."""

    def __init__(self) -> None:
        self.client: PiClient
        self.warnings: list[str] = []

    def attach(self, client: PiClient) -> None:
        self.client = client

    def on_event(self, event: models.Event) -> None:
        if isinstance(event, models.ExtensionErrorEvent):
            self.warnings.append(f"It failed in {event.event}: {event.error}")
        elif isinstance(event, models.ScreenEvent) and event.kind == "panel" and event.lines is not None:
            self.client.tell_ui("screen_close", key=event.key)

    def on_end(self, reason: BaseError) -> None:
        pass


async def load(path: Path, pi_path: str) -> Report:
    python, given = split_extensions([path])
    watcher = _Watcher()
    options: Options = {"ui": "tui", "pi_path": pi_path}
    args = ["--no-extensions", "-e", str(_PROBE), *given]  # pi's built-in ones add a provider too.
    async with await PiClient.launch(Path.cwd(), args, options, lambda: python, watcher, watcher.attach) as client:
        seen = await client.ask_ui("inspect")
        client.kill()  # All is known, and its shutdown could only hang.
    return _report(path, python, seen, watcher.warnings)


def _report(path: Path, python: list[Extension], seen: Any, warnings: list[str]) -> Report:
    # The others are pidesk's, and those built into pi, which have no file.
    ours = {COMPANION.resolve(), _PROBE.resolve()}
    own = [one for one in seen["extensions"] if (file := Path(one["path"])).exists() and file.resolve() not in ours]
    if not own and not python:
        return Report(loads=False, error=f"pi found no extension in {path.name}. Give its file or its package.")
    report = Report(
        loads=True,
        warnings=warnings,
        providers=sorted(seen["providers"]),
        tools=sorted({name for one in own for name in one["tools"]}.union(*(one.tools for one in python))),
        commands=sorted({name for one in own for name in one["commands"]}.union(*(one.commands for one in python))),
        events=sorted(
            {name for one in own for name in one["events"]} | {hook.event for one in python for hook in one.hooks}
        ),
    )
    registered = [(PART_OF_CALL[call], name) for one in own for call, all in one["registered"].items() for name in all]
    in_source = calls_in([path] if python else [Path(one["path"]) for one in own])
    evidence: dict[Evidence, set[str]] = {
        "registered": {part for part, _ in registered},
        "used at start": {used for call in seen["calls"] if (used := part_used(**call))},
        "in source": {used for call in in_source if (used := PART_OF_CALL.get(call.partition(".")[2]))},
    }
    report.calls = sorted(
        in_source
        | ({"pi.registerProvider"} if report.providers else set())
        | {f"ui.{call['method']}" for call in seen["calls"] if part_used(**call)}
        | {
            f"pi.{call}" if call.startswith("register") else call
            for one in own
            for call, names in one["registered"].items()
            if names
        }
    )
    for part in PARTS:
        if known := [how for how, parts in evidence.items() if part.name in parts]:
            names = sorted({name for of, name in registered if of == part.name and name})
            report.ui.append(UIPart(part=part.name, known=known, names=names))
    if "dialogs" in evidence["used at start"]:
        report.warnings.append("It opens a dialog while pi starts, which clients of plain RPC cannot answer.")
    report.works = where_it_works(report, python=bool(python))
    return report


def main(extension: str, pi_path: str, report_file: str) -> None:
    try:
        report = asyncio.run(load(Path(extension), pi_path))
    except BaseError as error:
        report = Report(loads=False, error=_ASIDES.split(str(error))[0])
    Path(report_file).write_text(report.model_dump_json(), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
