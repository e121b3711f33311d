"""The calls of pi's API that an extension's source plainly makes. It is read as text: a hint, and no proof."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

_SUFFIXES = (".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".tsx")
_COMMENT = re.compile(r"^[ \t]*(?://|/?\*|#).*", re.M)
_CALL = re.compile(
    r"(?:\b(ui|pi|ctx)[?!]?\.(\w+)|\.(register\w+|sendMessage|sendUserMessage))(?:\?\.)?(?:<[^()]{0,200}>)?\("
)
_PYTHON_CALL = re.compile(r"\b(?:ctx|context)(?:\.ui)?\.(select|confirm|input|editor|notify|set_status)\(")
_IMPORT = re.compile(r"""\b(?:from|import|require)\s*\(?\s*["'](\.\.?/[^"'\n\0]{0,200})["']""")


def calls_in(entries: Iterable[Path]) -> set[str]:
    """As `ui.NAME`, `pi.NAME` and `ctx.NAME`: in these files, and in all that they import by a relative path."""
    calls: set[str] = set()
    waiting = [file for entry in entries for file in (_files_of(entry) if entry.is_dir() else [entry])]
    seen = set(waiting)
    while waiting:
        path = waiting.pop()
        text = _COMMENT.sub("", path.read_text("utf-8", "replace"))
        if path.suffix == ".py":
            calls |= {"ui." + name.replace("set_status", "setStatus") for name in _PYTHON_CALL.findall(text)}
            continue
        calls |= {f"{owner or 'pi'}.{name or own}" for owner, name, own in _CALL.findall(text)}
        imported = {file for name in _IMPORT.findall(text) for file in _files_of(path.parent / name)} - seen
        seen |= imported
        waiting += imported
    return calls


def _files_of(module: Path) -> Iterator[Path]:
    """TypeScript names `a.ts` as `a.js`, as `a`, or by its folder."""
    stem = module.with_suffix("") if module.suffix in _SUFFIXES else module
    candidates = (Path(f"{base}{suffix}") for base in (stem, module / "index") for suffix in _SUFFIXES)
    return (path.resolve() for path in candidates if path.is_file())
