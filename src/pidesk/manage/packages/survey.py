"""From what pi found to the rows of the page. It reads manifests, and runs nothing."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Field, ValidationError

from pidesk.manage.links import is_link
from pidesk.manage.packages import filters, sources
from pidesk.manage.packages.views import ExtensionFile, ExtensionListing, InstalledPackage, Scope

Model = TypeVar("Model", bound=BaseModel)


class Metadata(BaseModel):
    source: str
    scope: Scope
    origin: str
    base_dir: str | None = Field(default=None, alias="baseDir")


class Resource(BaseModel):
    path: str
    enabled: bool
    metadata: Metadata

    @property
    def id(self) -> str:
        return id_of("extension", self.path)


class Configured(BaseModel):
    source: str
    scope: Scope
    installed_path: str | None = Field(None, alias="installedPath")

    @property
    def id(self) -> str:
        return id_of(self.scope, self.source)


class Settings(BaseModel):
    packages: list[filters.Entry] = []
    extensions: list[str] = []


class Found(BaseModel):
    settings: dict[Scope, Settings]
    errors: dict[str, str] = {}
    configured: list[Configured]
    resources: dict[str, list[Resource]] = {}


@dataclass(frozen=True)
class Trust:
    given: bool
    needed: bool


class _Manifest(BaseModel):
    name: str = ""
    version: str = ""
    description: str = ""


def id_of(*parts: str) -> str:
    """Opaque, since a git address may hold a token."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def _read(path: Path, model: type[Model]) -> Model:
    with suppress(OSError, ValidationError):
        return model.model_validate_json(path.read_text("utf-8-sig", "replace"))
    return model()


def at_a_glance(agent_dir: Path) -> Found:
    """The user's packages, for the moment until pi has answered for the first time."""
    settings = _read(agent_dir / "settings.json", Settings)
    configured = []
    for source in (filters.source_in(one) for one in settings.packages if isinstance(one, str) or "source" in one):
        npm = sources.kind_of(source) == "npm"
        path = agent_dir / "npm/node_modules" / sources.name_of(source) if npm else agent_dir / source
        configured.append(Configured(source=source, scope="user", installedPath=str(path)))
    return Found(settings={"user": settings}, configured=configured)


@dataclass(frozen=True)
class Survey:
    found: Found
    trust: Trust
    agent_dir: Path
    project: Path

    @property
    def extensions(self) -> list[Resource]:
        return self.found.resources.get("extensions", [])

    @property
    def unreadable(self) -> dict[str, str]:
        return {str(self.base(scope) / "settings.json"): why for scope, why in self.found.errors.items()}

    def base(self, scope: str) -> Path:
        return self.project / ".pi" if scope == "project" else self.agent_dir

    def resolved(self, scope: Scope, path: str) -> str:
        return os.path.normpath(self.base(scope) / os.path.expanduser(path))

    def argument(self, package: Configured) -> str:
        """In settings a path starts at their folder; on the command line, at the current one."""
        local = sources.kind_of(package.source) == "local"
        return self.resolved(package.scope, package.source) if local else package.source

    def pattern(self, extension: Resource) -> str:
        about = extension.metadata
        if about.source == "builtin":
            return extension.path
        try:
            return Path(os.path.relpath(extension.path, about.base_dir or self.base(about.scope))).as_posix()
        except ValueError:  # on another drive
            return Path(extension.path).as_posix()

    def discovered(self, extension: Resource) -> Path | None:
        """The file, folder or link in `extensions/` through which pi found it, unless others would go with that.

        None too if `extensions/` is itself a link, since what lies behind it is not ours.
        """
        folder, path = self.base(extension.metadata.scope) / "extensions", Path(extension.path)
        if extension.metadata.source == "auto" and folder in path.parents and not is_link(folder):
            top = folder / path.relative_to(folder).parts[0]
            if not any(top in Path(one.path).parents for one in self.extensions if one.path != extension.path):
                return top
        return None

    def naming(self, extension: Resource) -> list[str]:
        """The entries of the `extensions` setting that name this one alone."""
        scope = extension.metadata.scope
        return [one for one in self.found.settings[scope].extensions if self.resolved(scope, one) == extension.path]

    def listing(self, *, offline: bool) -> ExtensionListing:
        packages = [self._package(one) for one in self.found.configured]
        loose = [one for one in self.extensions if one.metadata.origin != "package"]
        return ExtensionListing(
            packages=packages,
            files=[self._file(one) for one in loose if one.metadata.source != "builtin"],
            builtins=[self._file(one) for one in loose if one.metadata.source == "builtin"],
            trusted=self.trust.given,
            withheld=self.trust.needed and not self.trust.given,
            offline=offline,
            unreadable=self.unreadable,
        )

    def entry(self, package: Configured) -> filters.Entry:
        return next(
            one for one in self.found.settings[package.scope].packages if filters.source_in(one) == package.source
        )

    def _file(self, extension: Resource) -> ExtensionFile:
        discovered = self.discovered(extension)
        name = self.pattern(extension).removeprefix("builtin:").removeprefix("extensions/")
        return ExtensionFile(
            id=extension.id,
            name=Path(extension.path).name if name.startswith(".") else name,
            path=extension.path,
            scope=extension.metadata.scope,
            enabled=extension.enabled,
            removal="trash" if discovered else "unlist" if self.naming(extension) else None,
        )

    def _package(self, package: Configured) -> InstalledPackage:
        source, entry = package.source, self.entry(package)
        root = Path(package.installed_path) if package.installed_path else None
        manifest = _read(root / "package.json", _Manifest) if root else _Manifest()
        own = {
            kind: [
                one
                for one in self.found.resources.get(kind, [])
                if (one.metadata.origin, one.metadata.source, one.metadata.scope) == ("package", source, package.scope)
            ]
            for kind in filters.KINDS
        }
        rivals = [
            one for one in self.found.configured if one.scope == "project" and not filters.is_delta(self.entry(one))
        ]
        return InstalledPackage(
            id=package.id,
            name=manifest.name or sources.name_of(source),
            source=sources.shown(self.argument(package)),
            kind=sources.kind_of(source),
            scope=package.scope,
            version=manifest.version,
            description=manifest.description,
            enabled=not filters.is_off(entry),
            # pi applies no filter to a package that is one file.
            switchable=not filters.is_delta(entry) and not (root and root.is_file()),
            pinned=sources.is_pinned(source),
            missing=not root and not filters.is_delta(entry),
            replaced=package.scope == "user" and self._identity(package) in map(self._identity, rivals),
            extensions=[self._file(one) for one in own["extensions"]],
            skills=_names(own["skills"]),
            prompts=_names(own["prompts"]),
            themes=_names(own["themes"]),
        )

    def _identity(self, package: Configured) -> str:
        local = sources.kind_of(package.source) == "local"
        return self.argument(package) if local else sources.name_of(package.source)


def _names(resources: list[Resource]) -> list[str]:
    paths = (Path(one.path) for one in resources if one.enabled)
    return [path.parent.name if path.name == "SKILL.md" else path.stem for path in paths]
