"""What the tests of each page have in common."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from pidesk.manage.home import Home
from pidesk.store.state import State


@pytest.fixture
async def home(pi_env):
    """With real pi, but no server and no sessions. `home.sessions.changes` notes each time they would be told."""
    state, changes = State(Path(pi_env["PIDESK_STATE_DIR"])), []

    async def reconfigure(**how):
        changes.append(how)

    home = Home(state, SimpleNamespace(env={}, reconfigure=reconfigure, changes=changes))
    yield home
    await home.close()
    state.close()


@pytest.fixture
def open_page(open_tab):
    """`tab, page = await open_page(server, "Models")`"""

    async def open_page(server, name):
        tab = await open_tab(server)
        return tab, await tab.manage(name)

    return open_page
