"""Installing in two steps: a source is fetched and shown, and then exactly what was shown is put in place."""

import asyncio
import io
import os
import secrets
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from pathvalidate import sanitize_filename

from pidesk.errors import FeatureError
from pidesk.manage.home import Home
from pidesk.manage.skills import unpacking
from pidesk.manage.skills.listing import SkillScope, folder_of
from pidesk.manage.skills.placing import place
from pidesk.manage.skills.reading import SKILL_FILE, read, text_of
from pidesk.manage.skills.sources import Repository, parse, slug
from pidesk.transcript.items import View

_KEPT = 4
_TOP = "top-of-the-source"
_DOWNLOAD_SECONDS = 600
_SCOPES: tuple[SkillScope, ...] = ("user", "project")


class OfferedSkill(View):
    name: str
    """The name of its folder, once installed."""
    description: str
    usable: bool
    warnings: list[str]
    files: list[str]
    left_out: list[str]
    taken: list[SkillScope] = []  # noqa: RUF012
    """Where something has that name already."""


class SkillOffer(View):
    id: str
    source: str
    linkable: bool
    folders: dict[SkillScope, str]
    skills: list[OfferedSkill]


@dataclass(frozen=True)
class _Held:
    view: SkillOffer
    scratch: TemporaryDirectory[str]
    places: dict[str, str]
    """Each skill's folder, from the top of the source."""


class Offers:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._held: dict[str, _Held] = {}
        self._placing = asyncio.Lock()

    def source(self, typed: str, project: Path) -> Repository | Path:
        return parse(typed, project, self._home.fetcher.address("github"))

    async def fetch(self, source: Repository | Path, project: Path) -> SkillOffer:
        scratch = TemporaryDirectory(prefix="pidesk-skills-", ignore_cleanup_errors=True)
        try:
            held = await self._examine(source, project, scratch)
        except BaseException:
            await asyncio.to_thread(scratch.cleanup)
            raise
        self._held[held.view.id] = held
        if len(self._held) > _KEPT:
            await self.drop(next(iter(self._held)))
        return held.view

    def view(self, key: str) -> SkillOffer:
        """With the names that are taken now. Blocking."""
        view = self._find(key, []).view
        for skill in view.skills:
            skill.taken = [scope for scope, root in view.folders.items() if os.path.lexists(Path(root, skill.name))]
        return view

    async def text(self, key: str, name: str) -> str:
        held = self._find(key, [name])
        return await asyncio.to_thread(text_of, Path(held.scratch.name, _TOP, held.places[name], SKILL_FILE))

    async def install(
        self, key: str, names: Collection[str], scope: SkillScope, *, replacing: Collection[str], linked: bool
    ) -> None:
        async with self._placing:
            held = self._find(key, names)
            if linked and not held.view.linkable:
                raise FeatureError("bad_request", detail="linked: only a folder can be linked")
            for skill in held.view.skills:
                if skill.name in names and not skill.usable:
                    raise FeatureError("bad_file", skill.name, "\n".join(skill.warnings))
            top = Path(held.view.source) if linked else Path(held.scratch.name, _TOP)
            sources = {name: top / held.places[name] for name in names}
            await asyncio.to_thread(place, Path(held.view.folders[scope]), sources, replacing=replacing, linked=linked)
            await self.drop(key)
        await self._home.changed()

    async def drop(self, key: str) -> None:
        if held := self._held.pop(key, None):
            await asyncio.to_thread(held.scratch.cleanup)

    def _find(self, key: str, names: Collection[str]) -> _Held:
        if key not in self._held or not self._held[key].places.keys() >= {*names}:
            raise FeatureError("skill_offer_gone")
        return self._held[key]

    async def _examine(self, source: Repository | Path, project: Path, scratch: TemporaryDirectory[str]) -> _Held:
        top = Path(scratch.name, _TOP)
        if isinstance(source, Path):
            label, wanted = str(source), ""
            found = await _finished(partial(unpacking.from_folder, source, top))
        else:
            label, wanted = source.name, source.skill
            archive, below = await self._download(source)
            found = await _finished(partial(unpacking.from_archive, io.BytesIO(archive), label, below, top))
        readings = await read(self._home, [top / each.folder / SKILL_FILE for each in found])
        skills: dict[str, OfferedSkill] = {}
        places: dict[str, str] = {}
        for each, reading in zip(found, readings, strict=True):
            own = Path(label, each.folder).name
            # With no name of its own, pi calls a skill after its folder, and the top one has lost its name.
            declared = reading.skill.name if reading.skill and reading.skill.name != _TOP else own
            name = _folder_name(declared) or _folder_name(own) or "skill"
            if name in skills or (wanted and _key(wanted) not in (_key(declared), _key(own))):
                continue
            places[name] = each.folder
            skills[name] = OfferedSkill(
                name=name,
                description=reading.skill.description if reading.skill else "",
                usable=reading.skill is not None,
                warnings=reading.warnings,
                files=each.files,
                left_out=each.left_out,
            )
        if not skills:
            raise FeatureError("skill_none", f"{label}@{wanted}" if wanted else label)
        view = SkillOffer(
            id=secrets.token_hex(12),
            source=label,
            linkable=isinstance(source, Path),
            folders={scope: str(folder_of(self._home, project, scope).resolve()) for scope in _SCOPES},
            skills=[skills[name] for name in sorted(skills)],
        )
        return _Held(view, scratch, places)

    async def _download(self, source: Repository) -> tuple[bytes, str]:
        """The archive and the path in it. Unlike GitHub's API, archives have no allowance of 60 requests an hour."""
        fetcher = self._home.fetcher
        for ref, below in source.readings:
            address = f"{fetcher.address('github')}/{source.name}/archive/{quote(ref)}.zip"
            try:
                return await fetcher.data(
                    address, limit=unpacking.MOST_MEGABYTES << 20, seconds=_DOWNLOAD_SECONDS
                ), below
            except FeatureError as error:
                if error.code != "gone":
                    raise
        raise FeatureError("skill_no_repository", source.name)


async def _finished(work: Callable[[], list[unpacking.Unpacked]]) -> list[unpacking.Unpacked]:
    """A thread cannot be cancelled, and must not write on after the scratch folder was removed."""
    thread = asyncio.ensure_future(asyncio.to_thread(work))
    try:
        return await asyncio.shield(thread)
    finally:
        await asyncio.gather(thread, return_exceptions=True)


def _key(name: str) -> str:
    return slug(name) or name


def _folder_name(name: str) -> str:
    """pi skips hidden folders. In lower case, so that two names differ on every file system."""
    return sanitize_filename("-".join(name.lower().split()), replacement_text="-", max_len=100).strip(".-")
