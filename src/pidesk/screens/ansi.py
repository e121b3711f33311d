"""A terminal line as styled runs. Escape sequences can colour and link, and all others are dropped."""

import re
from functools import lru_cache
from itertools import groupby
from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

LONGEST_LINE = 40_000
Style = Literal["bold", "dim", "italic", "underline", "inverse", "strike"]
Colour = Annotated[str, "`#rrggbb`, or one of the terminal's sixteen by name, as in `red` or `bright-red`"]


class Run(TypedDict):
    text: str
    fg: NotRequired[Colour]
    bg: NotRequired[Colour]
    styles: NotRequired[list[Style]]
    link: NotRequired[str]
    cells: NotRequired[int]
    """Its width, unless it is ASCII: other glyphs may come from a font with other widths."""
    shape: NotRequired[Literal["wide", "box", "block"]]
    """Characters of two cells, lines that join, or the pixels of a picture."""
    caret: NotRequired[bool]
    """An empty run where typed text would go."""


_SEQUENCE = re.compile(
    r"\x1b\[(?P<sgr>[0-9;:]*)m"
    r"|\x1b\]8;[^;\x07\x1b]*;(?P<link>[^\x07\x1b]*)(?:\x07|\x1b\\)"
    r"|(?P<caret>\x1b_pi:c\x07)"
    r"|\x1b[\]_P^X][^\x07\x1b]*(?:\x07|\x1b\\)?|[\x1b\x9b]\[?[0-?]*[ -/]*[@-~]?"
    r"|[\x00-\x08\x0a-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
)
_NAMES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_ON: dict[int, Style] = {1: "bold", 2: "dim", 3: "italic", 4: "underline", 7: "inverse", 9: "strike"}
_OFF = {22: ("bold", "dim"), 23: ("italic",), 24: ("underline",), 27: ("inverse",), 29: ("strike",)}


def runs_of(line: str) -> list[Run]:
    """Each line starts unstyled, as in pi's terminal. The result is shared: do not change it."""
    return _runs(line) if len(line) < 2000 else _runs.__wrapped__(line[:LONGEST_LINE])


def plain(line: str) -> str:
    return "".join(run["text"] for run in runs_of(line))


def lines_of(text: str) -> list[list[Run]]:
    return [runs_of(line) for line in text.split("\n")]


def plain_text(text: str) -> str:
    return "\n".join(map(plain, text.split("\n")))


@lru_cache(1024)
def _runs(line: str) -> list[Run]:
    runs: list[Run] = []
    pen: Run = {"text": ""}
    position = 0
    for match in _SEQUENCE.finditer(line):
        runs += _written(pen, line[position : match.start()])
        position = match.end()
        if match["sgr"] is not None:
            _restyle(pen, match["sgr"])
        elif match["link"] is not None:
            pen.pop("link", None)
            if re.fullmatch(r"(?i)(https?://|mailto:)[!-~]+", match["link"]):
                pen["link"] = match["link"]
        elif match["caret"]:
            runs.append({"text": "", "caret": True})
    return runs + _written(pen, line[position:])


def _written(pen: Run, text: str) -> list[Run]:
    text = text.replace("\t", "   ")
    if text.isascii():
        return [{**pen, "text": text}] if text else []
    return [{**pen, **part} for part in (_parts(text) if len(text) < 200 else _parts.__wrapped__(text))]


@lru_cache(4096)
def _parts(text: str) -> list[Run]:
    from wcwidth import iter_graphemes  # Its tables would slow the server's start.

    parts: list[Run] = []
    for (kind, cells), group in groupby(iter_graphemes(text), _kind):
        glyphs = list(group)
        part: Run = {"text": "".join(glyphs)}
        if kind != "ascii":
            part["cells"] = cells * len(glyphs)
        if kind == "wide" or kind == "box" or kind == "block":
            part["shape"] = kind
        parts.append(part)
    return parts


@lru_cache(4096)
def _kind(glyph: str) -> tuple[Literal["ascii", "wide", "box", "block", "other"], int]:
    from wcwidth import wcswidth

    if glyph.isascii():
        return "ascii", 1
    if "\u2500" <= glyph <= "\u259f":
        return "box" if glyph < "\u2580" else "block", 1
    cells = min(2, max(0, wcswidth(glyph)))
    return "wide" if cells == 2 else "other", cells


def _restyle(pen: Run, parameters: str) -> None:
    # The colon form is 38:2::r:g:b for a colour, and 4:3 for a kind of underline, of which 4:0 is none.
    parameters = re.sub(r"(?<![0-9:])4:([0-9])", lambda kind: "24" if kind[1] == "0" else "4", parameters)
    parameters = parameters.replace("::", ":").replace(":", ";")
    codes = (int(code[:4] or 0) for code in parameters.split(";"))
    for code in codes:
        layer: Literal["fg", "bg"] = "bg" if code // 10 in (4, 10) else "fg"
        if code == 0:
            for name in ("fg", "bg", "styles"):
                pen.pop(name, None)  # type: ignore[misc]
        elif code in _ON or code in _OFF:
            kept = [style for style in pen.pop("styles", []) if style not in (*_OFF.get(code, ()), _ON.get(code))]
            if styles := [*kept, _ON[code]] if code in _ON else kept:
                pen["styles"] = styles
        elif code in (38, 48, 58):
            colour = (
                _hex(next(codes, 0), next(codes, 0), next(codes, 0))
                if next(codes, 5) == 2
                else _indexed(next(codes, 0))
            )
            if code != 58:
                pen[layer] = colour
        elif code in (39, 49):
            pen.pop(layer, None)
        elif code // 10 in (3, 4, 9, 10) and code % 10 < 8:
            pen[layer] = _indexed(code % 10 + (8 if code >= 90 else 0))


def _indexed(index: int) -> str:
    if index < 16:
        return ("bright-" if index > 7 else "") + _NAMES[index % 8]
    if index < 232:
        return _hex(
            *(step and 55 + 40 * step for step in ((index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6))
        )
    return _hex(*[8 + 10 * (index - 232)] * 3)


def _hex(*channels: int) -> str:
    return "#" + "".join(f"{min(channel, 255):02x}" for channel in channels)
