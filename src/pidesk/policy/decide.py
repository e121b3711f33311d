"""From a tool call and a mode to a verdict."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from pidesk.policy import powershell
from pidesk.policy.globs import candidates
from pidesk.policy.notes import Note
from pidesk.policy.places import Places
from pidesk.policy.tool_paths import resolve_tool_path, spellings
from pidesk.policy.verdict import Finding, Mode, Risk, Verdict

READERS = ("read", "grep", "find", "ls")
WRITERS = ("write", "edit")
SENDER = "peer_send"
# These only call other tools, and each of those calls is judged by itself.
DISPATCHERS = ("codemode", "tool_search")


def judge(
    tool: str,
    arguments: Mapping[str, Any],
    *,
    mode: Mode,
    project: Path,
    cwd: Path | None = None,
    annotations: Mapping[str, Any] | None = None,
    allowed: Collection[str] = (),
    env: Mapping[str, str] = os.environ,
    protected: Collection[Path] = (),
) -> Verdict:
    """Whether the call may run. Runs nothing, and answers whatever the arguments are.

    `cwd` is where the call runs, if not in the project. `allowed` holds earlier `Verdict.kind`s.
    `protected` names further files and folders that hold credentials or configuration.
    """
    if mode == "auto":
        return Verdict("allow")
    try:
        notes = _notes(tool, arguments, Places(project, env, protected), cwd or project, annotations or {})
    except RecursionError:
        notes = [Note(Finding("unresolved", "it is nested too deeply"))]
    except (ValueError, LookupError, OSError) as error:
        notes = [Note(Finding("unresolved", str(error)))]
    if mode == "risky":
        notes = [note for note in notes if note.finding.risk != "not_read_only"]
    if mode != "read-only":
        notes = [note for note in notes if note.kind is None or note.kind not in allowed]
    if not notes:
        return Verdict("allow")
    findings = tuple(dict.fromkeys(note.finding for note in notes))
    findings = tuple(finding for finding in findings if finding.risk != "not_read_only") or findings
    if mode == "read-only":
        return Verdict("deny", findings)
    kinds = {note.kind for note in notes}
    return Verdict("ask", findings, kinds.pop() if len(kinds) == 1 else None)


def _notes(tool: str, arguments: object, places: Places, cwd: Path, hints: Mapping[str, Any]) -> list[Note]:
    if not isinstance(arguments, Mapping):
        raise ValueError("the arguments are not an object")
    if tool in ("bash", "powershell"):
        command = arguments.get("command")
        if not isinstance(command, str):
            raise ValueError("the command is not text")
        if tool == "powershell":
            return _powershell_notes(command, places, cwd)
        from pidesk.policy.shell import shell_notes  # loads tree-sitter

        return shell_notes(command, places, cwd)
    if tool in READERS or tool in WRITERS:
        return _file_notes(tool, arguments, places, cwd)
    if tool == SENDER:
        if not isinstance(to := arguments.get("to"), str):
            raise ValueError("the recipient is not text")
        return [Note(Finding("sends_message", to), f"tool {tool} to {to}")]
    # A prefix keeps a tool from sharing its kind with a program of the same name.
    if hints.get("destructiveHint") is True:
        return [Note(Finding("destructive_tool", tool), f"tool {tool} (destructive)")]
    if hints.get("readOnlyHint") is True or tool in DISPATCHERS:
        return []
    return [Note(Finding("not_read_only", tool), f"tool {tool}")]


def _powershell_notes(command: str, places: Places, cwd: Path) -> list[Note]:
    if not powershell.plainly_reads(command):
        return [Note(Finding("unresolved", "PowerShell that is not plainly read-only", (0, len(command))))]
    return [
        Note(Finding("reads_credentials", word))
        for word in powershell.paths(command)
        if any(map(places.reading, candidates(str(resolve_tool_path(word, cwd, places.env)))))
    ]


def _file_notes(tool: str, arguments: Mapping[str, Any], places: Places, cwd: Path) -> list[Note]:
    path = arguments.get("path")
    if path is None and tool in ("grep", "find", "ls"):
        path = "."
    if not isinstance(path, str) or "\0" in path:
        raise ValueError("the path is not a file name")
    risks: list[Risk | None] = []
    for file in sorted(spellings(path, cwd, places.env)):
        if tool in WRITERS:
            risks.append(places.writing(file))
        elif tool in ("read", "grep"):
            risks.append(places.reading(file, deep=tool == "grep"))
    if tool == "grep" and isinstance(glob := arguments.get("glob"), str):
        risks.append(places.reading(os.path.join(cwd, glob.replace("*", ""))))
    notes = [Note(Finding(risk, path)) for risk in risks if risk]
    if tool in WRITERS:
        notes.append(Note(Finding("not_read_only", tool), f"tool {tool}"))
    return notes
