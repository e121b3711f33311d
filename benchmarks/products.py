"""All that differs between the measured products: how to start one, and where its controls are."""

import os
import re
import secrets
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import click
import psutil
from playwright.async_api import Browser, Locator, Page, async_playwright

from benchmarks import WORK
from benchmarks.processes import free_port, serving
from benchmarks.stage import Stage
from pidesk.runtime import ensure_node, ensure_pi
from pidesk.testing.chromium import launch_options

PEER_PACKAGE, PEER_VERSION = "@agegr/pi-web", "0.9.3"


@dataclass(frozen=True)
class Launch:
    command: list[str]
    env: dict[str, str]
    link: str


class Product(Protocol):
    """Making one installs what it needs, so that no measurement includes an install."""

    def launch(self, stage: Stage, port: int) -> Launch: ...
    def session_link(self, page: Page, title: str) -> Locator: ...
    def new_session_button(self, page: Page) -> Locator: ...


class Pidesk:
    def __init__(self) -> None:
        ensure_pi(progress=lambda text: click.echo(text, err=True))

    def launch(self, stage: Stage, port: int) -> Launch:
        token = secrets.token_urlsafe(24)
        options = ["--no-browser", "--port", str(port), "--state-dir", str(stage.folder / "state")]
        command = [sys.executable, "-m", "pidesk", "serve", *options]
        return Launch(command, {"PIDESK_TOKEN": token}, f"http://127.0.0.1:{port}/?token={token}")

    def session_link(self, page: Page, title: str) -> Locator:
        return page.get_by_role("navigation", name="Sessions").get_by_role("link", name=title)

    def new_session_button(self, page: Page) -> Locator:
        return page.get_by_role("button", name="New session").first


class Peer:
    def __init__(self) -> None:
        self._node = ensure_node(lambda text: click.echo(text, err=True))
        folder = WORK / f"peer-{PEER_VERSION}"
        self._script = folder / "node_modules" / PEER_PACKAGE / "bin" / "pi-web.js"
        if not (folder / "installed").exists():
            click.echo(f"Installing {PEER_PACKAGE} {PEER_VERSION} from npm…", err=True)
            folder.mkdir(parents=True, exist_ok=True)
            options = ["--prefix", str(folder), "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
            command = [*self._node.npm, "install", *options, f"{PEER_PACKAGE}@{PEER_VERSION}"]
            subprocess.run(command, env=self._node.environment(), stdout=sys.stderr, check=True)
            (folder / "installed").touch()

    def launch(self, stage: Stage, port: int) -> Launch:
        command = [str(self._node.path), str(self._script), "--no-open", "--hostname", "127.0.0.1", "--port", str(port)]
        offline = {"PI_WEB_SKIP_VERSION_CHECK": "1", "NEXT_TELEMETRY_DISABLED": "1", "PI_TELEMETRY": "0"}
        home = {"HOME": str(stage.folder), "USERPROFILE": str(stage.folder)}
        return Launch(command, offline | home, f"http://127.0.0.1:{port}/")

    def session_link(self, page: Page, title: str) -> Locator:
        return page.get_by_title(title, exact=True).first

    def new_session_button(self, page: Page) -> Locator:
        return page.get_by_role("button", name="New", exact=True)


def message_box(page: Page) -> Locator:
    return page.get_by_role("textbox", name=re.compile("^Message"))


def stop_button(page: Page) -> Locator:
    return page.get_by_role("button", name="Stop", exact=True)


@dataclass(frozen=True)
class Running:
    process: psutil.Process
    link: str


@asynccontextmanager
async def running(product: Product, stage: Stage) -> AsyncIterator[Running]:
    port = free_port()
    launch = product.launch(stage, port)
    env = {**os.environ, **stage.env, **launch.env}
    async with serving(launch.command, env, stage.project, port, stage.folder / "server.log") as process:
        yield Running(process, launch.link)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright, await playwright.chromium.launch(**launch_options()) as browser:
        yield browser


@asynccontextmanager
async def desktop(stage: Stage) -> AsyncIterator[tuple[Running, Page]]:
    """A running pidesk, and a blank page with room for the side panel."""
    async with running(Pidesk(), stage) as server, chromium() as browser:
        yield server, await browser.new_page(locale="en-US", viewport={"width": 1280, "height": 900})


@asynccontextmanager
async def signed_in(folder: Path, env: dict[str, str]) -> AsyncIterator[Page]:
    """pidesk's page, served from a scratch folder whose `state` is the state folder."""
    (project := folder / "project").mkdir(exist_ok=True)
    async with running(Pidesk(), Stage(folder, project, env, [])) as server, chromium() as browser:
        page = await browser.new_page(locale="en-US")
        await page.goto(server.link)
        yield page
