"""A new server, from the page's form to its entry and the arguments of `pi mcp add`."""

import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, Any

from pydantic import BaseModel, Field

from pidesk.errors import FeatureError
from pidesk.manage.mcp.config import Config, Exposure, Scope
from pidesk.manage.mcp.secrecy import holds_secret, is_secret, only_refers

Text = Annotated[str, Field(pattern=r"^[^\x00]*$", max_length=20_000)]


class McpPair(BaseModel):
    """An environment variable or a header."""

    name: str
    value: Text = ""
    secret: bool = False


class McpPlacing(BaseModel):
    name: str
    scope: Scope = "global"
    exposure: Exposure = "codemode"


class McpForm(McpPlacing):
    target: Text
    """A command line, or an http or https address."""
    pairs: list[McpPair] = []
    description: Text = ""


def variable_for(server: str, label: str = "") -> str:
    """Without a label, how all those of that server begin."""
    return re.sub(r"[^A-Z0-9]+", "_", f"MCP_{server}_{label}".upper())


@dataclass
class Draft:
    """An entry in the making. Its secrets are set aside, under variables that nothing else uses."""

    placing: McpPlacing
    taken: Collection[str]
    secrets: dict[str, str] = field(default_factory=dict)

    def set_aside(self, label: str, value: str) -> str:
        """The reference that stands for `value`."""
        stem = variable_for(self.placing.name, label)
        names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name not in self.taken and name not in self.secrets)
        self.secrets[name] = value
        return f"${{{name}}}"

    def config(self, target: str | list[str], pairs: dict[str, str], description: str) -> Config:
        """`target` is an address, or the words of a command."""
        if not re.fullmatch(r"[A-Za-z0-9_][A-Za-z0-9_-]{0,63}", self.placing.name):
            raise FeatureError("mcp_bad_name", self.placing.name)
        remote = isinstance(target, str)
        for name, value in pairs.items():
            if not re.fullmatch(r"\w[\w.-]*", name, re.ASCII) or (remote and re.search(r"[\r\n]", value)):
                raise FeatureError("mcp_bad_pair", name)
        if holds_secret([target] if isinstance(target, str) else target):
            raise FeatureError("mcp_secret_inline")
        written: dict[str, Any] = (
            {"url": target, "headers": pairs} if remote else {"command": target[0], "args": target[1:], "env": pairs}
        )
        written |= {"description": description, "exposure": self.placing.exposure}
        return Config.model_validate({key: value for key, value in written.items() if value})


def from_form(form: McpForm, draft: Draft) -> Config:
    pairs = {}
    for pair in form.pairs:
        name, value = pair.name.strip(), pair.value.strip()
        if not name and not value:
            continue
        if name in pairs:
            raise FeatureError("mcp_bad_pair", name)
        secret = (pair.secret or is_secret(name, value)) and not only_refers(value)
        pairs[name] = draft.set_aside(name, value) if secret else value
    target = form.target.strip()
    return draft.config(target if re.match(r"https?://", target, re.I) else _words(target), pairs, form.description)


def _words(line: str) -> list[str]:
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""  # A backslash belongs to a Windows path.
    try:
        found = list(words)
    except ValueError:
        found = []
    if not found or not found[0] or "=" in found[0] or "://" in found[0]:
        raise FeatureError("mcp_bad_command")
    return found


def add_arguments(placing: McpPlacing, config: Config) -> list[str]:
    options = [("--env", f"{name}={value}") for name, value in config.env.items()]
    options += [("--header", f"{name}={value}") for name, value in config.headers.items()]
    options += [("--exposure", config.exposure)] if config.exposure != "codemode" else []
    options += [("--description", config.description)] if config.description else []
    target = ["--url", config.url] if config.url else ["--", config.command or "", *config.args]
    local = ["--local"] if placing.scope == "project" else []
    return ["mcp", "add", placing.name, *local, *(word for option in options for word in option), *target]
