"""Switching things on and off in the terms of pi's settings, as `pi config` reads them."""

from typing import Any

Entry = str | dict[str, Any]
KINDS = ("extensions", "skills", "prompts", "themes")


def source_in(entry: Entry) -> str:
    return entry if isinstance(entry, str) else str(entry["source"])


def filters_in(entry: Entry) -> dict[str, list[str]]:
    return {} if isinstance(entry, str) else {kind: entry[kind] for kind in KINDS if kind in entry}


def is_off(entry: Entry) -> bool:
    return filters_in(entry) == nothing()


def is_delta(entry: Entry) -> bool:
    """A project's entry that only adjusts the user's package of that name."""
    return isinstance(entry, dict) and entry.get("autoload") is False


def nothing() -> dict[str, list[str]]:
    return {kind: [] for kind in KINDS}


def with_filters(entry: Entry, filters: dict[str, list[str]]) -> Entry:
    rest = {"source": entry} if isinstance(entry, str) else {k: v for k, v in entry.items() if k not in KINDS}
    return rest | filters if filters or len(rest) > 1 else source_in(entry)


def with_path(patterns: list[str], path: str, on: bool) -> list[str]:
    return [*without_path(patterns, path), f"+{path}" if on else f"-{path}"]


def without_path(patterns: list[str], path: str) -> list[str]:
    return [one for one in patterns if not (one.startswith(("+", "-")) and one[1:].removeprefix("./") == path)]


def with_extension(entry: Entry, path: str, on: bool) -> Entry:
    filters = filters_in(entry)
    patterns = filters.pop("extensions", None)
    if patterns == [] and not is_delta(entry):
        # An empty list means none, but a list of nothing but exceptions means all the others.
        patterns = ["!**"]
    patterns = with_path(patterns or [], path, on)
    if patterns != [f"+{path}"] or is_delta(entry):
        filters["extensions"] = patterns
    return with_filters(entry, filters)
