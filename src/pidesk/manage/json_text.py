"""JSON as pi reads it, and the smallest edit of a text that gives it other data. Texts have LF endings and no BOM."""

import json
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from pidesk.models.crowding import parse_counted

_STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
_COMMENT = re.compile(rf"{_STRING}|(//.*)")
_TRAILING_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*[}}\]])")
_NO_NUMBER = re.compile(rf"{_STRING}|(NaN|Infinity)")
_CONTENT = re.compile(r"[^\s,:]")
_decode_at = json.JSONDecoder().raw_decode


def parse(text: str, *, comments: bool = False) -> dict[str, Any]:
    """`comments` allows `//` and trailing commas. Raises JSONDecodeError."""
    strict = _blank(_TRAILING_COMMA, _blank(_COMMENT, text)) if comments else text
    if not strict.strip():
        return {}
    try:
        data = parse_counted(strict)
        json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        if strict.startswith(("//", "/*"), error.pos):
            raise json.JSONDecodeError("pi allows no such comment in this file", text, error.pos) from error
        if comma := next((m for m in _TRAILING_COMMA.finditer(strict) if m[1] and m.start() <= error.pos), None):
            raise json.JSONDecodeError("pi allows no comma after the last entry", text, comma.start()) from error
        raise
    except UnicodeEncodeError as error:
        escape = f"\\u{ord(error.object[error.start]):x}"
        raise json.JSONDecodeError("This is half of a character", text, max(text.lower().find(escape), 0)) from error
    except (RecursionError, ValueError) as error:
        raise json.JSONDecodeError("It is nested too deeply, or a number is too long", text, 0) from error
    for match in _NO_NUMBER.finditer(strict):  # Python reads these, and pi does not.
        if match[1]:
            raise json.JSONDecodeError(f"JSON has no {match[1]}", text, match.start())
    if not isinstance(data, dict):
        raise json.JSONDecodeError("Expecting an object, which starts with {", text, _next(strict, 0))
    return data


def same(one: Any, other: Any) -> bool:
    """Unlike `==`, it tells true from 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(value, other[key]) for key, value in one.items())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def rewrite(text: str, data: dict[str, Any]) -> str:
    """`text`, which must parse, holding `data`. Order and layout stay, and comments outside what is removed."""
    source = _Source(text)
    if not source.bare.strip():
        return (text.rstrip() + "\n" + source.render(data, "") + "\n").lstrip()
    start = _next(source.strict, 0)
    old, end = _decode_at(source.strict, start)
    return text[:start] + source.rewrite(_Member("", start, start, end, old), data) + text[end:]


def line_of(text: str, path: list[str | int]) -> int:
    """Where the value at `path` is, in a text that parses."""
    source = _Source(text)
    start = _next(source.strict, 0)
    for key in path:
        start = {member.key: member.value_start for member in source.members(start)}[key]
    return text.count("\n", 0, start) + 1


def _blank(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: " " * len(match[0]) if match[1] else match[0], text)


def _next(strict: str, position: int) -> int:
    return match.start() if (match := _CONTENT.search(strict, position)) else len(strict)


class _Member(NamedTuple):
    key: str | int
    start: int
    value_start: int
    end: int
    value: Any


_Step = tuple[_Member | None, str | int | None, Any]
"""An old member, and the key and value that take its place. No member is an insertion, and no key a removal."""


class _Source:
    """`bare` is the text without comments, and `strict` without trailing commas too. Offsets are the same in all."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.bare = _blank(_COMMENT, text)
        self.strict = _blank(_TRAILING_COMMA, self.bare)
        self.unit = match[1] if (match := re.search(r'^([ \t]+)"', self.bare, re.MULTILINE)) else "  "

    def render(self, value: Any, indent: str | None) -> str:
        layout = None if indent is None else self.unit
        return json.dumps(value, indent=layout, ensure_ascii=False, allow_nan=False).replace("\n", f"\n{indent}")

    def members(self, opening: int) -> list[_Member]:
        found: list[_Member] = []
        end = opening + 1
        while self.strict[start := _next(self.strict, end)] not in "}]":
            key, end = _decode_at(self.strict, start) if self.strict[opening] == "{" else (len(found), start)
            value, end = _decode_at(self.strict, value_start := _next(self.strict, end))
            found.append(_Member(key, start, value_start, end, value))
        return found

    def rewrite(self, old: _Member, new: Any) -> str:
        written = self.text[old.value_start : old.end]
        if same(old.value, new):
            return written
        alike = isinstance(new, dict | list) and type(new) is type(old.value)
        if not alike or not ((old.value and new) or "//" in written):
            return self.render(new, self._indent_at(old.start))
        members = self.members(old.value_start)
        starts = [old.value_start + 1, *(member.end for member in members)]
        gaps = map(self._gap, starts, [*(member.start for member in members), old.end - 1])
        indent = self._indent_at(members[-1].start) if members else self._indent_at(old.start) + self.unit
        parts, gap = [], next(gaps)
        for member, key, value in _object_steps(members, new) if isinstance(new, dict) else _array_steps(members, new):
            if member is None:
                name = f"{self.render(key, None)}: " if isinstance(key, str) else ""
                remark, newline, rest = gap.partition("\n")
                if newline:
                    parts.append(f"{remark}\n{indent}{name}{self.render(value, indent)}")
                    gap = newline + rest
                else:
                    parts.append(f"{' ' if parts else gap}{name}{self.render(value, None)}")
            elif key is None:
                gap = _joined(gap, next(gaps))
            else:
                parts.append(gap + self.text[member.start : member.value_start] + self.rewrite(member, value))
                gap = next(gaps)
        trailing = "," if parts and "," in self.bare[starts[-1] : old.end] else ""
        return written[0] + ",".join(parts) + trailing + gap + written[-1]

    def _gap(self, start: int, end: int) -> str:
        """What stands between two members, without the comma."""
        comma = self.bare.find(",", start, end)
        return self.text[start:end] if comma < 0 else self.text[start:comma] + self.text[comma + 1 : end]

    def _indent_at(self, position: int) -> str:
        line = self.text[self.text.rfind("\n", 0, position) + 1 : position]
        return line[: len(line) - len(line.lstrip())]


def _joined(before: str, after: str) -> str:
    """One gap for the two around a member that is removed."""
    if after.lstrip(" \t").startswith("\n"):
        return before.rstrip() + after
    return before + after.lstrip(" \t") if "\n" in before + after else min(before, after, key=len)


def _object_steps(members: list[_Member], new: dict[str, Any]) -> Iterator[_Step]:
    counting = {member.key: member for member in members}  # Of a key that is there twice, the last.
    for member in members:
        if member.key not in new:
            yield member, None, None
        else:
            yield member, member.key, new[str(member.key)] if counting[member.key] is member else member.value
    yield from ((None, key, value) for key, value in new.items() if key not in counting)


def _array_steps(members: list[_Member], new: list[Any]) -> Iterator[_Step]:
    before, after = ([json.dumps(x, sort_keys=True) for x in side] for side in ([m.value for m in members], new))
    for _, old_from, old_to, new_from, new_to in SequenceMatcher(None, before, after).get_opcodes():
        gone, come = members[old_from:old_to], new[new_from:new_to]
        yield from ((member, 0, value) for member, value in zip(gone, come, strict=False))
        yield from ((member, None, None) for member in gone[len(come) :])
        yield from ((None, 0, value) for value in come[len(gone) :])
