"""The skills that pi finds for a folder, and removing one."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import ConfigDict

from pidesk.errors import BaseError, FeatureError
from pidesk.manage.home import Home
from pidesk.manage.links import is_link
from pidesk.manage.packages.survey import Metadata, Resource
from pidesk.manage.skills.reading import SKILL_FILE, Reading, read, text_of
from pidesk.sessions.agent import data_of
from pidesk.sessions.live import LiveSession
from pidesk.sessions.trust import Trust
from pidesk.transcript.items import View
from pidesk.workspace.files.arranging import trash
from pidesk.workspace.files.disk import refusing

SkillScope = Literal["user", "project"]
SkillState = Literal["loaded", "off", "untrusted", "shadowed", "broken"]
_REMEMBERED_FOLDERS = 20


class SkillRemoval(View):
    model_config = ConfigDict(defer_build=False)  # It comes back as a request's body.

    path: str
    link_to: str = ""
    """If set, `path` is a link, and only the link goes."""


class SkillView(View):
    name: str
    path: str
    scope: SkillScope
    description: str = ""
    state: SkillState = "loaded"
    package: str = ""
    by_command_only: bool = False
    shadowed_by: str = ""
    warnings: list[str] = []  # noqa: RUF012
    removal: SkillRemoval | None = None
    """None for what a package, a setting or an extension brings."""


class SkillList(View):
    project: str
    skills: list[SkillView]


def folder_of(home: Home, project: Path, scope: SkillScope) -> Path:
    """Where a new skill goes."""
    return (home.agent_dir if scope == "user" else project / ".pi") / "skills"


def removal_of(root: Path, file: Path) -> SkillRemoval:
    """The first link on the way down from `root`, since what lies behind it is not ours. Else the skill itself.

    A `root` that is a link comes last: all skills go with it, while a link inside it can go alone.
    """
    step = root
    for part in file.relative_to(root).parts[:-1]:
        step /= part
        if is_link(step):
            return SkillRemoval(path=str(step), link_to=str(step.resolve()))
    own = file.parent if file.name == SKILL_FILE and file.parent != root else file
    link = next(filter(is_link, (own, root)), None)
    return SkillRemoval(path=str(link), link_to=str(link.resolve())) if link else SkillRemoval(path=str(own))


def _views(found: Iterable[tuple[Resource, Reading]], *, trusted: bool) -> list[SkillView]:
    views: list[SkillView] = []
    winners: dict[str, str] = {}
    for place, reading in found:
        skill, origin, file = reading.skill, place.metadata, Path(place.path)
        if not skill and not reading.warnings:  # some other Markdown file
            continue
        name = skill.name if skill else file.parent.name
        state: SkillState = "loaded"
        if not skill:
            state = "broken"
        elif not place.enabled:
            state = "off"
        elif origin.scope == "project" and not trusted:
            state = "untrusted"
        elif winners.setdefault(name, place.path) != place.path:
            state = "shadowed"
        root = Path(origin.base_dir, "skills") if origin.base_dir and origin.source == "auto" else None
        view = SkillView(
            name=name,
            path=place.path,
            scope=origin.scope,
            description=skill.description if skill else "",
            state=state,
            package=origin.source if origin.origin == "package" else "",
            by_command_only=bool(skill and skill.disable_model_invocation),
            shadowed_by=winners[name] if state == "shadowed" else "",
            warnings=reading.warnings,
            removal=removal_of(root, file) if root and file.is_relative_to(root) else None,
        )
        views.append(view)
    return sorted(views, key=lambda view: view.name.casefold())


async def _from_extensions(session: LiveSession) -> list[Resource]:
    commands = []
    with suppress(BaseError):  # Its pi may end at any moment.
        commands = data_of(await session.agent.client.get_commands()).commands if session.agent else []
    return [
        Resource(path=at.path, enabled=True, metadata=Metadata(source=at.source, scope="user", origin="package"))
        for command in commands
        if command.source == "skill" and (at := command.source_info).source.startswith("extension:")
    ]


class Skills:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._last: dict[Path, SkillList] = {}

    def glance(self, project: Path) -> SkillList:
        """Without waiting for pi: its last answer, or else the names in the usual folders. Blocking."""
        if last := self._last.get(project):
            return last
        roots: dict[Path, SkillScope] = {
            folder_of(self._home, project, "project"): "project",
            project / ".agents" / "skills": "project",
            folder_of(self._home, project, "user"): "user",
            Path(self._home.env.get("HOME") or Path.home(), ".agents", "skills"): "user",
        }
        views = {
            file.resolve(): SkillView(name=file.parent.name, path=str(file), scope=scope)
            for root, scope in roots.items()
            for file in root.glob(f"[!.]*/{SKILL_FILE}")
        }
        return SkillList(project=str(project), skills=sorted(views.values(), key=lambda view: view.name.casefold()))

    async def survey(self, project: Path, session: LiveSession | None = None) -> SkillList:
        """Only a running pi knows the skills that its extensions add, so those come from `session`."""
        trusted = (session.conversation.trust if session else Trust()).allows(self._home.env, project)
        places = await self._locate(project, trusted=trusted, bare=False)
        if not trusted:
            # Its settings stay unread: they can name a program that pi runs to find packages.
            places += [
                place
                for place in await self._locate(project, trusted=True, bare=True)
                if place.metadata.scope == "project"
            ]
        places += await _from_extensions(session) if session else []
        readings = await read(self._home, [Path(place.path) for place in places])
        views = await asyncio.to_thread(_views, zip(places, readings, strict=True), trusted=trusted)
        self._last.pop(project, None)
        self._last[project] = listed = SkillList(project=str(project), skills=views)
        if len(self._last) > _REMEMBERED_FOLDERS:
            del self._last[next(iter(self._last))]
        return listed

    async def text(self, project: Path, path: str) -> str:
        known = await asyncio.to_thread(self.glance, project)
        if not any(skill.path == path for skill in known.skills):
            raise FeatureError("gone")
        return await asyncio.to_thread(text_of, Path(path))

    async def remove(self, project: Path, removal: SkillRemoval, session: LiveSession | None = None) -> None:
        """Only what the user was asked about: a link that has become a folder meanwhile stays."""
        if not any(skill.removal == removal for skill in (await self.survey(project, session)).skills):
            raise FeatureError("changed_meanwhile", removal.path)
        path = Path(removal.path)
        with refusing(path):
            await asyncio.to_thread(path.unlink if removal.link_to else lambda: trash(path))
        await self._home.changed()

    async def _locate(self, project: Path, *, trusted: bool, bare: bool) -> list[Resource]:
        found = await self._home.steward.call("skills.locate", cwd=str(project), trusted=trusted, bare=bare)
        return [Resource.model_validate(each) for each in found]
