"""What `pidesk inspect` reports."""

from typing import Literal

from pydantic import BaseModel

from pidesk.inspection.parts import PARTS, Verdict

Evidence = Literal["registered", "used at start", "in source"]


class UIPart(BaseModel):
    part: str
    known: list[Evidence] = []
    names: list[str] = []
    """Of what was registered, such as a shortcut's keys."""


class Works(BaseModel):
    page: Verdict
    sdk: Verdict
    other_hosts: Verdict
    note: str = ""


class HostLoss(BaseModel):
    names: list[str]
    carried: Literal["no", "partly"]
    why: str


class Report(BaseModel):
    loads: bool
    error: str | None = None
    warnings: list[str] = []
    tools: list[str] = []
    commands: list[str] = []
    events: list[str] = []
    providers: list[str] = []
    ui: list[UIPart] = []
    works: dict[str, Works] = {}
    calls: list[str] = []
    """Of pi's API, such as `ui.custom`, by any evidence."""
    hosts: dict[str, list[HostLoss]] = {}
    """What each other agent does not carry in full. The command fills it in, as the hosts are a layer above."""


def where_it_works(report: Report, *, python: bool) -> dict[str, Works]:
    present = {name for name in ("tools", "commands", "events") if getattr(report, name)}
    present |= {found.part for found in report.ui}
    return {
        part.name: Works(
            page=part.page,
            sdk=part.sdk,
            other_hosts="through pidesk pi" if python else part.other_hosts,
            note=part.note,
        )
        for part in PARTS
        if part.name in present
    }
