"""`pidesk restart` and `pidesk stop`."""

from contextlib import suppress
from pathlib import Path

import click

from pidesk.errors import BaseError

state_dir_option = click.option(
    "--state-dir", type=click.Path(file_okay=False, path_type=Path), help="Where pidesk keeps its own files."
)
_STATES = {"waiting": "waiting for you", "background": "background work"}


def state_folder(given: Path | None) -> Path:
    from pidesk import folders

    return (given or folders.state_dir()).absolute()


def no_server(state: Path) -> BaseError:
    return BaseError(f"No server is running on {state}. Start one with `pidesk`, or name another with --state-dir.")


def say(line: str) -> None:
    """Titles come from users and models, so nothing may act as an escape code."""
    with suppress(OSError):  # The terminal may be gone, which is no reason to leave pi running.
        click.echo("".join(c if c.isprintable() else " " for c in line))


def name(heading: str, pis: list[dict[str, str]]) -> None:
    if pis:
        say(f"{heading}:")
    for pi in pis:
        say(f"  {pi['title'][:80] or 'New session'} ({pi['folder']}): {_STATES.get(pi['state'], pi['state'])}")


@click.command()
@state_dir_option
def restart(state_dir: Path | None) -> None:
    """Start the running server anew. Its agents go on, and its link stays good."""
    import asyncio

    asyncio.run(_restart(state_folder(state_dir)))


@click.command()
@state_dir_option
def stop(state_dir: Path | None) -> None:
    """End the running server and its agents, or the agents that a killed one left."""
    import asyncio

    asyncio.run(_stop(state_folder(state_dir)))


async def _restart(state: Path) -> None:
    from pidesk.client import server

    if not (reply := await server.ask(state, "restart")):
        raise no_server(state)
    card, answer = reply
    if "error" in answer:
        name("Still running", answer.get("working", []))
        raise BaseError(answer["error"])
    name("Going on", answer["kept"])
    name("Ending", answer["ending"])
    if not await server.until_replaced(state, card):
        advice = "Start `pidesk` to pick up its agents, or run `pidesk stop` to end them."
        raise BaseError(f"The server ended instead of restarting, and its terminal says why. {advice}")
    say("pidesk has restarted.")


async def _stop(state: Path) -> None:
    from pidesk.client import server
    from pidesk.client.leftovers import end_leftovers

    if reply := await server.ask(state, "stop"):
        card, answer = reply
        name("Ending", answer["ending"])
        await server.until_ended(card)
        say("pidesk has stopped.")
    else:
        say(f"No server is running on {state}.")
        if await end_leftovers(state, lambda pis: name("Ending what a killed server left", pis)):
            say("All of it has ended.")
