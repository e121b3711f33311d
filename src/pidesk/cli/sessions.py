"""`pidesk sessions`. These read the files themselves, so they need no server."""

import gc
from datetime import date, datetime, timedelta
from pathlib import Path

import click

_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_cwd = click.option("--cwd", type=click.Path(file_okay=False, path_type=Path), help="Only this project's sessions.")
_DAY = click.DateTime(["%Y-%m-%d"])
_HITS_SHOWN = 50


@click.group()
def sessions() -> None:
    """List, search and read pi's sessions, and add up their cost."""
    gc.set_threshold(100_000)  # These make many objects and little garbage.


@sessions.command("list")
@_cwd
@click.option("--limit", "-n", type=click.IntRange(1), help="Only the newest so many.")
@_json
def list_(cwd: Path | None, limit: int | None, as_json: bool) -> None:
    """List sessions, newest first."""
    from pidesk.cli import printing
    from pidesk.history.library import SessionInfo, summaries

    found = summaries(cwd, None)
    if as_json:
        printing.as_json([SessionInfo.of(summary) for summary in found[:limit]])
    else:
        printing.sessions(found[:limit], {summary.id for summary in found})


# With no short options, `-rf` and `--force` can be looked for as they are.
@sessions.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("query", nargs=-1, required=True)
@click.option("--tool-output", is_flag=True, help="Also look in tool output, and in what was written to files.")
@_cwd
@click.option("--limit", type=click.IntRange(0, 2**31), help=f"0 for all.  [default: {_HITS_SHOWN}; all with --json]")
@_json
def search(query: tuple[str, ...], tool_output: bool, cwd: Path | None, limit: int | None, as_json: bool) -> None:
    """Find the messages that hold every word of QUERY, newest first.

    A phrase needs quotes that the shell passes on: '"rate limit" retry'.
    """
    from pidesk import history
    from pidesk.cli import printing

    if not (text := " ".join(query).strip()):
        raise click.UsageError("QUERY is empty. Give a word to look for.")
    most = (_HITS_SHOWN if limit is None and not as_json else limit) or None
    with printing.indexing() as progress:
        hits = history.search(text, cwd, tool_output=tool_output, limit=most and most + 1, progress=progress)
    if as_json:
        printing.as_json(hits[:most])
    else:
        printing.hits(hits[:most], text, more=len(hits[:most]) < len(hits))


@sessions.command()
@click.argument("session", metavar="ID_OR_PATH")
@_json
def show(session: str, as_json: bool) -> None:
    """Print the branch that pi would resume, as Markdown. The start of an id is enough."""
    from pidesk import history
    from pidesk.cli import printing
    from pidesk.history.export import markdown_of

    info = history.find_session(Path(session) if Path(session).is_file() else session)
    if as_json:
        read = history.read_session(info)
        branch = [entry.model_dump(mode="json", by_alias=True, exclude_unset=True) for entry in read.branch]
        printing.as_json({**vars(info), "branch": branch, "damage": read.damage})
    else:
        printing.document(markdown_of(info.path))


@sessions.command()
@_cwd
@click.option("--days", type=click.IntRange(1, 36500), help="Only the last so many days, today included.")
@click.option("--since", type=_DAY, help="The first day.")
@click.option("--until", type=_DAY, help="The last day.")
@_json
def usage(cwd: Path | None, days: int | None, since: datetime | None, until: datetime | None, as_json: bool) -> None:
    """Add up cost and tokens by day, project and model."""
    from pidesk import history
    from pidesk.cli import printing

    if days and (since or until):
        raise click.UsageError("Give either --days, or --since and --until.")
    if since and until and since > until:
        raise click.UsageError("--since is later than --until. Swap them.")
    first = date.today() - timedelta(days - 1) if days else since.date() if since else None
    with printing.indexing() as progress:
        report = history.usage(cwd, since=first, until=until.date() if until else None, progress=progress)
    if as_json:
        printing.as_json(report)
    else:
        printing.usage(report)
