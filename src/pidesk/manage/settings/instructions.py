"""The Markdown files that pi reads in one scope: context files, system prompts and prompt templates. Blocking."""

import os
from pathlib import Path

from pidesk.errors import FeatureError
from pidesk.manage.settings.files import folder_of
from pidesk.manage.settings.views import InstructionFile, SettingsScope
from pidesk.workspace.files import arranging, disk

_CONTEXT_NAMES = ("AGENTS.override.md", "AGENTS.md", "AGENTS.MD", "CLAUDE.md", "CLAUDE.MD")
"""pi reads the first of these that a folder has."""


def listing(scope: SettingsScope, agent_dir: Path, project: Path) -> list[InstructionFile]:
    """With those that are missing and can be made."""
    folder = folder_of(scope, agent_dir, project)
    root, parents = (agent_dir, ()) if scope == "global" else (project, project.parents)
    found = [
        ("context", _context_file(root) or root / "AGENTS.md"),
        *(("parent", path) for parent in parents if (path := _context_file(parent))),
        ("append", folder / "APPEND_SYSTEM.md"),
        ("system", folder / "SYSTEM.md"),
        *(("template", path) for path in sorted(folder.glob("prompts/*.md")) if os.path.isfile(path)),
    ]
    return [
        InstructionFile.model_validate(
            {
                "kind": kind,
                "name": disk.printable(f"/{path.stem}" if kind == "template" else path.name),
                "path": disk.printable(path),
                "exists": os.path.isfile(path),
            }
        )
        for kind, path in found
    ]


def create(scope: SettingsScope, agent_dir: Path, project: Path, kind: str, name: str) -> Path:
    """An empty file. Only a template takes a name."""
    if kind == "template":
        command = name.strip().removeprefix("/").removesuffix(".md")
        if len(command.split()) != 1 or command.startswith("."):
            raise FeatureError("bad_file", ascii(name), "A command's name is one word, such as review.")
        path = arranging.child(folder_of(scope, agent_dir, project) / "prompts", f"{command}.md")
    else:
        path = next(Path(file.path) for file in listing(scope, agent_dir, project) if file.kind == kind)
    with disk.refusing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    return arranging.create(path.parent, path.name, folder=False)


def _context_file(folder: Path) -> Path | None:
    return next((folder / name for name in _CONTEXT_NAMES if os.path.isfile(folder / name)), None)
