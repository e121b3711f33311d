"""Searching skills.sh. It wants two characters or more, and gives one list with no paging and no descriptions."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel, ValidationError

from pidesk.errors import FeatureError
from pidesk.manage.home import Home
from pidesk.manage.skills.offers import Offers
from pidesk.manage.skills.reading import SKILL_FILE
from pidesk.manage.skills.sources import REPOSITORY, Repository, slug
from pidesk.transcript.items import View

_MOST = 100


class _Hit(BaseModel):
    name: str
    source: str = ""
    installs: int | None = None


class _Hits(BaseModel):
    skills: list[Any]


class _File(BaseModel):
    path: str
    contents: str


class _Snapshot(BaseModel):
    files: list[_File]


class StoreSkill(View):
    name: str
    source: str
    installs: int
    install_from: str
    """What to install it from. Empty if it is not on GitHub."""


async def search(home: Home, words: str) -> list[StoreSkill]:
    """Most installed first."""
    if len(words := words.strip()) < 2:
        return []
    address = f"{home.fetcher.address('skills')}/api/search"
    answer = await home.fetcher.json(address, _Hits, params={"q": words, "limit": _MOST})
    found: dict[tuple[str, str], StoreSkill] = {}
    for raw in answer.skills:
        with suppress(ValidationError):  # One odd entry does not spoil the rest.
            hit = _Hit.model_validate(raw)
            on_github = re.fullmatch(REPOSITORY, hit.source, re.ASCII)
            install_from = f"{hit.source}@{slug(hit.name) or hit.name}" if on_github else ""
            skill = StoreSkill(name=hit.name, source=hit.source, installs=hit.installs or 0, install_from=install_from)
            found.setdefault((hit.source, hit.name), skill)
    return sorted(found.values(), key=lambda skill: -skill.installs)


async def text(home: Home, install_from: str, project: Path) -> str:
    """A skill's SKILL.md: the store's copy, or GitHub's where the store has none."""
    offers = home.part(Offers)
    source = offers.source(install_from, project)
    if not isinstance(source, Repository) or not source.skill:
        raise FeatureError("skill_source", install_from)
    address = f"{home.fetcher.address('skills')}/api/download/{source.name}/{quote(slug(source.skill))}"
    try:
        for file in (await home.fetcher.json(address, _Snapshot)).files:
            if file.path == SKILL_FILE:
                return file.contents
    except FeatureError as error:
        if error.code not in ("gone", "too_large"):
            raise
    offer = await offers.fetch(source, project)
    try:
        return await offers.text(offer.id, offer.skills[0].name)
    finally:
        await offers.drop(offer.id)
