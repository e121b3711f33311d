"""What all open sessions share."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pidesk.client import PiClient
from pidesk.extensions import Extension
from pidesk.extensions.files import GivenExtensions
from pidesk.needs.inbox import Inbox
from pidesk.sessions.deliveries import Deliveries
from pidesk.sessions.endings import Ending
from pidesk.sessions.kept import Kept
from pidesk.sessions.listing import Listing
from pidesk.sessions.taken import Rewound, Taken
from pidesk.sessions.unsent import Stranded
from pidesk.sessions.views import ModelChoice
from pidesk.store.state import Shelf
from pidesk.workspace.snapshots.store import Snapshots


@dataclass
class Surroundings:
    env: Mapping[str, str]
    """What pi's environment holds besides the user's."""
    state_dir: Path
    listing: Listing
    extensions: GivenExtensions
    inbox: Inbox
    kept: Shelf[Kept]
    on_row_change: Callable[[], None]
    """A session began, moved, or started or stopped running."""
    on_start: Callable[[str | None, PiClient], Awaitable[None]]
    """A pi is ready to write the session with this id."""
    on_ending: Callable[[Ending], None]
    reclaim_seconds: float
    snapshots: Snapshots
    taken: Shelf[Taken]
    rewound: Shelf[Rewound]
    unsent: Shelf[Stranded]
    deliveries: Deliveries
    models: list[ModelChoice] | None = None
    """What the last pi that started had to offer."""
    built_in: Callable[[], Sequence[Extension]] = tuple
    """The extensions of those parts of the workbench that are turned on."""

    @property
    def python_extensions(self) -> list[Extension]:
        """What every pi of the workbench should have loaded now."""
        return [*self.extensions.files.extensions, *self.built_in()]

    @cached_property
    def owner(self) -> str:
        """What this workbench is known by, from one server to the next."""
        return str(self.state_dir.resolve())
