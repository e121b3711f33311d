"""What the gate says about a tool call."""

from dataclasses import dataclass
from typing import Literal

Mode = Literal["read-only", "ask", "risky", "auto"]
Decision = Literal["allow", "ask", "deny"]
Risk = Literal[
    "deletes",
    "discards",
    "writes_outside",
    "publishes",
    "privileges",
    "runs_download",
    "sends_files",
    "sends_message",
    "reads_credentials",
    "kills",
    "persists",
    "changes_system",
    "destructive_tool",
    "unresolved",
    "not_read_only",
]

WORDING: dict[Risk, str] = {
    "deletes": "deletes",
    "discards": "discards uncommitted work or history",
    "writes_outside": "writes outside the project",
    "publishes": "pushes, publishes or deploys",
    "privileges": "gains privileges",
    "runs_download": "runs downloaded code",
    "sends_files": "sends local files out",
    "sends_message": "writes to a colleague",
    "reads_credentials": "reads credentials",
    "kills": "kills processes",
    "persists": "changes what will run later",
    "changes_system": "changes this machine or a service",
    "destructive_tool": "is a tool that declares itself destructive",
    "unresolved": "does something that cannot be told beforehand",
    "not_read_only": "does more than read",
}


@dataclass(frozen=True)
class Finding:
    risk: Risk
    subject: str
    """A few words of the call itself, such as `git push` or a path."""
    span: tuple[int, int] | None = None
    """The characters of the shell command that it is about."""


@dataclass(frozen=True)
class Verdict:
    decision: Decision
    findings: tuple[Finding, ...] = ()
    kind: str | None = None
    """What "allow this kind" would cover, such as `git push`: one program and subcommand, or one tool.

    It is offered only when allowing it would let this whole call through.
    """

    @property
    def reason(self) -> str:
        """One line of English, for the model and the command line."""
        reasons = dict.fromkeys(f"{WORDING[finding.risk]} ({finding.subject})" for finding in self.findings)
        return f"It {'; '.join(reasons)}." if reasons else "Nothing in it needs approval in this mode."
