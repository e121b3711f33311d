"""What extensions register, and why one fails: pi loads them in a process that ends with the answer."""

import asyncio
from pathlib import Path

from pidesk.errors import FeatureError
from pidesk.manage.home import Home
from pidesk.manage.packages.views import Registrations

# pi exports no list of its built-in extensions, and the code of only some.
BUILTINS = {
    "codemode": "createCodemodeExtension",
    "llama.cpp": None,
    "mcp": "createMcpExtension",
    "tool-search": "createToolSearchExtension",
}
_SECONDS = 45


async def registrations(home: Home, cwd: Path, paths: list[str]) -> list[Registrations]:
    withheld = {f"builtin:{name}" for name, make in BUILTINS.items() if not make}
    return await _sifted(home, cwd, [path for path in paths if path not in withheld])


async def _sifted(home: Home, cwd: Path, paths: list[str]) -> list[Registrations]:
    """One that hangs or ends the process takes all answers with it, so halve until it stands alone."""
    if not paths:
        return []
    try:
        async with asyncio.timeout(_SECONDS):
            return await _loaded(home, cwd, paths)
    except TimeoutError:
        reason = f"It did not finish loading in {_SECONDS} s."
    except FeatureError as error:
        reason = error.detail
    if len(paths) == 1:
        return [Registrations(path=paths[0], errors=[reason])]
    half = len(paths) // 2
    return await _sifted(home, cwd, paths[:half]) + await _sifted(home, cwd, paths[half:])


async def _loaded(home: Home, cwd: Path, paths: list[str]) -> list[Registrations]:
    factories = [{"name": name, "make": make} for name, make in BUILTINS.items() if make]
    answer = await home.steward.call("packages.load", fresh=True, cwd=str(cwd), paths=paths, factories=factories)
    found = {one["path"]: Registrations(**one) for one in answer["extensions"]}
    for one in answer["errors"]:
        found.setdefault(one["path"], Registrations(path=one["path"])).errors.append(one["error"])
    for one in answer.get("warnings", []):
        found.setdefault(one["path"], Registrations(path=one["path"])).warnings.append(one["warning"])
    return list(found.values())
