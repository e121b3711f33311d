"""What is read from a session file, as the items of a conversation and the contents that they name."""

from collections.abc import Iterable
from pathlib import Path

from pidesk import models
from pidesk.history.branch import Damage, Step
from pidesk.history.file import record_at
from pidesk.transcript.draw import Drawing
from pidesk.transcript.fold import Transcript
from pidesk.transcript.items import AnyItem


def fold_step(transcript: Transcript, step: Step) -> str | None:
    if isinstance(step, Damage):
        return transcript.add_notice(step.kind, step.text, key=step.place)
    return transcript.add_entry(models.parse_entry(step.record), step.place)


def items_of(steps: Iterable[Step]) -> list[AnyItem]:
    """Of a stretch that nothing is working on."""
    transcript = Transcript()
    for step in steps:
        fold_step(transcript, step)
    transcript.end_calls()
    return transcript.items()


def content_at(path: Path, name: str) -> str | models.ImageContent | None:
    """An image or a long text that an item names. Blocking."""
    place, _, number = name.partition("-")
    drawing = Drawing(place, place)
    if record := record_at(path, place):
        drawing.entry(models.parse_entry(record))
    return next((content for index, content in enumerate(drawing.contents) if str(index) == number), None)
