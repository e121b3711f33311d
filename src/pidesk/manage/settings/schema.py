"""The settings that the installed pi knows, from the schema and the manual in its package. Blocking."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from pidesk.manage import documents
from pidesk.manage.documents import Json
from pidesk.workspace.files.disk import stamp_of

_GLOBAL_ONLY = re.compile(r"global (setting )?only|only be set in agent-directory", re.IGNORECASE)
_ROW = re.compile(r"\| `([\w.]+)` \|.* \| (.*) \| (.*) \|")


@dataclass(frozen=True)
class Setting:
    path: tuple[str, ...]
    forms: list[Json]
    """The schema of each form that its value may take."""
    default: Any
    heading: str
    help: str
    global_only: bool
    deprecated: bool


@dataclass(frozen=True)
class Schema:
    source: Json
    """Empty for a pi that ships none."""
    settings: dict[str, Setting]
    """By dotted name, in the manual's order."""


def load(package: Path) -> Schema:
    path = package / "schemas" / "settings.schema.json"
    return _load(path, package / "docs" / "settings.md", stamp_of(path))


@lru_cache(maxsize=2)
def _load(path: Path, manual: Path, _stamp: str) -> Schema:
    source = documents.read(path).data
    rows = dict(_rows(manual.read_text("utf-8") if manual.is_file() else ""))
    settings = {}
    for keys, node in _leaves(source, source, ()):
        heading, default, words = rows.get(name := ".".join(keys), ("", None, ""))
        described = node.get("description", "")
        forms = [_resolved(source, form) for form in node.get("anyOf", [node])]
        settings[name] = Setting(
            path=keys,
            forms=[form for form in forms if not form.get("deprecated")],
            default=node.get("default", default),
            heading=heading or rows.get(keys[0], ("",))[0],
            help=words or described,
            global_only=bool(_GLOBAL_ONLY.search(described + words)),
            deprecated=bool(node.get("deprecated")),
        )
    order = {name: place for place, name in enumerate(rows)}
    names = sorted(settings, key=lambda name: order.get(name, order.get(name.partition(".")[0], len(order))))
    return Schema(source, {name: settings[name] for name in names})


def _resolved(source: Json, node: Json) -> Json:
    return {**source.get("$defs", {}).get(node.get("$ref", "").removeprefix("#/$defs/"), {}), **node}


def _leaves(source: Json, parent: Json, above: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Json]]:
    for key, child in parent.get("properties", {}).items():
        if "properties" in (node := _resolved(source, child)):
            inherited = {"description": node.get("description", "")}
            yield from ((keys, inherited | leaf) for keys, leaf in _leaves(source, node, (*above, key)))
        else:
            yield (*above, key), node


def _rows(manual: str) -> Iterator[tuple[str, tuple[str, Any, str]]]:
    """The schema groups nothing, and leaves half of the settings unexplained."""
    heading = ""
    for line in manual.splitlines():
        if line.startswith("## "):
            heading = line[3:].strip()
        elif row := _ROW.fullmatch(line.strip()):
            plain = re.sub(r"\s*See \[.*|[`\\]|\*\*|\]\([^)]*\)|\[(?=[^]]*\]\()", "", row[3])
            literal = re.fullmatch(r'`(\d+|true|false|"[\w-]*")`', row[2])
            yield row[1], (heading, json.loads(literal[1]) if literal else None, plain)
