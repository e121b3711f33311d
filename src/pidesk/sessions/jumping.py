"""Pages from the middle of a conversation, and its turns. All of it blocks."""

from pidesk import models
from pidesk.history.branch import Cursor, Stored, entry_id
from pidesk.history.file import offset_of, record_at
from pidesk.history.folding import fold_step
from pidesk.history.outline import Branch, Span
from pidesk.sessions.reading import FIRST_PAGE, PAGE, Reading
from pidesk.sessions.views import Page, ProblemError
from pidesk.transcript.fold import Backlog, Transcript
from pidesk.transcript.items import View

LONGEST_PROMPT = 160


class Excerpt(Page):
    newer: str | None
    """The place to go on after. None at the end of the branch."""
    elsewhere: str | None
    """The last place of this branch, unless it is the one that pi would resume."""
    target: str | None
    """The key of the item that shows the entry asked for, or else of the nearest."""


def branch_of(reading: Reading, through: str | None) -> Branch | None:
    """None while the session has no file."""
    branch = reading.outline.branch(through) if reading.outline else None
    if through and not branch:
        raise ProblemError("no_entry")
    return branch


def around(reading: Reading, place: str, through: str | None = None) -> Excerpt:
    branch, position = _locate(reading, place, through)
    span = Span(branch.reach(position, -1, FIRST_PAGE // 2), branch.reach(position, 1, FIRST_PAGE))
    return _excerpt(branch, span, place)


def after(reading: Reading, place: str, through: str | None = None) -> Excerpt:
    branch, position = _locate(reading, place, through)
    return _excerpt(branch, Span(position + 1, branch.reach(position, 1, PAGE)), None)


def turns(reading: Reading, through: str | None) -> list[str]:
    branch = branch_of(reading, through)
    return branch.prompts() if branch else []


class Opening(View):
    place: str
    text: str


def openings(reading: Reading, places: list[str]) -> list[Opening]:
    """How the prompts at these places begin."""
    found = []
    for place in places:
        record = record_at(reading.path, place) if reading.path else None
        match record and models.parse_entry(record):
            case models.MessageEntry(message=models.UserMessage() as message):
                text = " ".join(message.text.lstrip()[: LONGEST_PROMPT * 4].split())
                found.append(Opening(place=place, text=text[:LONGEST_PROMPT]))
    return found


def _locate(reading: Reading, place: str, through: str | None = None) -> tuple[Branch, int]:
    branch = branch_of(reading, through or place)
    position = branch.position(place) if branch else None
    if not branch or position is None:
        raise ProblemError("no_entry")
    return branch, position


def _excerpt(branch: Branch, span: Span, wanted: str | None) -> Excerpt:
    steps = branch.steps(span) if span.start < span.stop else []
    transcript, touched = Transcript(), Backlog()
    transcript.backlogs.append(touched)
    target, passed = None, wanted is None
    for step in steps:
        touched.clear()
        added = fold_step(transcript, step)
        # A tool's result adds no item, but changes its call's.
        if not passed or (wanted and target is None):
            target = added or next(iter(touched.changed), target)
        passed = passed or step.place == wanted
    transcript.end_calls()
    items = transcript.items()
    said = (item.key for item in items if wanted and item.place == wanted and item.kind != "thinking")
    first = next((step for step in steps if isinstance(step, Stored)), None)
    older = Cursor(offset_of(first.place), entry_id(first.record, "parentId")) if first and span.start else None
    return Excerpt(
        items=items,
        older=older and str(older),
        newer=branch.nodes[span.stop - 1].place if span.stop < len(branch.nodes) else None,
        elsewhere=None if branch.current else branch.nodes[-1].place,
        target=next(said, target),
    )
