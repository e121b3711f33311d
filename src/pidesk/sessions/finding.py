"""Find-in-session: some text, in all that a branch could show. It blocks."""

import re
from collections.abc import Iterator
from itertools import groupby

from pidesk import models
from pidesk.history.file import records_of
from pidesk.sessions.jumping import branch_of
from pidesk.sessions.reading import Reading
from pidesk.transcript.draw import Drawing
from pidesk.transcript.items import AnyItem, Passage, ToolItem, View

MOST_ITEMS = 5000
_MARKDOWN = ("answer", "thinking", "summary", "extension")
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_ESCAPE = re.compile(rb"\\u")  # Twice as quick as `in`, among JSON's many backslashes.


class Found(View):
    place: str
    key: str
    count: int
    result: bool
    """It is a tool's result, which is drawn at the end of its call's card."""


class Findings(View):
    found: list[Found]
    """Oldest first."""
    more: bool
    """There are older ones than these."""


def find(reading: Reading, text: str, through: str | None) -> Findings:
    branch = branch_of(reading, through)
    needle, probe = text.lower(), _probe(text)
    found: list[Found] = []
    for place, line in branch.lines_backward() if branch else ():
        # Drawing costs far more than this look at the bytes. An escape could spell, or split, anything.
        if probe not in line.lower() and not _ESCAPE.search(line):
            continue
        for record in records_of(line).records[int(place.partition("_")[2]) :][:1]:
            entry, drawing = models.parse_entry(record), Drawing(place, place)
            result = isinstance(entry, models.MessageEntry) and entry.message.role == "toolResult"
            for item in reversed(drawing.entry(entry)):
                if count := sum(_count(needle, part, item) for part in _texts(item, drawing)):
                    if len(found) == MOST_ITEMS:
                        return Findings(found=found[::-1], more=True)
                    found.append(Found(place=place, key=item.key, count=count, result=result))
    return Findings(found=found[::-1], more=False)


def _count(needle: str, text: str, item: AnyItem) -> int:
    """A phrase is found also where colour codes, or Markdown's emphasis and code marks, stand in it."""
    text = _COLOURS.sub("", text).lower()
    unmarked = text.replace("*", "").replace("`", "").count(needle) if item.kind in _MARKDOWN else 0
    return max(text.count(needle), unmarked)


def _probe(text: str) -> bytes:
    """The longest part that JSON writes as it is, and whose case `bytes.lower` can level."""

    def plain(character: str) -> bool:
        return character.isalnum() and (character.isascii() or character.lower() == character.upper())

    runs = ("".join(run) for is_plain, run in groupby(text, plain) if is_plain)
    return max(runs, key=len, default="").encode().lower()


def _texts(item: AnyItem, drawing: Drawing) -> Iterator[str]:
    passages: list[Passage] = [item]
    if isinstance(item, ToolItem):
        passages += item.arguments
        yield item.diff or ""
    for passage in passages:
        whole = drawing.contents[int(passage.rest.rpartition("-")[2])] if passage.rest else None
        yield whole if isinstance(whole, str) else passage.text
