"""What it means to read or write a path: the project, scratch, credentials, and files that run later."""

import os
import re
from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path

from pidesk.policy.tool_paths import home_of, native
from pidesk.policy.verdict import Risk

# Matched against the whole path, in lower case, with forward slashes.
CREDENTIALS = re.compile(
    r"""/(
      \.(ssh|aws|gnupg|azure|kube|password-store)(/.*)?
    | \.config/(gh|gcloud|hub|op|rclone|doctl)(/.*)? | library/keychains(/.*)? | \.local/share/keyrings(/.*)?
    | [._]netrc | \.git-credentials | \.pgpass | \.pypirc | \.my\.cnf | \.vault-token | \.s3cfg
    | \.docker/config\.json | \.(cargo|gem)/credentials[^/]* | huggingface/token | \.codex/auth\.json
    | \.pi/(agent/)?[^/]*auth\.json | \.?credentials\.(json|ya?ml|toml) | secrets\.(json|ya?ml|toml)
    | \.env(\.(?!.*(example|sample|template|dist|defaults)$)[^/]+)?
    | id_(rsa|dsa|ecdsa|ed25519)(_sk)? | [^/]+\.(key|p12|pfx|jks|keystore) | [^/]*(key|private)[^/]*\.pem
    | login\ data | logins\.json | cookies\.sqlite | etc/(g?shadow|ssh/ssh_host_\w+_key) | proc/.+/environ
    | run/secrets(/.*)?
    )$""",
    re.X,
)
HARMLESS_IN_SSH = re.compile(r"/\.ssh/([^/]+\.pub|known_hosts)$")
CREDENTIALS_IN_HOME = (".npmrc", ".yarnrc.yml", ".bash_history", ".zsh_history", ".m2/settings.xml", ".claude.json")
CREDENTIALS_IN_AGENT = re.compile(r"/[^/]*(auth|models|mcp|token)[^/]*(/.*)?$")
# Whoever reads one of these can drive a running pi or server, whichever agent or state folder it lies in.
CONTROL = re.compile(r"/(pidesk-(live|door)(/.*)?|pidesk/(server\.json|lan/key))$")
RUNS_LATER = re.compile(
    r"""/(
      \.git(/(modules|worktrees)/.+)?/(hooks(/.*)?|config(\.worktree)?) | \.git | \.(husky|githooks)(/.*)?
    | \.(pi|pidesk)(/.*)? | \.mcp\.json | \.envrc | \.gitconfig | \.vscode/tasks\.json | \.claude/settings[^/]*
    | \.(bashrc|bash_profile|bash_login|bash_logout|profile|zshrc|zshenv|zprofile|zlogin)
    | \.config/(fish|autostart|systemd|git)(/.*)? | library/launch(agents|daemons)(/.*)? | \.ssh(/.*)?
    )$""",
    re.X,
)
STREAMS = re.compile(r"/dev/(null|zero|stdin|stdout|stderr|tty|u?random|fd/\d+)$")


def within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def _plain(path: str) -> str:
    return os.path.normcase(path).replace(os.sep, "/")


def _real(path: str | Path) -> str:
    return _plain(os.path.realpath(path))


class Places:
    """Paths given to it are absolute. A link counts both as what it is called and as what it leads to."""

    def __init__(self, project: Path, env: Mapping[str, str], protected: Collection[Path]) -> None:
        self.env, self._project, self._protected = env, project, protected
        self.temp = env.get("TMPDIR") or env.get("TEMP") or env.get("TMP") or "/tmp"

    @cached_property
    def project(self) -> str:
        return _real(self._project)

    @cached_property
    def home(self) -> str:
        return _real(home_of(self.env))

    @cached_property
    def agent(self) -> str:
        return _real(re.sub("^~", lambda _: self.home, self.env.get("PI_CODING_AGENT_DIR") or "~/.pi/agent"))

    @cached_property
    def protected(self) -> list[str]:
        return [_real(path) for path in self._protected]

    def _guards(self, folder: str, path: str) -> bool:
        # A project kept inside a guarded folder, such as a worktree, is still a project.
        nested = folder != self.project and within(self.project, folder)
        return within(path, folder) and not (nested and within(path, self.project))

    def _names(self, path: str, real: str) -> set[str]:
        names = {_plain(os.path.normpath(path)), real}
        return {(name[len(self.project) :] if name.startswith(self.project + "/") else name).lower() for name in names}

    def reading(self, path: str, *, deep: bool = False) -> Risk | None:
        """`deep` is for a program that reads everything below a folder."""
        real = _real(native(path))
        names = self._names(path, real)
        secret = (
            any(CREDENTIALS.search(name) and not HARMLESS_IN_SSH.search(name) for name in names)
            or any(CONTROL.search(name) for name in names)
            or any(real == f"{self.home}/{name}" for name in CREDENTIALS_IN_HOME)
            or (self._guards(self.agent, real) and CREDENTIALS_IN_AGENT.match(real[len(self.agent) :].lower()))
            or any(self._guards(folder, real) and not _open_to_the_agent(folder, real) for folder in self.protected)
        )
        if deep and not secret and real != self.project:
            secret = any(
                within(folder, real) for folder in (f"{self.home}/.config", self.agent, *self._secret_folders())
            )
        return "reads_credentials" if secret else None

    def _secret_folders(self) -> list[str]:
        return [folder for folder in self.protected if not folder.endswith(".py")]

    def is_stream(self, path: str) -> bool:
        return bool(STREAMS.match(path))

    def is_project(self, path: str) -> bool:
        return _real(path) == self.project

    def writing(self, path: str) -> Risk | None:
        if self.is_stream(path):
            return None
        real = _real(native(path))
        if any(RUNS_LATER.search(name) or CONTROL.search(name) for name in self._names(path, real)):
            return "persists"
        if any(self._guards(folder, real) for folder in (self.agent, *self.protected)):
            return "persists"
        if within(real, self.project):
            return "discards" if "/.git/" in real[len(self.project) :].lower() else None
        return None if self.scratch(real) else "writes_outside"

    def scratch(self, path: str) -> bool:
        real = _real(path)
        temps = {_real(folder) for folder in (self.temp, "/tmp", "/var/tmp")}
        for temp in temps:
            if within(real, temp) and not within(real, self.project):
                if real == temp:
                    return True
                # The home folder and the project's neighbours are not scratch just because they lie here.
                parent = os.path.dirname(self.project)
                kept = [
                    folder
                    for folder in (self.home, parent)
                    if within(folder, temp) and not (folder == temp == os.path.dirname(real))
                ]
                if not any(within(real, folder) or within(folder, real) for folder in kept):
                    return True
        return False


def _open_to_the_agent(protected: str, real: str) -> bool:
    """Extension files hold no secrets of ours, and uploads are there to be read."""
    return real.endswith(".py") or within(real, f"{protected}/uploads")
