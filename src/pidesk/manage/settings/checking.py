"""What is wrong with a settings text, by pi's schema, and what pi would pass over."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from typing import TYPE_CHECKING

from pidesk.manage import documents, json_text
from pidesk.manage.documents import Flaw, Json
from pidesk.manage.settings.schema import Schema
from pidesk.manage.settings.views import SettingsRemark, SettingsScope

if TYPE_CHECKING:
    from jsonschema import ValidationError

_MOST_REMARKS = 50
Keys = tuple[str | int, ...]


def faults(schema: Schema, data: Json) -> list[tuple[Keys, str]]:
    from jsonschema import Draft202012Validator  # Slow to import, and not needed to show the form.

    return [(tuple(e.absolute_path), _words(e)) for e in Draft202012Validator(schema.source).iter_errors(data)]


def name_of(keys: Keys) -> str:
    return ".".join(map(str, keys))


def remarks(schema: Schema, scope: SettingsScope, text: str, base: str) -> list[SettingsRemark]:
    """A fault that `base` has too does not block, or one odd value would freeze the whole file."""
    if isinstance(data := documents.parse(text), Flaw):
        return [SettingsRemark(code="syntax", detail=data.reason, line=data.line, blocks=True)]
    old = set() if isinstance(before := documents.parse(base), Flaw) else set(faults(schema, before))
    found = [
        (keys, SettingsRemark(code="invalid", detail=words, blocks=(keys, words) not in old))
        for keys, words in faults(schema, data)
    ]
    found.sort(key=lambda pair: not pair[1].blocks)
    found += islice(_idle(schema, scope, data, ()), _MOST_REMARKS) if schema.settings else []
    for keys, remark in found[:_MOST_REMARKS]:
        remark.name, remark.line = name_of(keys), json_text.line_of(text, list(keys))
    return [remark for _, remark in found[:_MOST_REMARKS]]


def _idle(schema: Schema, scope: SettingsScope, data: Json, above: Keys) -> Iterator[tuple[Keys, SettingsRemark]]:
    depth = len(above)
    known = {setting.path[depth] for setting in schema.settings.values() if setting.path[:depth] == above}
    for key, value in data.items():
        keys = (*above, key)
        if key not in known:
            yield keys, SettingsRemark(code="unknown", detail="".join(get_close_matches(key, known, 1, 0.8)))
        elif not (setting := schema.settings.get(name_of(keys))):
            yield from _idle(schema, scope, value if isinstance(value, dict) else {}, keys)
        elif setting.deprecated:
            yield keys, SettingsRemark(code="deprecated", detail=setting.help)
        elif setting.global_only and scope == "project":
            yield keys, SettingsRemark(code="global_only")


def _words(error: "ValidationError") -> str:
    """The library's own words spell values as Python does, and name no alternatives."""
    if error.validator not in ("anyOf", "enum", "type") or not isinstance(node := error.schema, dict):
        return error.message
    if inner := next((e for e in error.context or () if e.validator not in ("type", "const")), None):
        return inner.message
    takes = [
        each
        for form in node.get("anyOf", [node])
        for each in list(map(json.dumps, [form["const"]] if "const" in form else form.get("enum", [])))
        or [str(form.get("type", "…"))]
    ]
    return f"expected {' | '.join(takes)}, found {json.dumps(error.instance, ensure_ascii=False)[:80]}"
