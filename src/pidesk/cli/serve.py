"""`pidesk serve`."""

import gc
import os
import sys
import threading
from pathlib import Path

import click
from click.core import ParameterSource

from pidesk.cli.control import name, say, state_dir_option, state_folder
from pidesk.errors import BaseError, PiUnavailableError

_FILE = click.Path(dir_okay=False, path_type=Path)
_SECONDS_TO_START = 2


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=7864, envvar="PIDESK_PORT", help="0 picks a free one.")
@click.option("--host", default="127.0.0.1", envvar="PIDESK_HOST", help="0.0.0.0 serves other devices too, by HTTPS.")
@click.option("--tls-cert", type=_FILE, envvar="PIDESK_TLS_CERT", help="Your own certificate and its chain, in PEM.")
@click.option("--tls-key", type=_FILE, envvar="PIDESK_TLS_KEY", help="Its private key, in PEM.")
@click.option("--no-tls", is_flag=True, envvar="PIDESK_NO_TLS", help="Plain HTTP, behind a proxy or inside a VPN.")
@click.option("--public-url", metavar="URL", envvar="PIDESK_PUBLIC_URL", help="The address that other devices use.")
@click.option("--base-path", metavar="PATH", envvar="PIDESK_BASE_PATH", help="Serve under a path, such as /pidesk.")
@click.option("--tunnel", is_flag=True, envvar="PIDESK_TUNNEL", help="Be reachable from anywhere, through cloudflared.")
@state_dir_option
@click.option("--no-browser", is_flag=True, help="Only print the link.")
@click.option("--demo", is_flag=True, help="Try pidesk with a scripted model, in a scratch project. Needs no API key.")
@click.option(
    "--extension", "-e", "extensions", multiple=True, metavar="PATH", help="A Python or pi extension to load."
)
@click.option(
    "--unseen-seconds",
    type=click.FloatRange(0, 1e7, min_open=True),
    default=300,
    envvar="PIDESK_UNSEEN_SECONDS",
    help="Deny a request that no window has shown for so long.",
)
@click.option(
    "--idle-seconds",
    type=click.FloatRange(0, min_open=True),
    default=600,
    envvar="PIDESK_IDLE_SECONDS",
    help="End a pi that has been idle for so long. The next message starts it again.",
)
@click.option(
    "--memory-cap-mb",
    type=click.IntRange(1),
    default=2500,
    envvar="PIDESK_MEMORY_CAP_MB",
    help="While all pi processes together use more, end the longest idle.",
)
@click.option(
    "--reclaim-seconds",
    type=click.FloatRange(0, 1e6, min_open=True),
    default=600,
    envvar="PIDESK_RECLAIM_SECONDS",
    help="A pi that outlived its server ends itself if no new one has come for so long.",
)
def serve(
    port: int,
    host: str,
    tls_cert: Path | None,
    tls_key: Path | None,
    no_tls: bool,
    public_url: str | None,
    base_path: str | None,
    tunnel: bool,
    state_dir: Path | None,
    no_browser: bool,
    demo: bool,
    extensions: tuple[str, ...],
    unseen_seconds: float,
    idle_seconds: float,
    memory_cap_mb: int,
    reclaim_seconds: float,
) -> None:
    """Open the workbench in a browser."""
    from pidesk.access import Door
    from pidesk.access.addresses import Addresses, read_public_url
    from pidesk.access.invitation import invitation
    from pidesk.cli import listening, rebirth
    from pidesk.cli.running import open_running
    from pidesk.manage.installation import installation
    from pidesk.runtime import ensure_pi, find_pi
    from pidesk.runtime.escapes import guard_log

    guard_log()
    gc.disable()  # Loading makes many objects and no garbage.
    token = os.environ.pop("PIDESK_TOKEN", None)
    if before := rebirth.inherit():
        port, token, demo, no_browser = before.port, before.given_token, before.demo, True
    # Python extensions run in this process, and may change these.
    env, project = dict(os.environ), Path.cwd()
    state, host = state_folder(state_dir), listening.read_host(host)
    site, base = read_public_url(public_url, base_path)
    certificate = listening.choose_certificate(host, state, tls_cert, tls_key, no_tls=no_tls)
    options, given = _options(host=host, public_url=site and site.origin + base, base_path=base, demo=demo)
    wanted = port if _was_given("port") else None
    may_open = not before and port != 0
    if may_open and open_running(state, wanted, given, token, browser=not no_browser):
        return
    try:
        listener = (before and before.listener()) or listening.listen(host, port)
    except listening.PortTakenError:
        if may_open and open_running(state, wanted, given, token, browser=not no_browser, wait=_SECONDS_TO_START):
            return
        raise
    port = listener.getsockname()[1]
    addresses = Addresses(host, port, base, site, certificate)
    try:
        # The progress goes where the user looks. Without a browser, the link also tells a script that pi is there.
        if no_browser:
            ensure_pi(progress=lambda step: click.echo(step, err=True))
        elif not find_pi():
            installation.start(lambda step: click.echo(step, err=True))
    except PiUnavailableError as error:
        click.echo(f"pidesk: {error} Until then, sessions can only be read.", err=True)
    try:
        door = Door(state, addresses, token, before.token if before else None)
    except OSError as error:
        raise BaseError(f"Cannot use {state}: {error.strerror}. Name another folder with --state-dir.") from error
    # The socket already listens, so the browser can start while the rest loads.
    click.echo(f"pidesk{' (demo: the model is scripted)' if demo else ''} is at {door.link}")
    if not no_browser:
        import webbrowser

        threading.Thread(target=webbrowser.open, args=(door.one_time_link(),), daemon=True).start()
    if not certificate and not addresses.only_loopback:
        risk = "whoever can read this network's traffic can take over a sign-in, and so get a shell"
        click.echo(f"pidesk: Warning: with --no-tls, {risk}. Use it only behind a proxy or inside a VPN.", err=True)
    for line in invitation(door, with_secrets=sys.stdout.isatty()):
        click.echo(line)

    from pidesk.app import Workbench
    from pidesk.extensions.files import GivenExtensions
    from pidesk.sessions.settings import Settings

    settings = Settings(
        GivenExtensions(extensions),
        unseen_seconds,
        idle_seconds,
        memory_cap_mb * 10**6,
        reclaim_seconds=reclaim_seconds,
    )
    workbench = Workbench(state, project, door, settings, demo=demo)

    from pidesk.server.run import run

    gc.freeze()
    gc.enable()
    # The server closes its copy. Ours keeps the port, and callers wait in its backlog during a restart.
    if run(workbench, listener.dup(), say, lambda rows: name("Ending", rows), options, tunnel=tunnel):
        say("pidesk is restarting.")
        rebirth.begin(rebirth.Legacy(port, token, door.token, workbench.only_demo), listener, env, project)


def _was_given(parameter: str) -> bool:
    return click.get_current_context().get_parameter_source(parameter) != ParameterSource.DEFAULT


def _options(**as_read: object) -> tuple[dict[str, object], dict[str, object]]:
    """All that shape a server, and those of them that were given, in a form that compares between processes."""
    context = click.get_current_context()
    values = {**context.params, **as_read}
    values["extensions"] = [os.path.abspath(each) if os.path.exists(each) else each for each in values["extensions"]]
    options, given = {}, {}
    for parameter in context.command.params:
        if parameter.name and parameter.name not in ("port", "state_dir", "no_browser"):
            value = values[parameter.name]
            options[parameter.opts[0]] = value = os.path.abspath(value) if isinstance(value, Path) else value
            if _was_given(parameter.name):
                given[parameter.opts[0]] = value
    return options, given
