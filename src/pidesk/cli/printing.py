"""Sessions, hits and usage as text for a terminal. Nothing from a session can act as an escape code."""

import json
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path, PureWindowsPath

import click
from rich.cells import cell_len, set_cell_size

from pidesk.history import Amount, Hit, UsageReport
from pidesk.history.summary import Summary
from pidesk.runtime.escapes import harmless

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def as_json(value: object) -> None:
    def plain(other: object) -> object:
        if isinstance(other, datetime):
            return other.isoformat()
        return str(other) if isinstance(other, Path) else vars(other)

    click.echo(json.dumps(value, default=plain))


def stream(piece: str) -> None:
    """Part of a line, at once."""
    _say(harmless(piece.replace("\r", "")), newline=False)


def document(pieces: Iterable[str]) -> None:
    for piece in pieces:
        _say(harmless(_COLOUR.sub("", piece).replace("\r\n", "\n")).removesuffix("\n"))


def sessions(found: list[Summary], all_ids: set[str]) -> None:
    if not found:
        click.echo("No sessions.", err=True)
        return
    # pi's ids begin with the time, so eight characters do not always tell them apart.
    length = 8
    for one, other in pairwise(sorted(all_ids)):
        while one[:length] == other[:length]:
            length += 1
    names = {cwd: _folder(cwd) for cwd in {session.cwd for session in found}}
    width = min(24, max(map(cell_len, names.values())))
    folders = {cwd: set_cell_size(name, width) for cwd, name in names.items()}
    dim, terminal = click.style("{}", dim=True), sys.stdout.isatty()
    lines = []
    for session in found:
        facts = f"{_line(session.id[:length]):{length}}  {_when(session.updated)}  {folders[session.cwd]}  "
        title = _line(session.title)
        lines.append(dim.format(facts) + _fitted(title, cell_len(facts)) if terminal else facts + title)
    _say("\n".join(lines))


def hits(found: list[Hit], query: str, *, more: bool) -> None:
    for _, group in groupby(found, lambda hit: hit.path):
        first, *rest = group
        facts = f"  {_folder(first.cwd)}  {_line(first.id)}"
        _say(click.style(_fitted(_line(first.title), cell_len(facts)), bold=True) + click.style(facts, dim=True))
        for hit in (first, *rest):
            lead = f"  {_when(hit.time.timestamp())}  {hit.kind:7}  "
            snippet = _fitted(hit.snippet, len(lead), least=hit.marks[0][1] + 1 if hit.marks else 0)
            cuts = [0, *(edge for mark in hit.marks for edge in mark), len(snippet)]
            pieces = [harmless(snippet[start:end]) for start, end in pairwise(cuts)]
            pieces[1::2] = [click.style(piece, fg="magenta", bold=True) for piece in pieces[1::2]]
            _say(click.style(lead, dim=True) + "".join(pieces))
    if not found:
        click.echo(f"Nothing holds {_line(query)}", err=True)
    elif more:
        click.echo(f"These are the newest {len(found)}. Add --limit 0 for all.", err=True)


def usage(report: UsageReport) -> None:
    def row(name: str, amount: Amount) -> list[str]:
        counts = (amount.tokens, amount.input, amount.output, amount.cache_read + amount.cache_write)
        cost = f"${amount.cost:,.{4 if 0 < amount.cost < 0.1 else 2}f}"
        return [_line(name), cost, *(f"{count:,}" for count in counts)]

    groups = (("Day", report.days, ""), ("Project", report.projects, "(unknown)"))
    tables = [
        [[title, "Cost", "Tokens", "Input", "Output", "Cache"], *(row(a.name or nameless, a) for a in amounts)]
        for title, amounts, nameless in (*groups, ("Model", report.models, "(tools and summaries)"))
        if amounts
    ]
    if not tables:
        click.echo("No usage.", err=True)
        return
    tables.append([row("Total", report.total)])
    widths = [max(cell_len(cells[column]) for table in tables for cells in table) for column in range(6)]
    for table in tables:
        for number, (name, *figures) in enumerate(table):
            line = "  ".join([set_cell_size(name, widths[0]), *map(str.rjust, figures, widths[1:])])
            _say(line if number else click.style(line, bold=True))
        if table is not tables[-1]:
            _say("")


@contextmanager
def indexing() -> Iterator[Callable[[float], None]]:
    """Progress on one line of a terminal, which is wiped at the end."""
    shown = False

    def progress(share: float) -> None:
        nonlocal shown
        if share < 1 and sys.stderr.isatty():
            shown = True
            click.echo(f"\rIndexing… {share:.0%}", err=True, nl=False)

    try:
        yield progress
    finally:
        if shown:
            click.echo("\r" + " " * 16 + "\r", err=True, nl=False)


def _say(text: str, *, newline: bool = True) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(encoding, "replace").decode(encoding), nl=newline)


def _line(text: str) -> str:
    if text.isprintable() and "  " not in text:  # Nearly all are, and a list has thousands.
        return text.strip()
    return harmless(" ".join(text.split()))


def _fitted(text: str, used: int, least: int = 0) -> str:
    if not sys.stdout.isatty():
        return text
    room = max(20, shutil.get_terminal_size().columns - used, cell_len(text[:least]))
    return set_cell_size(text, room - 1) + "…" if cell_len(text) > room else text


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


@lru_cache(maxsize=1024)
def _folder(cwd: str) -> str:
    return _line(PureWindowsPath(cwd).name or cwd)
