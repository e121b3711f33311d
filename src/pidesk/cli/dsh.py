"""`pidesk dsh`: pi's packages in DeepSeek Harness."""

from pathlib import Path

import click

from pidesk.cli.control import state_dir_option, state_folder

_profile_option = click.option("--profile", default="web", show_default=True, help="The profile of DSH.")


@click.group()
def dsh() -> None:
    """Run pi's packages in DeepSeek Harness (DSH)."""


@dsh.command()
@_profile_option
@state_dir_option
def setup(profile: str, state_dir: Path | None) -> None:
    """Add pidesk's plugin to a profile of DSH."""
    from pidesk.hosts.dsh.install import set_up
    from pidesk.hosts.dsh.profile import folder_of

    set_up(folder_of(profile), state_folder(state_dir))
    click.echo(f"The profile {profile} runs pi's packages from DSH's next start.")
    click.echo(f"Add one with: dsh plugin --profile {profile} add PACKAGE")


@dsh.command()
@_profile_option
def remove(profile: str) -> None:
    """Take pidesk's plugin out of a profile of DSH."""
    from pidesk.hosts.dsh import install
    from pidesk.hosts.dsh.profile import folder_of

    if install.remove(folder_of(profile)):
        click.echo(f"The plugin is out of the profile {profile}. Its pi packages are still installed, and not loaded.")
    else:
        click.echo(f"The profile {profile} does not have the plugin.")


@dsh.command(hidden=True)
@click.option("--profile-dir", type=click.Path(exists=True, file_okay=False, path_type=Path), required=True)
@state_dir_option
def bridge(profile_dir: Path, state_dir: Path | None) -> None:
    """What the plugin starts."""
    import asyncio

    from pidesk.hosts.child import say
    from pidesk.hosts.dsh.bridge import Bridge
    from pidesk.hosts.dsh.install import refresh

    if refresh(profile_dir):
        say("DSH loaded the plugin of another version of pidesk. It has been replaced: restart DSH.")
    asyncio.run(Bridge(profile_dir, state_folder(state_dir)).serve())
