"""What pi reads when it starts, noted so as to tell later whether a running pi is behind. Blocking."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pidesk.folders import agent_dir
from pidesk.store.objects import read_object

_PATTERNS = (
    *("*.json", "*.md", "extensions/*", "extensions/*/*", "prompts/*", "skills/*", "skills/*/SKILL.md"),
    *("npm/*.json", "git/*/*/*/.git/index"),
)
_NEED_NO_RELOAD = ("auth.json", "models.json", "models-store.json", "trust.json")
# A running pi writes these itself, or is told of them.
_SETTINGS_NEED_NO_RELOAD = (
    *("defaultProvider", "defaultModel", "defaultThinkingLevel", "enabledModels"),
    *("defaultProjectTrust", "lastChangelogVersion"),
)


class Configuration(NamedTuple):
    files: dict[Path, int]
    resources: dict[Path, object]
    """The part that only a reload takes in."""


def configuration(env: Mapping[str, str], cwd: Path) -> Configuration:
    homes = [agent_dir(env), cwd / ".pi", cwd / ".agents", Path.home() / ".agents"]
    paths = [folder / name for folder in (cwd, *cwd.parents) for name in ("AGENTS.md", "CLAUDE.md")]
    files = {}
    for path in (*paths, *(path for home in homes for pattern in _PATTERNS for path in home.glob(pattern))):
        with suppress(OSError):
            files[path] = path.stat().st_mtime_ns
    resources: dict[Path, object] = {path: at for path, at in files.items() if path.name not in _NEED_NO_RELOAD}
    for path in (home / "settings.json" for home in homes[:2]):
        resources[path] = {
            key: value for key, value in read_object(path).items() if key not in _SETTINGS_NEED_NO_RELOAD
        }
    return Configuration(files, resources)
