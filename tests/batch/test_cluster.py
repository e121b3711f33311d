"""Batches on a real Dask scheduler and worker processes."""

import asyncio
import json
import shlex
import subprocess
import sys
from collections import Counter

import dask
import pytest

from pidesk import Extension
from pidesk.batch.cluster import Cluster
from pidesk.batch.place import WorkerLost
from pidesk.batch.worker import WorkerOptions
from pidesk.batches.task import Task
from pidesk.errors import BatchError
from pidesk.testing import Hold, ToolCall
from tests.support.cluster import DaskProcesses
from tests.support.waiting import is_gone, until

pytestmark = pytest.mark.slow


def lines_of(path):
    return [json.loads(line) for line in path.read_bytes().split(b"\n")[:-1]] if path.exists() else []


def all_gone(processes):
    return all(map(is_gone, processes))


async def test_forty_tasks_give_forty_results_though_a_worker_is_killed(pi_env, model, tmp_path):
    hold, held = Hold(), {}

    def respond(request):
        if int(request.prompts[0]) >= 18:
            held.setdefault("a" if "/dask/a/" in request.system else "b", request.prompts[0])  # By pi's folder.
            yield hold
        yield f"Answer {request.prompts[0]}"

    model.respond = respond
    tasks, out = tmp_path / "tasks.jsonl", tmp_path / "out"
    tasks.write_text("".join(json.dumps({"id": f"t{n}", "prompt": str(n)}) + "\n" for n in range(40)))
    with DaskProcesses(tmp_path / "dask", model) as processes:
        await processes.start()
        victim, survivor = processes.add_worker("a"), processes.add_worker("b")
        command = [sys.executable, "-m", "pidesk", "batch", tasks, "--out", out, "--cluster", processes.address]
        batch = subprocess.Popen(command)
        try:
            await until(lambda: len(held) == 2 or batch.poll() is not None, 90)
            finished = [result["answer"].split()[1] for result in lines_of(out / "results.jsonl")]
            assert 0 < len(finished) <= 18
            orphans = victim.children(recursive=True)
            assert orphans
            victim.kill()
            hold.release()
            await until(lambda: batch.poll() is not None, 90)
        finally:
            batch.kill()
        assert batch.wait() == 0
        await until(lambda: all_gone([*orphans, *survivor.children(recursive=True)]))

    results = lines_of(out / "results.jsonl")
    assert sorted((r["id"], r["status"], r["answer"]) for r in results) == sorted(
        (f"t{n}", "ok", f"Answer {n}") for n in range(40)
    )
    for result in results:
        entries = lines_of(out / result["session"])
        said = [entry["message"] for entry in entries if entry.get("message", {}).get("role") == "assistant"]
        assert [message["content"][0]["text"] for message in said] == [result["answer"]]
    asked = Counter(request.prompts[0] for request in model.requests)
    assert asked[held["a"]] == 2
    assert {asked[prompt] for prompt in [*finished, held["b"]]} == {1}


def use_tls(folder, monkeypatch):
    """As docs/cluster.md does: one certificate, which is its own authority."""
    folder.mkdir()
    make = "openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=dask -keyout key.pem -out cert.pem"
    subprocess.run(shlex.split(make), cwd=folder, check=True, capture_output=True)
    pair = {"key": str(folder / "key.pem"), "cert": str(folder / "cert.pem")}
    tls = {"ca-file": pair["cert"], "scheduler": pair, "worker": pair, "client": pair}
    config = {"distributed": {"comm": {"require-encryption": True, "tls": tls}}}
    (folder / "tls.json").write_text(json.dumps(config))
    monkeypatch.setenv("DASK_CONFIG", str(folder / "tls.json"))
    return {"distributed.comm.require-encryption": True} | {
        f"distributed.comm.tls.{name}": value for name, value in tls.items()
    }


async def test_a_cluster_over_tls_from_its_first_worker_to_its_end(pi_env, model, project, tmp_path, monkeypatch):
    extension = Extension()

    @extension.tool(read_only=True)
    def whereabouts() -> str:
        """Name the worker."""
        import os

        return f"{os.environ['WORKER']} has {os.environ.get('LAB_API_KEY')}"

    async def held(cluster, **fields):
        model.reply(hold := Hold())
        running = asyncio.create_task(cluster.run(Task(prompt="Wait", **fields)))
        await until(lambda: hold.reached.is_set() or running.done(), 90)
        assert not running.done(), running.result()
        return running

    config = use_tls(tmp_path / "tls", monkeypatch)
    with DaskProcesses(tmp_path / "dask", model, "tls") as processes:
        await processes.start()
        with pytest.raises(BatchError, match="Cannot connect"):
            await Cluster(processes.address, WorkerOptions()).__aenter__()

        with dask.config.set(config):
            async with Cluster(processes.address, WorkerOptions(extensions=[extension])) as cluster:
                # A worker that joins late gets the extension, and has only its own credentials.
                model.reply(ToolCall("whereabouts"))
                model.reply(ToolCall("bash", {"command": "printenv LAB_API_KEY CLIENT_ONLY"}))
                costs = []
                first = processes.add_worker("a", threads=1, LAB_API_KEY="its own")
                monkeypatch.setenv("CLIENT_ONLY", "the client's")
                monkeypatch.setenv("LAB_API_KEY", "the client's")
                done = await cluster.run(Task(prompt="Where?"), costs.append)
                assert done.result.status == "ok", done.result.error
                assert model.requests[-1].tool_results[0] == "a has its own"
                assert b"the client's" not in done.session
                await until(lambda: costs and costs[-1] == done.result.cost)

                done = await cluster.run(Task(prompt="Clone", repo="https://me:secret@127.0.0.1:9/code"))
                assert "holds a password" in done.result.error

                with pytest.raises(BatchError, match=r"(?s)On the Dask worker .*nobody/nothing"):
                    await Cluster(processes.address, WorkerOptions(model="nobody/nothing")).__aenter__()

                # The pi is kept, until its task is cancelled.
                warm = first.children()
                running = await held(cluster)
                assert first.children() == warm != []
                running.cancel()
                await until(lambda: all_gone(warm))

                # Dask hands a lost task to the next worker. One that works in place does not start there.
                running = await held(cluster, cwd=str(project))
                asked = len(model.requests)
                second = processes.add_worker("b", threads=2)
                first.kill()
                with pytest.raises(WorkerLost):
                    await running
                assert len(model.requests) == asked
                await until(lambda: cluster.slots == 2)

                # Without its scheduler the batch stops, and so do the agents.
                running = await held(cluster)
                agents = second.children(recursive=True)
                processes.processes["scheduler"].kill()
                with pytest.raises(BatchError, match="Lost the Dask scheduler"):
                    await running
                await until(lambda: all_gone(agents))


async def test_an_attempt_that_dask_runs_again_is_paid_for(pi_env, model, tmp_path):
    model.reply(ToolCall("bash", {"command": "true"}))
    model.reply(hold := Hold())
    with DaskProcesses(tmp_path / "dask", model) as processes:
        await processes.start()
        async with Cluster(processes.address, WorkerOptions()) as cluster:
            victim, costs = processes.add_worker("a", threads=1), []
            running = asyncio.create_task(cluster.run(Task(prompt="Go"), costs.append))
            await until(lambda: (hold.reached.is_set() and costs) or running.done(), 90)
            lost = costs[0]
            victim.kill()
            processes.add_worker("b", threads=1)
            done = await running
    assert done.result.status == "ok", done.result.error
    assert done.lost_cost == lost > 0
