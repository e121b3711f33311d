"""The seven packages, together in one `pidesk mcp serve`, through the official MCP client."""

import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from pidesk import folders
from pidesk.testing import ScriptedModel
from pidesk.testing.plugin import CREDENTIALS
from tests.hosts import seven
from tests.hosts.seven import modules, pandoc  # noqa: F401 (fixtures)

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600, func_only=False)]  # The first run installs.
site = pytest.fixture(scope="module")(seven.site.__wrapped__)


@pytest.fixture(scope="module")
async def run(tmp_path_factory, modules, pandoc, site):  # noqa: F811
    """The project, and the result of each case."""
    project, home = tmp_path_factory.mktemp("project"), tmp_path_factory.mktemp("home")
    with ScriptedModel(lambda request: seven.respond(request) or "An error: only sub-agents may call.") as model:
        env = {name: value for name, value in os.environ.items() if not CREDENTIALS.fullmatch(name)}
        env |= {"PIDESK_DATA_DIR": str(folders.data_dir()), "PIDESK_STATE_DIR": str(home / "state")}
        env |= model.install(home / ".pi/agent") | seven.prepare(home / ".pi/agent", home, site, pandoc)
        args = ["-m", "pidesk", "mcp", "serve", *(f"--extension={modules / name}" for name in seven.VERSIONS)]
        results = {}
        async with Client(StdioServerParameters(command=sys.executable, args=args, env=env, cwd=project)) as client:
            for case in seven.CASES:
                call = case.name, case.given(site)
                if case.is_command:
                    call = "pi_command", {"name": case.name, "arguments": case.arguments}
                results[case.id] = await client.call_tool(*call)
    assert not seven.refused(home)
    return project, results


NO_CONVERSATION = pytest.mark.xfail(strict=True, reason="MCP gives a server no conversation to read")
CASES = [pytest.param(case, id=case.id, marks=[NO_CONVERSATION] if case.after_answer else []) for case in seven.CASES]


@pytest.mark.parametrize("case", CASES)
def test_a_package_gives_its_real_result(run, case):
    project, results = run
    result = results[case.id]
    case.check("\n".join(part.text for part in result.content if part.type == "text"), result.is_error, project)
