"""Edits of single settings, which go into a file that others write too."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pidesk.errors import FeatureError
from pidesk.manage.documents import Json
from pidesk.manage.json_text import same

UNSET: Any = object()


class Edit(NamedTuple):
    path: tuple[str, ...]
    before: Any
    after: Any


def value_at(data: Any, path: Sequence[str]) -> Any:
    for key in path:
        data = data.get(key, UNSET) if isinstance(data, dict) else UNSET
    return data


def edits_between(before: Any, after: Any, path: tuple[str, ...] = ()) -> Iterator[Edit]:
    sides: list[Any] = [{} if side is UNSET else side for side in (before, after)]
    if all(isinstance(side, dict) for side in sides) and any(sides):
        for key in sides[0] | sides[1]:
            yield from edits_between(sides[0].get(key, UNSET), sides[1].get(key, UNSET), (*path, key))
    elif not same(before, after):
        yield Edit(path, before, after)


def apply(data: Json, edits: Sequence[Edit]) -> None:
    """All of them, or none if somebody else gave one of these settings a third value."""
    clashes = {
        ".".join(edit.path): "-" if now is UNSET else json.dumps(now, ensure_ascii=False)
        for edit in edits
        if not same(now := value_at(data, edit.path), edit.before) and not same(now, edit.after)
    }
    if clashes:
        detail = "\n".join(f"{name}: {now}" for name, now in clashes.items())
        raise FeatureError("changed_meanwhile", ", ".join(clashes), detail)
    for edit in edits:
        _put(data, edit.path, edit.after)


def _put(data: Json, path: Sequence[str], value: Any) -> None:
    key, *below = path
    if below:
        if not isinstance(inner := data.get(key, {}), dict):
            raise FeatureError("bad_setting", detail=f"{key}: it holds no object. Correct it as JSON first.")
        _put(inner, below, value)
        value = inner or UNSET
    if value is UNSET:
        data.pop(key, None)
    else:
        data[key] = value
