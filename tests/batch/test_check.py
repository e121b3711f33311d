import asyncio
import sys

import psutil
import pytest

from pidesk.batch.check import OUTPUT_KEPT, run_check
from pidesk.errors import BaseError
from tests.support.waiting import is_gone, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The commands are sh's.")


def has_ended(pid):
    try:
        return is_gone(psutil.Process(pid))
    except psutil.NoSuchProcess:
        return True


async def test_the_exit_status_decides_and_both_streams_are_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("PIDESK_TOKEN", "secret")
    (tmp_path / "here").touch()
    assert (await run_check('cat && test -f here && test -z "$PIDESK_TOKEN"', tmp_path)).passed
    check = await run_check(r"echo out; printf 'err\377' >&2; exit 3", tmp_path)
    assert (check.passed, check.exit_code, check.output) == (False, 3, "out\nerr\ufffd")


async def test_long_output_keeps_its_end(tmp_path):
    output = (await run_check("yes | head -n 500000; echo last", tmp_path)).output
    assert output.startswith(f"[{1_000_005 - OUTPUT_KEPT} earlier bytes left out]\n")
    assert output.endswith("y\nlast\n")


async def test_a_check_that_cannot_start_or_runs_out_of_time_fails(tmp_path):
    with pytest.raises(BaseError, match="could not start"):
        await run_check("true", tmp_path / "gone")
    late = await run_check("sleep 600", tmp_path, 0.01)
    assert (late.passed, late.exit_code) == (False, None)


async def test_nothing_outlives_a_check_that_ends_or_is_cancelled(tmp_path):
    check = await run_check("sleep 600 & echo $!", tmp_path)
    assert check.passed
    await until(lambda: has_ended(int(check.output)))

    checking = asyncio.create_task(run_check("sleep 600 & echo $! >new; mv new pid; wait", tmp_path))
    await until((tmp_path / "pid").exists)
    checking.cancel()
    with pytest.raises(asyncio.CancelledError):
        await checking
    await until(lambda: has_ended(int((tmp_path / "pid").read_text())))


@pytest.mark.slow
async def test_a_check_ends_with_a_worker_that_is_killed(tmp_path):
    program = "import asyncio, sys; from pidesk.batch.check import run_check; asyncio.run(run_check(sys.argv[1], '.'))"
    command = "sleep 600 & echo $! >new; mv new pid; wait"
    worker = await asyncio.create_subprocess_exec(sys.executable, "-c", program, command, cwd=tmp_path)
    try:
        await until((tmp_path / "pid").exists)
    finally:
        worker.kill()
        await worker.wait()
    await until(lambda: has_ended(int((tmp_path / "pid").read_text())))
