"""pi's MCP servers, and their store."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, Field

from pidesk.manage.jobs import JobView
from pidesk.manage.mcp import registry
from pidesk.manage.mcp.config import Exposure, Scope
from pidesk.manage.mcp.drafts import McpForm, McpPlacing, Text, from_form
from pidesk.manage.mcp.recipes import from_listing
from pidesk.manage.mcp.servers import Servers
from pidesk.manage.mcp.views import McpServers
from pidesk.server.manage import TheHome, TheProject

router = APIRouter(prefix="/api/manage/mcp")


async def _servers(home: TheHome) -> Servers:
    return home.part(Servers)


TheServers = Annotated[Servers, Depends(_servers)]


class McpChange(BaseModel):
    enabled: bool | None = None
    exposure: Exposure | None = None
    here: bool = False
    """For this project alone."""


class McpSecret(BaseModel):
    variable: str
    value: Text


class McpSignIn(BaseModel):
    question: str
    """How the page asks for the address that the browser ended on."""


class McpInstall(McpPlacing):
    listing: str
    version: str
    way: int
    values: dict[str, Text] = Field(default_factory=dict)


@router.get("/servers")
def list_mcp_servers(servers: TheServers, project: TheProject) -> McpServers:
    return servers.listed(project)


@router.post("/check")
async def check_mcp_servers(servers: TheServers, project: TheProject) -> McpServers:
    await servers.check(project)
    return await asyncio.to_thread(servers.listed, project)


@router.post("/servers", status_code=204)
async def add_mcp_server(servers: TheServers, project: TheProject, form: McpForm) -> None:
    draft = servers.draft(project, form)
    await servers.add(project, draft, from_form(form, draft))


@router.patch("/server", status_code=204)
async def change_mcp_server(
    servers: TheServers, project: TheProject, scope: Scope, name: str, change: McpChange
) -> None:
    await servers.change(project, scope, name, change.model_dump(exclude={"here"}, exclude_none=True), here=change.here)


@router.delete("/server", status_code=204)
async def remove_mcp_server(servers: TheServers, project: TheProject, scope: Scope, name: str) -> None:
    await servers.remove(project, scope, name)


@router.put("/server/secret", status_code=204)
async def keep_mcp_secret(servers: TheServers, project: TheProject, scope: Scope, name: str, secret: McpSecret) -> None:
    await servers.keep(project, scope, name, secret.variable, secret.value)


@router.post("/server/login")
async def sign_in_to_mcp(servers: TheServers, project: TheProject, scope: Scope, name: str, how: McpSignIn) -> JobView:
    return servers.sign_in(project, scope, name, how.question)


@router.delete("/server/login", status_code=204)
async def sign_out_of_mcp(servers: TheServers, project: TheProject, scope: Scope, name: str) -> None:
    await servers.sign_out(project, scope, name)


@router.get("/store")
async def search_mcp_store(
    home: TheHome, text: Annotated[str, Query(max_length=200)] = "", cursor: str = ""
) -> registry.McpOffers:
    return await registry.search(home, text, cursor)


@router.post("/store", status_code=204)
async def install_mcp_server(home: TheHome, servers: TheServers, project: TheProject, install: McpInstall) -> None:
    listing = await registry.listing(home, install.listing, install.version)
    draft = servers.draft(project, install)
    await servers.add(project, draft, from_listing(listing, install.way, install.values, draft))
