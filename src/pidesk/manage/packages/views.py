"""What the Extensions page is sent."""
# ruff: noqa: RUF012

from typing import Literal

from pidesk.transcript.items import View

Scope = Literal["user", "project"]
SourceKind = Literal["npm", "git", "local"]


class ExtensionFile(View):
    id: str
    name: str
    path: str
    scope: Scope
    enabled: bool
    removal: Literal["trash", "unlist"] | None = None


class InstalledPackage(View):
    id: str
    name: str
    source: str
    kind: SourceKind
    scope: Scope
    version: str = ""
    description: str = ""
    enabled: bool = True
    switchable: bool = True
    pinned: bool = False
    missing: bool = False
    replaced: bool = False
    """The project has the same package, and pi loads that one."""
    extensions: list[ExtensionFile] = []
    skills: list[str] = []
    prompts: list[str] = []
    themes: list[str] = []


class ExtensionListing(View):
    packages: list[InstalledPackage] = []
    files: list[ExtensionFile] = []
    builtins: list[ExtensionFile] = []
    trusted: bool = False
    withheld: bool = False
    """The project has things of its own, which are left out since it is not trusted."""
    offline: bool = False
    unreadable: dict[str, str] = {}
    """Settings files that do not parse, with pi's reason."""


class Registrations(View):
    path: str
    tools: list[str] = []
    commands: list[str] = []
    events: list[str] = []
    flags: list[str] = []
    shortcuts: list[str] = []
    providers: list[str] = []
    errors: list[str] = []
    warnings: list[str] = []


class PackageOffer(View):
    name: str
    version: str
    description: str
    publisher: str
    downloads: int | None
    """In the last month. Not every registry counts them."""
    link: str | None


class PackageOffers(View):
    items: list[PackageOffer]
    next: str | None
