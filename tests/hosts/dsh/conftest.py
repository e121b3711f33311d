"""Real DSH, installed once."""

import sys

import pytest

from tests.hosts.dsh.harness import Dsh, install_dsh


@pytest.fixture(scope="session")
def dsh_programs():
    if sys.platform == "win32":
        pytest.skip("DSH is started through links that only POSIX has")
    return install_dsh()


@pytest.fixture(scope="module")
def dsh(dsh_programs, tmp_path_factory):
    """`dsh(*package_folders, profile="headless")` is a scratch world with the plugin. See `Dsh`."""
    made = []

    def world(*packages, **options):
        made.append(Dsh(dsh_programs, tmp_path_factory.mktemp("dsh"), packages, **options))
        return made[-1]

    yield world
    for one in made:
        one.model.close()
