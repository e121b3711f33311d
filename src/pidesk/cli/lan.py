"""`pidesk lan`: colleagues on the local network, through the running server."""

import json
import os
import secrets
import time
from pathlib import Path
from typing import Any

import click

from pidesk.cli.control import no_server, say, state_dir_option, state_folder
from pidesk.cli.send import message_text
from pidesk.errors import BaseError
from pidesk.runtime.family import MARK, UNATTENDED_MODE

_STANDINGS = {"asked": "asked by you", "asking": "asks to be friends"}
_SWITCHES = {"invisible": "invisible", "pause_files": "files paused", "quiet": "do not disturb"}


@click.group()
def lan() -> None:
    """Talk to colleagues on the local network, through the running server."""


@lan.command()
@click.option("--port", type=click.IntRange(0, 65535), help="The port for colleagues. With 0, a free one is chosen.")
@click.option("--name", help="What colleagues see you as.")
@state_dir_option
def on(port: int | None, name: str | None, state_dir: Path | None) -> None:
    """Listen for colleagues, from now on and after restarts."""
    _show_status(_order(state_dir, "on", port=port, name=name))


@lan.command()
@state_dir_option
def off(state_dir: Path | None) -> None:
    """Stop listening. Friends, history and waiting messages are kept."""
    _show_status(_order(state_dir, "off"))


@lan.command()
@state_dir_option
def status(state_dir: Path | None) -> None:
    """Say whether it is on, under which name and port, and what is unread."""
    _show_status(_order(state_dir, "status"))


@lan.command()
@state_dir_option
def peers(state_dir: Path | None) -> None:
    """List friends, requests, and whoever else is on the network."""
    people = _order(state_dir, "peers")["people"]
    for person in people:
        _show_person(person)
    if not people:
        say("Nobody is known yet. `pidesk lan add HOST:PORT` reaches someone who does not appear.")


@lan.command()
@click.argument("address", metavar="HOST:PORT")
@state_dir_option
def add(address: str, state_dir: Path | None) -> None:
    """Ask whoever listens at this address to be friends."""
    _show_person(person := _order(state_dir, "add", address=address))
    if person["standing"] == "asked":
        say("They must accept. Compare the code with theirs first, in person or by voice.")


@lan.command()
@click.argument("name")
@state_dir_option
def accept(name: str, state_dir: Path | None) -> None:
    """Accept a friend request. Compare the code in `peers` with theirs first.

    NAME is a name, or the start of an id.
    """
    _show_person(_order(state_dir, "accept", name=name))


@lan.command()
@click.argument("name")
@click.argument("text", required=False)
@click.option("--file", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Send this, and no text.")
@state_dir_option
def send(name: str, text: str | None, file: Path | None, state_dir: Path | None) -> None:
    """Send TEXT or a file to a friend or a group. For someone offline it waits up to 24 hours.

    NAME is a name, or the start of an id. With `-` as TEXT, the message is read from the input.
    """
    if (text is None) == (file is None):
        raise click.UsageError("Give either TEXT or --file PATH.")
    content = {"path": str(file.absolute())} if file else {"text": message_text(text or "")}
    if _run_by_agent() and os.environ.get(UNATTENDED_MODE, "auto") != "auto":
        raise BaseError("Nothing was sent: this needs approval, and nobody is there to give it. Use --mode auto.")
    origin = {"by_agent": _run_by_agent(), "mark": os.environ.get(MARK), "session": os.environ.get("PI_SESSION_ID")}
    # A server that restarts in mid-request is asked again, and knows the message by its id.
    say(_order(state_dir, "send", name=name, id=secrets.token_hex(12), **origin, **content)["outcome"])


@lan.command()
@click.argument("name")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of the messages.")
@state_dir_option
def history(name: str, as_json: bool, state_dir: Path | None) -> None:
    """Print the conversation with a friend or a group, oldest first."""
    pages = [_order(state_dir, "history", name=name, before=None)]
    while (before := pages[-1]["before"]) is not None:
        pages.append(_order(state_dir, "history", name=name, before=before))
    messages = [message for page in reversed(pages) for message in page["messages"]]
    if _run_by_agent():
        click.echo(pages[0]["caution"], err=True)
    if as_json:
        click.echo(json.dumps(messages, indent=2))
        return
    for message in messages:
        _show_message(message)
    if not messages:
        say("No messages yet.")


def _run_by_agent() -> bool:
    return os.environ.get("PI_CODING_AGENT") == "true"  # pi sets it for all that it runs.


def _order(state_dir: Path | None, order: str, **fields: object) -> dict[str, Any]:
    import asyncio

    from pidesk.client import server

    state = state_folder(state_dir)
    if (answer := asyncio.run(server.lan(state, order, **fields))) is None:
        raise no_server(state)
    return answer


def _show_status(status: dict[str, Any]) -> None:
    if not status["on"]:
        say(f"Colleagues is off. {status['problem'] or ''}".strip())
        return
    say(f"Colleagues is on, at port {status['port']}, as {status['name']} [{status['me']['id'][:12]}].")
    say(f"Addresses: {', '.join(status['addresses']) or 'none'}")
    say(f"Switches: {', '.join(words for name, words in _SWITCHES.items() if status['switches'][name]) or 'none'}")
    say(f"Unread: {status['unread']}")


def _show_person(person: dict[str, Any]) -> None:
    """The name has a line of its own, so that it cannot pass for a standing or a code."""
    facts = [
        _STANDINGS.get(person["standing"], person["standing"]),
        "online" if person["online"] else "offline",
        person["address"],
        person["favourite"] and "favourite",
        person["namesake"] and "another key has the same name",
    ]
    say(f"[{person['id'][:12]}] {person['name']}")
    say(f"    {', '.join(filter(None, facts))}")
    say(f"    code {person['code']}")


def _show_message(message: dict[str, Any]) -> None:
    """Text is indented, so that no line of it can pass for the heading of another message."""
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(message["at"]))
    author = "You" if message["mine"] else f"[{message['author'][:12]}] {message['author_name']}"
    marks = ["sent by the agent" if message["by_agent"] else None, message["state"]]
    say("  ".join(filter(None, [when, author, *(f"({mark})" for mark in marks if mark)])))
    if message["event"]:
        say(f"  * {message['event']} the group")
    if attached := message["attachment"]:
        facts = [f"{attached['size']:,} bytes", attached["state"], attached["path"]]
        say(f"  * {attached['kind']} {attached['name']}: {', '.join(filter(None, facts))}")
    for line in message["text"].splitlines():
        say(f"    {line.expandtabs(4)}")
