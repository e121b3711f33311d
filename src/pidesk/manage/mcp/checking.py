"""How the servers fare, as `pi mcp list` finds by connecting to each."""

import asyncio
from collections.abc import Mapping
from pathlib import Path

from pidesk.errors import FeatureError, PiExitedError
from pidesk.models.base import Record
from pidesk.models.lines import read_line
from pidesk.runtime import Pi, child_environment
from pidesk.runtime.process import PiProcess

CHECK_SECONDS = 150


class Report(Record):
    name: str
    scope: str
    state: str
    tools: list[str] = []
    error: str = ""


class Reports(Record):
    servers: list[Report]
    errors: list[str] = []


async def check(pi: Pi, cwd: Path, env: Mapping[str, str]) -> Reports:
    """pi exits with 1 when any server fails, and has then printed its whole answer all the same."""
    process = await PiProcess.start([*pi.command, "mcp", "list", "--json"], cwd, child_environment(pi, env))
    output = b""
    try:
        async with asyncio.timeout(CHECK_SECONDS):
            while True:
                output += await process.read_line()
    except TimeoutError:
        raise FeatureError("mcp_too_slow", CHECK_SECONDS) from None
    except PiExitedError as ended:
        try:
            return Reports.model_validate(read_line(output, lambda found: "servers" in found).records[0])
        except (ValueError, IndexError):
            raise FeatureError("pi_failed", detail=ended) from None
    finally:
        process.kill()
        await process.close()
