"""What another agent does with the seven packages of the conformance table, and what counts as success.

`prepare(...)` writes their configuration, `respond` is the model that their sub-agents reach, and each of `CASES` is
one tool call or command. Import the fixtures `modules`, `pandoc` and `site` from here too.
"""

import json
import re
import sys
from dataclasses import dataclass, field

from tests.conformance.test_packages import PROPS, VERSIONS, modules, pandoc, site

__all__ = ["CASES", "DIAGRAM", "VERSIONS", "modules", "pandoc", "prepare", "refused", "respond", "site"]

TASK = "Count the otters"
DIAGRAM = "```mermaid\ngraph LR\n  Egg --> Hen\n```"
_ERROR = re.compile(r"\berror\b|\bfailed\b|not found|was declined|no api key", re.I)


@dataclass(frozen=True)
class Case:
    package: str
    name: str
    arguments: dict | str
    """A tool's, or as text a command's. `{site}` stands for the address of the `site` fixture."""
    shows: str
    """A pattern that only the package's real work can put into the result."""
    writes: dict = field(default_factory=dict)
    """Files of the project, each with a pattern."""
    after_answer: str = ""
    """The conversation's last answer must be this."""

    @property
    def id(self):
        return f"{self.package}:{self.name}"

    @property
    def is_command(self):
        return isinstance(self.arguments, str)

    def given(self, site):
        return json.loads(json.dumps(self.arguments).replace("{site}", site))

    def check(self, text, is_error, project):
        """`text` is all that the host got back."""
        assert not is_error and not _ERROR.search(text), text
        assert re.search(self.shows, text), text
        for name, pattern in self.writes.items():
            assert re.search(pattern, (project / name).read_text()), name


CASES = [
    Case("pi-mcp-adapter", "mcp", {"tool": "loud_shout", "args": '{"text": "quiet words"}'}, "QUIET WORDS"),
    Case(
        "@tintinweb/pi-subagents",
        "Agent",
        {"prompt": TASK, "description": "Census", "subagent_type": "general-purpose", "run_in_background": False},
        r"Seven otters\.",
    ),
    Case("pi-subagents", "subagent", {"agent": "delegate", "task": TASK, "async": False}, r"Seven otters\."),
    Case("pi-web-access", "web_search", {"query": "sea otters"}, "All about otters"),
    Case("pi-web-access", "fetch_content", {"url": "{site}/otters"}, r"Otters sleep afloat\."),
    Case("pi-mermaid", "pi-mermaid", "", r"│\s+Egg\s+├─+►│\s+Hen", after_answer=DIAGRAM),
    Case(
        "pi-markdown-preview",
        "preview_export",
        {"format": "html", "markdown": "# Otters\n\nThey **float**.", "outputPath": "otters.html"},
        "Exported HTML preview",
        writes={"otters.html": "<strong>float</strong>"},
    ),
    Case("pi-prompt-template-model", "count", "", r"\b42\b"),
]


def respond(request):
    """The answer to a sub-agent, and None for any other request."""
    return "Seven otters." if any(TASK in prompt for prompt in request.prompts) else None


def prepare(agent_dir, home, site, pandoc):
    """Returns the variables to add for pi. With them, Node notes and refuses any connection beyond loopback."""
    loud = {"command": sys.executable, "args": [str(PROPS / "mcp_server.py")], "lifecycle": "eager"}
    search = {"provider": "searxng", "searxngBaseUrl": site, "workflow": "none", "toolActivation": "eager"}
    files = {
        "mcp.json": json.dumps({"mcpServers": {"loud": loud}}),
        "web-search.json": json.dumps(search | {"ssrf": {"allowRanges": ["127.0.0.1/32"]}}),
        "prompts/count.md": "---\nrun: expr 40 + 2\nhandoff: never\n---\nCount",
    }
    for name, text in files.items():
        (agent_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (agent_dir / name).write_text(text)
    home.mkdir(parents=True, exist_ok=True)
    proxies = {name: "" for kind in ("http", "https", "all") for name in (f"{kind}_proxy", f"{kind.upper()}_PROXY")}
    guard = f"--require {json.dumps(str(PROPS / 'loopback.cjs'))}"
    return proxies | {"HOME": str(home), "NODE_OPTIONS": guard, "PANDOC_PATH": str(pandoc)}


def refused(home):
    """The hosts beyond loopback that a package tried to reach."""
    return (home / "refused").read_text().split() if (home / "refused").exists() else []
