"""Checks of Node, pi, its extensions and its credentials."""

import asyncio
import json
import os
import re
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec

from pidesk import folders
from pidesk.client.client import PiClient
from pidesk.errors import BaseError, CompanionError, PiExitedError, PiUnavailableError
from pidesk.runtime import TESTED_PI, find_pi
from pidesk.runtime.locate import find_copy
from pidesk.runtime.node import OLDEST_NODE, find_node
from pidesk.runtime.programs import ask, version_key
from pidesk.service.doctor.finding import Finding

_START_SECONDS = 30
_BROKEN = re.compile(r'(?:Failed to load|Uncaught error in) extension "(.+?)":\s*(.*)')
_LOGIN = "Send /login on the page, or set your provider's API key. `pidesk --demo` needs none."


def check() -> Iterator[Finding]:
    try:
        copy = find_copy(None)
    except PiUnavailableError as error:
        yield _node()
        yield Finding("FAIL", "pi", "cannot be used", str(error))
        return
    yield _node() if not copy or copy.needs_node else Finding("ok", "Node", "not needed: this pi brings its own")
    if not copy:
        yield Finding("FAIL", "pi", "none found that is new enough", f"Start `pidesk`, which installs pi {TESTED_PI}.")
        return
    if version_key(copy.version) > version_key(TESTED_PI):
        yield Finding("note", "pi", f"{copy.version} at {copy.program} is newer than the tested {TESTED_PI}")
    else:
        yield Finding("ok", "pi", f"{copy.version} at {copy.program}")
    if find_pi():
        yield from _start()


def _node() -> Finding:
    if node := find_node():
        return Finding("ok", "Node", f"{ask(node.path, '--version')} at {node.path}")
    fix = (
        f"Install Node {OLDEST_NODE} or newer{', or start `pidesk`, which does that' if find_spec('rattler') else ''}."
    )
    return Finding("FAIL", "Node", f"no Node {OLDEST_NODE} or newer on PATH", fix)


def _start(*arguments: str) -> Iterator[Finding]:
    by_hand = "Run `pidesk pi` to see more, and `pidesk pi --no-extensions` to rule out your extensions."
    try:
        providers = asyncio.run(_providers(arguments))
    except TimeoutError:
        yield Finding("FAIL", "pi starts", f"no answer within {_START_SECONDS} s", by_hand)
    except CompanionError as error:
        yield Finding("FAIL", "companion", "has no hold on this pi", str(error))
    except BaseError as error:
        broken = dict(_BROKEN.findall(error.stderr)) if isinstance(error, PiExitedError) and not arguments else {}
        for path, reason in broken.items():
            fix = "Repair it, or move it out of pi's reach (a package: `pi remove`). Until then pi does not start."
            yield Finding("FAIL", "extension", f"{path}: {_discreet(reason)}", fix)
        if broken:
            yield from _start("--no-extensions")
        else:
            yield Finding("FAIL", "pi starts", _discreet(str(error))[:500], by_hand)
    else:
        yield Finding("ok", "pi starts", "without your extensions" if arguments else "with your extensions")
        yield Finding("ok", "companion", "has its hold on pi")
        yield _credentials(providers)


async def _providers(arguments: tuple[str, ...]) -> list[str]:
    """One for each model that has credentials. Offline, pi neither fetches packages nor refreshes its catalogue."""
    with tempfile.TemporaryDirectory(prefix="pidesk-doctor-", ignore_cleanup_errors=True) as scratch:
        env = {"PI_OFFLINE": "1"}
        if not folders.agent_dir().exists():  # pi would make it.
            env["PI_CODING_AGENT_DIR"] = os.path.join(scratch, "agent")
        async with (
            asyncio.timeout(_START_SECONDS),
            PiClient.open(cwd=scratch, env=env, args=["--no-session", *arguments]) as pi,
        ):
            found = (await pi.get_available_models()).data
            return [model.provider for model in found.models] if found else []


def _credentials(providers: list[str]) -> Finding:
    file = folders.agent_dir() / "auth.json"
    try:
        json.loads(file.read_bytes().strip() or "{}")
    except FileNotFoundError:
        pass
    except (OSError, ValueError) as error:
        where = f" (line {error.lineno})" if isinstance(error, json.JSONDecodeError) else ""
        return Finding("FAIL", "credentials", f"{file} cannot be read{where}", f"Repair it, or move it away. {_LOGIN}")
    if not providers:
        return Finding("FAIL", "credentials", "no model can be used", _LOGIN)
    return Finding("ok", "credentials", f"set for {', '.join(sorted(set(providers)))}; not tried with the provider")


def _discreet(text: str) -> str:
    """An error may quote a key, and people paste this report into bug reports."""
    for name, value in os.environ.items():
        if len(value) >= 8 and re.search("KEY|TOKEN|SECRET|PASSWORD", name):
            text = text.replace(value, "…")
    return re.sub(r"(?=[\w-]*\d)[\w-]{24,}", "…", text)
