"""A control for each setting, and the way between a control's text and the value."""

import json
import math
from contextlib import suppress
from typing import Any

from pidesk.errors import FeatureError
from pidesk.manage import documents
from pidesk.manage.documents import Flaw, Json
from pidesk.manage.settings.merging import UNSET, value_at
from pidesk.manage.settings.schema import Schema, Setting
from pidesk.manage.settings.views import ControlKind, SettingField

COMMON = (
    "defaultProvider",
    "defaultModel",
    "defaultThinkingLevel",
    "compaction.enabled",
    "retry.enabled",
    "steeringMode",
    "followUpMode",
    "defaultProjectTrust",
)
_BOOKKEEPING = {"$schema", "deviceId", "trackingId"}
_BOOKKEEPING |= {"lastChangelogVersion", "extensionChangelogVersions", "radiusIntroShown"}


def fields(schema: Schema, data: Json, above: Json | None) -> list[SettingField]:
    """`above` is the global file's data, if `data` is a project's."""
    found = []
    for name in dict.fromkeys([*(name for name in COMMON if name in schema.settings), *schema.settings]):
        setting = schema.settings[name]
        if name in _BOOKKEEPING or setting.deprecated or (setting.global_only and above is not None):
            continue
        value, inherited = value_at(data, setting.path), value_at(above or {}, setting.path)
        default = UNSET if setting.default is None else setting.default
        kind = _kind(setting, value)
        found.append(
            SettingField(
                name=name,
                group="common" if name in COMMON else setting.heading or "other",
                help=setting.help,
                kind=kind,
                options=[_text("choice", option) for option in _options(setting)],
                fallback=_text(kind, default if inherited is UNSET else inherited),
                inherited=inherited is not UNSET,
                text=_text(kind, value),
                stored=None if value is UNSET else json.dumps(value),
            )
        )
    return found


def value_of(setting: Setting, text: str, stored: Any) -> Any:
    """What the user means by `text`, in the control that showed `stored`."""
    kind = _kind(setting, stored)
    if not (text if kind == "text" else text.strip()):
        return UNSET
    if kind == "text":
        return text
    if kind == "lines":
        return [line.strip() for line in text.split("\n") if line.strip()]
    if kind == "json":
        if isinstance(parsed := documents.parse(f'{{"":\n{text}}}'), Flaw):
            raise FeatureError("bad_setting", detail=f"{'.'.join(setting.path)}: {parsed.reason}")
        return parsed[""]
    options = {_text(kind, option): option for option in _options(setting)}
    if text.strip() not in options:
        with suppress(ValueError):
            if math.isfinite(number := float(text)):
                return int(number) if number.is_integer() else number
    return options.get(text.strip(), text)


def _constants(form: Json) -> list[Any]:
    if "const" in form:
        return [form["const"]]
    return list(form.get("enum", [True, False] if form.get("type") == "boolean" else []))


def _options(setting: Setting) -> list[Any]:
    return [option for form in setting.forms for option in _constants(form)]


def _kind(setting: Setting, value: Any) -> ControlKind:
    """A value that the usual control would show wrongly, or hide, is shown as JSON."""
    match [form for form in setting.forms if not _constants(form)]:
        case [] if value is UNSET or json.dumps(value) in map(json.dumps, _options(setting)):
            return "choice"
        case [{"type": "number" | "integer"}] if (
            value is UNSET or type(value) in (int, float) or value in _options(setting)
        ):
            return "number"
        case [{"type": "string"}] if value is UNSET or _is_line(value):
            return "text"
        case [{"type": "array", "items": {"type": "string"}}] if value is UNSET or (
            isinstance(value, list) and value and all(_is_line(item) and item == item.strip() for item in value)
        ):
            return "lines"
    return "json"


def _is_line(value: Any) -> bool:
    return isinstance(value, str) and value.splitlines() == [value]


def _text(kind: ControlKind, value: Any) -> str:
    if value is UNSET:
        return ""
    if kind == "lines" and isinstance(value, list):
        return "\n".join(map(str, value))
    if kind != "json" and isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, indent=2)
