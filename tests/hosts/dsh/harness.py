"""A scratch home for real DSH, on the scripted model."""

import json
import os
import subprocess
import sys
from pathlib import Path

from pidesk import folders
from pidesk.hosts.dsh.install import NAME, write_plugin
from pidesk.runtime.install import ensure_node
from pidesk.testing import ScriptedModel
from pidesk.testing.plugin import CREDENTIALS
from tests.conformance.test_packages import cached

DSH, PNPM = "0.1.0-rc.8", "10.34.11"
# DSH asks for ranges of these, and does not boot on their newest versions.
PINS = {"": "4.0.1", "-plugin-hmr": "1.0.16", "-plugin-loader": "1.0.2", "-plugin-include": "1.0.6"}
PINS |= {"-plugin-timer": "1.1.3", "-plugin-group": "1.0.1"}
APPS = {"headless": "@deepseek-ai/dsh-headless", "web": "@deepseek-ai/dsh-web-app"}
ONLINE = ("llm-deepseek", "web-search-deepseek", "tool-web", "session-title-llm")


def install_dsh():
    """The folders that hold `dsh`, `pnpm` and `node`."""
    node = ensure_node()

    def install(_, folder):
        done = node.install(folder / "pnpm", f"pnpm@{PNPM}", seconds=300)
        assert done.returncode == 0, done.stderr
        overrides = {f"@deepseek-ai/cordis{name}": version for name, version in PINS.items()}
        manifest = {"private": True, "dependencies": {"@deepseek-ai/dsh": DSH}, "pnpm": {"overrides": overrides}}
        (folder / "package.json").write_text(json.dumps(manifest))
        pnpm = folder / "pnpm/node_modules/.bin/pnpm"
        command = [pnpm, "install", "--ignore-scripts", "--node-linker=hoisted", "--prefer-offline"]
        subprocess.run(command, cwd=folder, env=node.environment(), check=True, timeout=500)

    folder = cached(["dsh", DSH, PNPM, PINS], install)
    return [folder / "node_modules/.bin", folder / "pnpm/node_modules/.bin", node.path.parent]


class Dsh:
    """Change `model`, `env`, `patch` (rows of DSH's patch file) or the files, then `run` or start `command()`."""

    def __init__(self, programs, root, packages, profile="headless", plugin=True):
        self.home, self.project, self.state = root / "home", root / "project", root / "state"
        self.agent_dir, self.profile = self.home / ".pi/agent", self.home / ".dsh/profiles" / profile
        self.project.mkdir()
        self.model = ScriptedModel()
        self.env = {name: value for name, value in os.environ.items() if not CREDENTIALS.fullmatch(name)}
        self.env |= self.model.install(self.agent_dir) | {
            "PATH": os.pathsep.join(map(str, [*programs, Path(sys.executable).parent, *os.get_exec_path()])),
            "HOME": str(self.home),
            "DSH_HOME": str(self.home / ".dsh"),
            "DSH_TELEMETRY_DISABLED": "1",
            "PIDESK_DATA_DIR": str(folders.data_dir()),
            "PIDESK_STATE_DIR": str(self.state),
            "SCRIPTED_KEY": "scripted",
        }
        models = [{"id": "scripted", "contextWindow": 1_000_000, "maxTokens": 64_000, "input": ["text", "image"]}]
        self.providers = {
            "dsh-lab": {"apiKeyEnv": "SCRIPTED_KEY", "api": "openai-completions", "baseURL": self.model.url}
            | {"models": models}
        }
        self.patch = [
            *({"id": name, "disabled": True} for name in ONLINE),
            {"id": "llm-pi-ai", "config": {"providers": self.providers}},
            {"id": "agent-default-model", "config": {"provider": "dsh-lab", "model": "scripted"}},
        ]
        if plugin:
            self._fill_profile(packages)

    def _fill_profile(self, packages):
        """As `pidesk dsh setup` and `dsh plugin add` leave it, without their seconds."""
        write_plugin(self.profile, self.state)
        links = {NAME: self.profile / NAME} | {str(folder): Path(folder) for folder in packages}
        links = {json.loads((path / "package.json").read_text()).get("name", key): path for key, path in links.items()}
        for name, path in links.items():
            (link := self.profile / "node_modules" / name).parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(path)
        bundles = ["@deepseek-ai/dsh-base", APPS[self.profile.name], NAME]
        manifest = {"dependencies": {name: f"link:{path}" for name, path in links.items()}}
        (self.profile / "package.json").write_text(json.dumps(manifest | {"dsh": {"profile": {"bundles": bundles}}}))

    def command(self, *arguments):
        (self.home / ".dsh").mkdir(exist_ok=True)
        (self.home / ".dsh/cordis.patch.yml").write_text(json.dumps(self.patch))
        return ["dsh", "--profile", self.profile.name, *arguments]

    def run(self, task="Go.", check=True):
        """One headless task. Gives the finished process, with its `stdout` and `stderr`."""
        options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": 240}
        done = subprocess.run(self.command(task), cwd=self.project, env=self.env, **options)
        print(done.stdout, done.stderr)  # pytest shows it when the test failed
        assert not check or done.returncode == 0
        return done
