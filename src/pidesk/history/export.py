"""A session's current branch as Markdown, with nothing cut short."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from markdown_it import MarkdownIt

from pidesk.history.folding import content_at, items_of
from pidesk.history.summary import summarise
from pidesk.history.whole import stretches_of
from pidesk.transcript import items
from pidesk.transcript.fences import fenced

_CHARACTERS_AT_ONCE = 1 << 18  # Each piece costs the server a change of threads, and the CLI a write.
_COLOURS = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_FENCE = re.compile(r"\n( {0,3})(`{3,}(?!.*`)|~{3,})(.*)")
# Apart, and each with a plain start, since that is what `re` finds quickly.
_MAYBE_ACTIVE = [*map(re.compile, (r"<[A-Za-z/!?]", r"!\[", r"\r", r"\n {1,3}(```|~~~)"))]
_PARSER = MarkdownIt("commonmark").enable("table")
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]")


def markdown_of(path: Path) -> Iterator[str]:
    """Pieces to be written one after another; each ends in a blank line. Blocking."""
    pieces, size = [], 0
    for piece in _pieces_of(path):
        pieces.append(piece)
        if (size := size + len(piece)) >= _CHARACTERS_AT_ONCE:
            yield "".join(pieces)
            pieces, size = [], 0
    if pieces:
        yield "".join(pieces)


def _pieces_of(path: Path) -> Iterator[str]:
    summary = summarise(path)
    yield f"# {_literal(summary.title or summary.id)}\n\n"
    speaker = None
    for item in chain.from_iterable(map(items_of, stretches_of(path))):
        if isinstance(item, items.PromptItem):
            yield (speaker := "## User\n\n")
        elif speaker != (now := _speaker(item) or speaker) and now:
            yield (speaker := now)
        yield "".join([f"{block}\n\n" for block in _blocks(path, item) if block])


def _speaker(item: items.AnyItem) -> str | None:
    if isinstance(item, items.ToolItem) and item.by_user:
        return "## User\n\n"
    return "## Assistant\n\n" if isinstance(item, items.AnswerItem | items.ThinkingItem | items.ToolItem) else None


def _blocks(path: Path, item: items.AnyItem) -> Iterator[str]:
    text = _whole(path, item)
    match item:
        case items.ThinkingItem():
            yield text and _quoted(f"**Thinking**\n\n{_prose(text)}")
        case items.ToolItem():
            yield f"**Tool: {_literal(item.name)}**" + ("" if item.status == "done" else f" ({item.status})")
            for argument in item.arguments:
                yield f"{_literal(argument.name)}:\n{_fenced(_whole(path, argument))}"
            yield text and f"Output:\n{_fenced(_COLOURS.sub('', text))}"
        case items.SummaryItem():
            of = "the compacted history" if item.of == "compaction" else "a branch that was left"
            yield _quoted(f"**Summary of {of}**\n\n{_prose(text)}")
        case items.ExtensionItem():
            yield _quoted(f"**{_literal(item.source)}**\n\n{_prose(text)}")
        case items.DecisionItem():
            yield _quoted(_literal(f"{item.outcome.capitalize()}: {item.tool} {item.subject} {text}"))
        case items.NoticeItem():
            yield _quoted(_literal(item.code.replace("_", " ").capitalize() + (text and f": {text}")))
        case _:
            yield _prose(text)
    yield " ".join(["*(image)*"] * len(vars(item).get("images", ())))


def _whole(path: Path, passage: items.Passage) -> str:
    whole = content_at(path, passage.rest) if passage.rest else None
    return whole if isinstance(whole, str) else passage.text


def _fenced(text: str) -> str:
    return fenced(text.removesuffix("\n"))


def _prose(text: str) -> str:
    """A viewer would run or hide HTML, and fetch an image, whose address could carry data out. Such text is fenced."""
    closed = _closed(text)
    if any(pattern.search(f"\n{text}") for pattern in _MAYBE_ACTIVE):
        blocks = _PARSER.parse(f"{closed}\n\nNext")
        if blocks[-1].type == "fence":  # Left open, it would turn the later fences inside out.
            return _fenced(text)
        for block in blocks:
            for token in (block, *(block.children or ())):
                # An image by reference may find its address in another message.
                by_reference = token.type == "text" and "![" in token.content
                if by_reference or token.type in ("html_block", "html_inline", "image"):
                    return _fenced(text)
    return closed


def _closed(text: str) -> str:
    """An answer that was stopped inside a code block must not swallow the rest of the document."""
    indent = fence = ""
    for before, marks, after in _FENCE.findall(f"\n{text}"):
        if not fence:
            indent, fence = before, marks
        elif marks.startswith(fence) and not after.strip():
            fence = ""
    return text.rstrip() + (fence and f"\n{indent}{fence}")


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))


def _literal(text: str) -> str:
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", " ".join(text.split()))
