"""What pi makes of a skill's file, and the file's text for the page."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from pidesk.manage.home import Home
from pidesk.models.base import Record
from pidesk.workspace.files.disk import refusing

SKILL_FILE = "SKILL.md"
_SHOWN_CHARACTERS = 1 << 20


class Parsed(Record):
    name: str
    description: str
    disable_model_invocation: bool = False


class _Diagnostic(Record):
    message: str


class Reading(Record):
    skills: list[Parsed] = Field(default_factory=list)
    diagnostics: list[_Diagnostic] = Field(default_factory=list)

    @property
    def skill(self) -> Parsed | None:
        """None if pi would not load the file."""
        return self.skills[0] if self.skills else None

    @property
    def warnings(self) -> list[str]:
        return [each.message for each in self.diagnostics]


async def read(home: Home, files: Sequence[Path]) -> list[Reading]:
    answers = await home.steward.call("skills.read", paths=[str(file) for file in files])
    return [Reading.model_validate(answer) for answer in answers]


def text_of(file: Path) -> str:
    with refusing(file), file.open(encoding="utf-8-sig", errors="replace") as opened:
        return opened.read(_SHOWN_CHARACTERS)
