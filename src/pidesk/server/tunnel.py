"""Routes for the tunnel."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from pidesk.access import qr
from pidesk.access.tunnel import DOWNLOADS, cloudflared
from pidesk.errors import FeatureError
from pidesk.server.outside import Status, Tunnel, tunnels
from pidesk.server.wiring import TheWorkbench
from pidesk.sessions.problems import problem_of
from pidesk.sessions.views import Problem
from pidesk.transcript.items import View

router = APIRouter(prefix="/api")


async def _tunnel(workbench: TheWorkbench) -> Tunnel:
    if not (tunnel := tunnels.get(workbench)):
        raise FeatureError("unreachable", "cloudflared", "The server is starting or ending.")
    return tunnel


TheTunnel = Annotated[Tunnel, Depends(_tunnel)]


class TunnelView(View):
    status: Status
    address: str | None
    problem: Problem | None
    download: str | None
    """Where to get cloudflared, if it is not installed."""


class TunnelSwitch(BaseModel):
    on: bool


class TunnelPairing(View):
    link: str
    qr: str
    passphrase: str | None
    """Only when it has just been made."""


@router.get("/tunnel")
async def tunnel_state(tunnel: TheTunnel, workbench: TheWorkbench) -> TunnelView:
    installed = await asyncio.to_thread(cloudflared)
    return TunnelView(
        status=tunnel.status,
        address=workbench.door.addresses.tunnel,
        problem=problem_of(tunnel.failure) if tunnel.failure else None,
        download=None if installed else DOWNLOADS,
    )


@router.put("/tunnel")
async def switch_tunnel(wanted: TunnelSwitch, tunnel: TheTunnel, workbench: TheWorkbench) -> TunnelView:
    await tunnel.switch(on=wanted.on)
    return await tunnel_state(tunnel, workbench)


@router.post("/tunnel/pairing")
async def pair_through_tunnel(tunnel: TheTunnel, workbench: TheWorkbench) -> TunnelPairing:
    if tunnel.status != "on":
        raise FeatureError("unreachable", "cloudflared", "The tunnel is not open.")
    link = workbench.door.pairing_link(outside=True)
    image = await asyncio.to_thread(qr.for_page, link)
    return TunnelPairing(link=link, qr=image, passphrase=await asyncio.to_thread(workbench.door.first_passphrase))
