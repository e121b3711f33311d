"""A real stdio MCP server. Its argument, if it has one, is a file that it makes when it starts."""

import os
import sys
from pathlib import Path

from mcp.server import MCPServer

server = MCPServer("sums")


@server.tool()
def add(a: int, b: int) -> str:
    """Add two numbers."""
    return f"{os.environ.get('GREETING')}: {a + b}, with a key of {len(os.environ.get('API_KEY', ''))} letters"


if __name__ == "__main__":
    for marker in sys.argv[1:]:
        Path(marker).touch()
    server.run()
