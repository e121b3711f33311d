"""How the servers fare, as `pi mcp list` finds by connecting to each."""

import asyncio
from collections.abc import Mapping
from pathlib import Path

from pydantic import Field

from pidesk.errors import FeatureError, PiExitedError
from pidesk.extensions.channel import COMPANION
from pidesk.models.base import Record
from pidesk.models.lines import read_line
from pidesk.runtime import Pi, child_environment
from pidesk.runtime.process import PiProcess
from pidesk.store.variables import Variables

CHECK_SECONDS = 150


class Report(Record):
    name: str
    scope: str
    state: str
    tools: list[str] = Field(default_factory=list)
    error: str = ""


class Reports(Record):
    servers: list[Report]
    errors: list[str] = Field(default_factory=list)


def gets_secrets(pi: Pi) -> bool:
    """A pi that is a program of its own takes no preload, and from its environment every server would have them."""
    return len(pi.command) > 1


async def check(pi: Pi, cwd: Path, env: Mapping[str, str], kept: Variables) -> Reports:
    """pi exits with 1 when any server fails, and has then printed its whole answer all the same."""
    program, *script = pi.command
    command = [*pi.command]
    if gets_secrets(pi):
        command, env = [program, "--require", str(COMPANION.parent / "kept.cjs"), *script], {**env, **kept.pointer()}
    process = await PiProcess.start([*command, "mcp", "list", "--json"], cwd, child_environment(pi, env))
    output = b""
    try:
        async with asyncio.timeout(CHECK_SECONDS):
            while True:
                output += await process.read_line()
    except TimeoutError:
        raise FeatureError("mcp_too_slow", CHECK_SECONDS) from None
    except PiExitedError as ended:
        try:
            # As a record, so that a lone surrogate in a server's words is mended like any other.
            return Reports.model_validate(read_line(b'{"type":"list","of":%b}' % output).records[0]["of"])
        except (ValueError, LookupError):
            raise FeatureError("pi_failed", detail=ended) from None
    finally:
        process.kill()
        await process.close()
