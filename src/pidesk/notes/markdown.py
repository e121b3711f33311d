"""A note as Markdown. Its headings are ours, whatever the user wrote."""

import re
from collections.abc import Sequence

from pidesk.notes.note import FieldName, NoteContent
from pidesk.transcript.fences import fenced

_HEADINGS: dict[FieldName, str] = {
    "steps": "Steps to reproduce",
    "expected": "Expected",
    "actual": "Actual",
    "now": "How it is now",
    "wanted": "How it should be",
    "problem": "Problem",
    "proposal": "Proposal",
    "tasks": "What to do",
    "done": "Done when",
    "text": "Details",
}
# An underscore inside a word means nothing, and escaping it would spoil identifiers.
_MARKUP = re.compile(r"[\\`*\[\]<&#~|$]|(?<![^\W_])_|_(?![^\W_])")
_PROSE_START = re.compile(r"(- )?[^\W_]")


def markdown(content: NoteContent, screenshots: Sequence[str] = ()) -> str:
    """`screenshots` are the addresses to link to."""
    title = _MARKUP.sub(r"\\\g<0>", " ".join(content.title.split()))
    blocks = [f"## {content.kind.capitalize()}" + (f": {title}" if title else "")]
    filled = content.filled()
    for name, text in filled.items():
        if list(filled) != ["text"]:
            blocks.append(f"### {_HEADINGS[name]}")
        blocks.append(_contained(text))
    blocks += [f"![Screenshot {number}](<{address}>)" for number, address in enumerate(screenshots, 1)]
    return "\n\n".join(blocks) + "\n"


def _contained(text: str) -> str:
    """Prose and simple lists stand as they are. All else is fenced, which keeps logs and code to the letter."""
    text = text.strip("\r\n")
    if not _MARKUP.search(text) and all(_PROSE_START.match(line) for line in text.splitlines() if line):
        return text
    return fenced(text, "text")
