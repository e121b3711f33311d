"""What the page is told about sessions."""

from typing import Literal

from pydantic import Field

from pidesk.errors import BaseError, FeatureCode
from pidesk.policy.verdict import Mode
from pidesk.sessions.editing import EditingView
from pidesk.sessions.elsewhere import ElsewhereView
from pidesk.sessions.extension_ui import ExtensionUIView
from pidesk.sessions.holder import HolderView
from pidesk.sessions.origin import Origin
from pidesk.sessions.queue import QueueView
from pidesk.sessions.rendering import RenderingView
from pidesk.sessions.vitals import VitalsView
from pidesk.transcript.items import Item, View

ProblemCode = Literal[
    FeatureCode,
    "no_session",  # subject: the id
    "unreadable_file",  # subject: the path
    "no_folder",  # subject: the path that was typed, which is no folder
    "folder_gone",  # subject: the session's folder; it can be continued in another
    "folder_fixed",  # a session keeps its folder after the first message
    "no_pi",  # pi is missing or too old; detail says which
    "pi_exited",  # subject: the exit code; detail: the end of stderr
    "broken_extension",  # subject: its path; the session can be started without extensions
    "extension_crashed",  # subject: the path of the extension whose uncaught error ended pi
    "python_extension",  # detail: the file and line that fail to load
    "no_model",  # no provider has credentials; the demo is on offer
    "refused",  # detail: pi's own words
    "held",  # another pidesk server is writing this session
    "watched",  # subject: the Python program that runs this session, which the page only watches
    "in_terminal",  # it cannot be done while the session is open in a terminal
    "mid_turn",  # a pi without the companion is in the middle of a turn
    "trust_first",  # subject: a command that pi does not know while the project's trust is undecided
    "answered",  # another window was first, or the request is over
    "not_saved",  # detail: why pidesk could not write to its state folder
    "busy",  # it cannot be done while the session runs
    "folder_busy",  # subject: a folder in which some session runs
    "unstored",  # the session has no file yet
    "no_entry",  # the session has no such message (any more)
    "no_addition",  # subject: the path of one of the session's own extensions or skills, which does not exist
    "vetoed",  # subject: the extension that cancelled it
]


class Problem(View):
    """The page words `code` in the reader's language, around `subject`, and shows `detail` as it is."""

    code: ProblemCode
    subject: str = ""
    detail: str = ""


class ProblemError(BaseError):
    """Something that the user asked for cannot be done."""

    def __init__(self, code: ProblemCode, subject: object = "", detail: object = "") -> None:
        super().__init__(code, str(subject), str(detail))
        self.problem = Problem(code=code, subject=str(subject), detail=str(detail))


Status = Literal["idle", "starting", "running", "retrying", "compacting", "stopping", "waiting"]
"""`waiting` is for the user: an approval, a question or a dialog is open."""

Offer = Literal["reload", "restart"]


class ModelChoice(View):
    provider: str
    id: str
    name: str
    window: int | None = None
    """How many tokens its context holds."""


class SessionState(View):
    id: str | None = None
    """None for a new session until its first message. It changes when the conversation moves to another file."""
    title: str = ""
    cwd: str = ""
    status: Status = "idle"
    model: ModelChoice | None = None
    models: list[ModelChoice] | None = None
    """None until pi has been started."""
    pending: list[str] = Field(default_factory=list)
    """Messages that were accepted and are not yet in the conversation."""
    problem: Problem | None = None
    queue: QueueView
    vitals: VitalsView
    extension_ui: ExtensionUIView
    editing: EditingView
    rendering: RenderingView
    elsewhere: ElsewhereView
    holder: HolderView | None = None
    asks_trust: bool = False
    """The project has resources of its own, which pi leaves out until the user has answered."""
    offer: Offer | None = None
    """Its pi is behind pi's files, or an older version. `/reload` does either."""
    origin: Origin | None = None
    mode: Mode = "risky"
    allowed: list[str] = Field(default_factory=list)
    """The kinds of call that the user allowed for this session."""


class Page(View):
    items: list[Item]
    older: str | None
    """The cursor of the page before this one."""


class Folders(View):
    recent: list[str]
    matches: list[str]
    """Folders on disk that complete the typed path."""
