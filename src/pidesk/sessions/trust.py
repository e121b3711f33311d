"""Whether pi may load a project's own resources: what its files say, and what a session does about it."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pidesk import models
from pidesk.client import PiClient
from pidesk.errors import CompanionError
from pidesk.folders import agent_dir
from pidesk.sessions.part import Part
from pidesk.store.objects import object_in, read_object

_GUARDED = ("extensions", "mcp.json", "settings.json", "skills", "prompts", "themes", "SYSTEM.md", "APPEND_SYSTEM.md")
# pi asks as any extension would, so only its words tell it apart. A test holds them.
_QUESTION = "Trust project folder?\n"
_THIS_SESSION = "Trust (this session only)"


class Standing(NamedTuple):
    trusted: bool | None
    """None while it is undecided."""
    saved_for: Path | None = None
    """The folder, this one or one above it, whose saved answer applies."""


def guarded(env: Mapping[str, str], project: Path) -> list[Path]:
    """What pi loads only from a trusted project."""
    own = Path(env.get("HOME") or Path.home()).resolve()
    project = Path(os.path.realpath(project))
    skills = (folder / ".agents" / "skills" for folder in (project, *project.parents) if folder != own)
    return [path for path in (*(project / ".pi" / name for name in _GUARDED), *skills) if os.path.exists(path)]


def standing(env: Mapping[str, str], project: Path) -> Standing:
    """In pi's own order. An extension that handles `project_trust` comes before all this, and only pi can ask it."""
    env = {**os.environ, **env}
    store = agent_dir(env) / "trust.json"
    answers = object_in(store)
    saved = {os.path.normcase(path): answer for path, answer in (answers or {}).items()}
    project = Path(os.path.realpath(project))
    for folder in (project, *project.parents):
        if isinstance(answer := saved.get(os.path.normcase(folder)), bool):
            return Standing(answer, folder)
    if not guarded(env, project):
        return Standing(True)
    if answers is None and os.path.exists(store):  # Broken or half written, it may hold a refusal.
        return Standing(None)
    default = read_object(agent_dir(env) / "settings.json").get("defaultProjectTrust")
    return Standing({"always": True, "never": False}.get(str(default)))


class Trust(Part):
    """While there is no answer pi runs without the project's resources, so that no message has to wait."""

    def __init__(self) -> None:
        self._undecided = False
        self._granted = False
        self.once: tuple[Path, bool] | None = None
        """An answer for one folder that holds while this session is open, and is saved nowhere."""

    @property
    def asking(self) -> bool:
        return self._undecided and not self._granted

    def look(self, env: Mapping[str, str], cwd: Path) -> None:
        self._undecided = cwd.is_absolute() and self.answer_for(env, cwd) is None

    def allows(self, env: Mapping[str, str], cwd: Path) -> bool:
        return self.answer_for(env, cwd) is True

    def answer_for(self, env: Mapping[str, str], cwd: Path) -> bool | None:
        saved = standing(env, cwd).trusted
        return self.once[1] if saved is None and self.once and self.once[0] == cwd else saved

    def is_pis_question(self, dialog: models.Dialog) -> bool:
        return dialog.method == "select" and dialog.title.startswith(_QUESTION)

    def reply(self, dialog: models.Dialog) -> str | None:
        """No choice leaves the project untrusted and saves nothing."""
        folder, trusted = self.once or (None, False)
        asked_about = dialog.title.removeprefix(_QUESTION).rpartition("\n\n")[0]
        return _THIS_SESSION if folder and trusted and Path(asked_about).resolve() == folder.resolve() else None

    async def on_start(self, client: PiClient) -> None:
        """An extension may have answered for the user."""
        self._granted = False
        if self._undecided:
            with suppress(CompanionError):  # The pi of an older pidesk.
                self._granted = await client.ask_companion("is_project_trusted")

    def on_exit(self) -> None:
        self._granted = False
