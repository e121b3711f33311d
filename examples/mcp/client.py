"""A tiny MCP host, on the official client: `python client.py [TOOL [JSON]]`.

It starts the server itself, or with MCP_URL and PIDESK_MCP_TOKEN set, connects to a running one.
"""

import asyncio
import json
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client


async def confirm(context: object, params: types.ElicitRequestParams) -> types.ElicitResult:
    answer = await asyncio.to_thread(input, f"{params.message} [y/n] ")
    return types.ElicitResult(action="accept", content={"answer": answer == "y"})


@asynccontextmanager
async def over_http(url: str) -> AsyncIterator[Any]:
    headers = {"Authorization": f"Bearer {os.environ['PIDESK_MCP_TOKEN']}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=None) as http,
        streamable_http_client(url, http_client=http) as streams,
    ):
        yield streams


async def main(tool: str = "", arguments: str = "{}") -> None:
    package = str(Path(__file__).with_name("shopping"))
    own = StdioServerParameters(command="pidesk", args=["mcp", "serve", "-e", package], env=dict(os.environ))
    url = os.environ.get("MCP_URL")
    async with Client(over_http(url) if url else own, elicitation_callback=confirm) as client:
        if tool:
            result = await client.call_tool(tool, json.loads(arguments))
            print(*(block.text for block in result.content if block.type == "text"), sep="\n")
        else:
            print("Tools:", *(each.name for each in (await client.list_tools()).tools))
            print("Prompts:", *(each.name for each in (await client.list_prompts()).prompts))
            print("Resources:", *(each.uri for each in (await client.list_resources()).resources))


asyncio.run(main(*sys.argv[1:]))
