"""Tools in real DSH."""

from pathlib import Path

import pytest

from pidesk.testing import ToolCall

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600, func_only=False)]  # The first run installs.


def test_a_tool_runs_under_its_own_name(dsh):
    world = dsh(Path(__file__).parent / "tools_package")
    world.model.reply(ToolCall("greet", {"who": "otter"}))
    world.run()
    assert "greet" in world.model.requests[0].tools
    assert world.model.requests[1].tool_results == ["Hello, otter"]
