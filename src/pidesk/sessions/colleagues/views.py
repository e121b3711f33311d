"""What the page is told of the office and of people."""

from typing import Literal

from pidesk.sessions.views import Problem
from pidesk.transcript.items import View

Standing = Literal["stranger", "asked", "asking", "friend", "blocked"]
"""`asked`: the user waits for their answer. `asking`: they wait for the user's."""


class LanMe(View):
    id: str
    name: str


class LanSwitches(View):
    invisible: bool = False
    pause_files: bool = False
    quiet: bool = False


class LanStatus(View):
    on: bool
    me: LanMe | None
    """None if it has been off since the server started."""
    name: str
    port: int
    """The one it listens on, or would."""
    addresses: list[str]
    """What a colleague can type, each as `host:port`."""
    switches: LanSwitches
    problem: Problem | None
    """Why it is off although it was left on."""


class LanPerson(View):
    id: str
    """The fingerprint of their key."""
    name: str
    """Only a label, which they chose."""
    standing: Standing
    online: bool
    favourite: bool
    address: str | None
    code: str
    """The same on both sides, unless someone stands between them."""
    namesake: bool
    """Another key goes by this name too."""
