"""Telling a link from what it leads to, so that a removal never reaches behind one."""

from pathlib import Path


def is_link(path: Path) -> bool:
    return path.resolve() != path.parent.resolve() / path.name  # also true of a Windows junction
