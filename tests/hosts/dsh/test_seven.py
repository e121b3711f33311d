"""The seven packages, together in one profile of real DSH."""

import pytest

from pidesk.testing import ToolCall
from tests.hosts import seven
from tests.hosts.dsh.driver import drive
from tests.hosts.seven import modules, pandoc  # noqa: F401 (fixtures)

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600, func_only=False)]  # The first run installs.
site = pytest.fixture(scope="module")(seven.site.__wrapped__)


@pytest.fixture(scope="module")
def run(dsh, modules, pandoc, site):  # noqa: F811
    """The project, and each case's text with whether it failed. A case's id is the prompt that asks for it."""
    world = dsh(*(modules / name for name in seven.VERSIONS))
    world.env |= seven.prepare(world.agent_dir, world.home, site, pandoc)
    for name in ("models.json", "auth.json"):  # Sub-agents have DSH's model or none.
        (world.agent_dir / name).unlink(missing_ok=True)
    cases, begun = {case.id: case for case in seven.CASES}, set()

    def respond(request):
        if not (asked := [prompt for prompt in request.prompts if prompt in cases]):
            return seven.respond(request) or "An error: nobody should have asked this."
        if (case := cases[asked[-1]]).id in begun:
            return "Done."
        begun.add(case.id)
        return case.after_answer or ToolCall(case.name, case.given(site))

    world.model.respond = respond
    steps = [{"create": "seven"}]
    for case in seven.CASES:
        if case.after_answer:
            steps += [{"say": case.id}]
        steps += [{"command": f"/{case.name}"} if case.is_command else {"say": case.id}]
    ends = drive(world, *steps)
    assert not seven.refused(world.home)
    return world.project, ends


@pytest.mark.parametrize("case", seven.CASES, ids=lambda case: case.id)
def test_a_package_gives_its_real_result(run, case):
    project, ends = run
    if case.is_command:
        end = ends[f"/{case.name}"]
        case.check(end["text"], end["kind"] != "success", project)
    else:
        (result,) = ends[case.id]["results"]
        case.check("\n".join(block["text"] for block in result["content"]), result.get("isError"), project)
