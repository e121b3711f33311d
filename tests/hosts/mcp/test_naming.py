"""What the workbench calls an MCP host."""

import pytest
from mcp import Client, types

from pidesk.hosts.engine import Engine
from pidesk.hosts.host import Host, Setup
from pidesk.hosts.mcp.server import PiServer


@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_a_host_goes_by_the_name_that_its_client_gives(mode, tmp_path):
    engine = Engine(Setup(tmp_path, tmp_path), Host())
    info = types.Implementation(name="cursor", title="Cursor" * 50, version="1")
    async with PiServer(engine) as server, Client(server, mode=mode, client_info=info) as client:
        await client.list_resource_templates()
    assert engine.workbench.host_name == "Cursor" * 10
