"""What the user can do about a pi without the companion: look, fork, and compare the lines after a split."""

import asyncio
from contextlib import suppress
from pathlib import Path

from pidesk.errors import BaseError
from pidesk.history.branch import Split
from pidesk.history.repair import write_clean_copy
from pidesk.history.sides import sides_of
from pidesk.history.tree import Kind, tree_of
from pidesk.sessions.copying import copy_of
from pidesk.sessions.live import LiveSession
from pidesk.transcript.items import View

_MOST_SAID = 200
_LONGEST_TEXT = 2000


class Said(View):
    kind: Kind
    text: str


class LineOfTurns(View):
    place: str
    """Where a move goes on from this line."""
    current: bool
    said: list[Said]
    earlier: int
    """How many prompts and answers in front of these are left out."""


async def look(session: LiveSession) -> None:
    conversation, agent = session.conversation, session.agent
    conversation.catch_up()
    with suppress(BaseError):  # pi or the file went meanwhile, and the next look will know.
        await conversation.elsewhere.look(agent.knows if agent else None)
    conversation.changed()


def write_anyway(session: LiveSession) -> None:
    session.conversation.elsewhere.disregard_turn()
    session.conversation.changed()


def accept_split(session: LiveSession) -> None:
    session.conversation.elsewhere.split = None
    session.conversation.changed()


async def copy(session: LiveSession) -> str:
    """A new session with all that is written so far, made without pi. Returns its id."""
    return await copy_of(session.conversation, session.around, session.conversation.cwd, write_clean_copy)


async def lines(session: LiveSession) -> list[LineOfTurns]:
    """The current line first."""
    path, split = session.conversation.reading.path, session.conversation.elsewhere.split
    return await asyncio.to_thread(_lines, path, split, session.conversation.reading.leaf) if path and split else []


def _lines(path: Path, split: Split, leaf: str | None) -> list[LineOfTurns]:
    tree = tree_of(path)
    shown = tree.ids.index(leaf) if leaf in tree.ids else -1
    found = []
    for tip, said in sides_of(tree, split) or ():
        last, above = said[-_MOST_SAID:], tip
        while above > shown:  # The file may have grown since we read it.
            above = tree.parents[above]
        texts = zip(last, tree.texts(last, _LONGEST_TEXT), strict=True)
        found.append(
            LineOfTurns(
                place=tree.places[tip],
                current=above == shown,
                said=[Said(kind=tree.kinds[number], text=text) for number, text in texts if text],
                earlier=len(said) - len(last),
            )
        )
    return sorted(found, key=lambda line: not line.current)
