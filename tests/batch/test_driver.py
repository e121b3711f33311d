"""The driver's promises, with a place that does as each test says."""

import asyncio
import json
import shutil
from collections import Counter
from contextlib import nullcontext

import pytest

from pidesk.batch import driver
from pidesk.batch.driver import Driver
from pidesk.batch.pace import Pace
from pidesk.batch.place import WorkerLost
from pidesk.batch.worker import Done
from pidesk.batches.folder import BatchFolder
from pidesk.batches.known import known
from pidesk.batches.task import Result
from pidesk.batches.task_file import check_tasks
from pidesk.errors import BaseError, BatchError
from tests.support.waiting import until


def done(status="ok", limited=False, **fields):
    return Done(Result(id="", status=status, **fields), b"session", None, limited)


class Scripted(nullcontext):
    def __init__(self, act=None, slots=2):
        super().__init__()
        self.act, self.slots, self.runs = act, slots, Counter()

    async def run(self, task, on_cost):
        self.runs[task.id] += 1
        return (self.act and await self.act(task.id, on_cost)) or done(answer=task.id)


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setenv("PIDESK_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setattr(driver, "_TICK", 0.005)
    return tmp_path / "out"


def jobs(*names, prompt="x"):
    return check_tasks({"id": name, "prompt": prompt, "cwd": "." if name == "here" else None} for name in names)


def lines(out):
    return [json.loads(line) for line in (out / "results.jsonl").read_bytes().splitlines()]


async def test_a_stopped_batch_goes_on_with_what_is_left_but_never_in_place(out, tmp_path):
    async def hang(name, on_cost):
        if name != "a":
            on_cost(0.5)
            await asyncio.Event().wait()

    tasks, folder = jobs("a", "b", "here", "c"), BatchFolder(out)
    first = asyncio.create_task(Driver(tasks, Scripted(hang), out).run())
    await until(lambda: (now := folder.progress()) and now.running == ["b", "here"] and now.cost == 1)
    with pytest.raises(BatchError, match="already running"):
        await Driver(tasks, Scripted(), out).run()
    first.cancel()
    await asyncio.wait([first])
    assert folder.progress().state == "stopped"
    assert [batch.path for batch in known(tmp_path / "state").values()] == [out]

    outcome = await Driver(tasks, place := Scripted(), out).run()
    assert place.runs == {"b": 1, "c": 1}
    assert "--retry" in outcome.results[2].error and outcome.progress.cost == 1 and not outcome.ok

    assert (await Driver(tasks, place := Scripted(), out, retry=True).run()).ok
    assert place.runs == {"here": 1}
    assert sorted(line["id"] for line in lines(out)) == ["a", "b", "c", "here"]


@pytest.mark.parametrize(("cut", "again"), [(1, {}), (2, {"b": 1}), (60, {"b": 1})])
async def test_a_torn_last_line_costs_at_most_its_task(out, cut, again):
    await Driver(jobs("a", "b"), Scripted(slots=1), out).run()
    (out / "results.jsonl").write_bytes((out / "results.jsonl").read_bytes()[:-cut])
    assert [result.id for result in BatchFolder(out).results()[0]] == ["a"]
    await Driver(jobs("a", "b", "c"), place := Scripted(slots=1), out).run()
    assert place.runs == {**again, "c": 1}
    assert [line["id"] for line in lines(out)] == ["a", "b", "c"]


async def test_a_changed_task_a_damaged_line_and_a_foreign_file_are_refused(out):
    await Driver(jobs("a"), Scripted(), out).run()
    with pytest.raises(BatchError, match="'a' has changed"):
        await Driver(jobs("a", prompt="other"), Scripted(), out).run()
    (out / "results.jsonl").write_text("mine\n")
    with pytest.raises(BatchError, match="line 1, is damaged"):
        await Driver(jobs("a"), Scripted(), out).run()
    (out / "journal.jsonl").unlink()
    with pytest.raises(BatchError, match="another folder"):
        await Driver(jobs("a"), Scripted(), out).run()
    assert (out / "results.jsonl").read_text() == "mine\n"


async def test_a_bad_task_fails_alone_and_a_lost_one_runs_again_unless_in_place(out):
    async def act(name, _):
        if name == "bug":
            raise KeyError("oops")
        if name in ("here", "deadly") or (name == "once" and place.runs[name] == 1):
            raise WorkerLost("gone")

    outcome = await Driver(jobs("bug", "here", "deadly", "once", "a"), place := Scripted(act), out).run()
    assert [result.status for result in outcome.results] == ["failed", "failed", "failed", "ok", "ok"]
    assert place.runs == {"bug": 1, "here": 1, "deadly": 3, "once": 2, "a": 1}


async def test_a_place_that_fails_stops_the_batch_and_fails_no_task(out):
    async def act(name, _):
        if name != "a":
            raise BaseError("Lost the scheduler")

    with pytest.raises(BaseError, match="Lost the scheduler"):
        await Driver(jobs("b", "a", "c"), Scripted(act), out).run()
    assert [line["id"] for line in lines(out)] == ["a"]


async def test_any_id_and_answer_are_stored_inside_the_folder(out):
    answers = {"../../x": "\ud83d", "A": json.loads("[" * 220 + "]" * 220), "a": "\u2028", "nul": 1, "界" * 200: {}}

    async def act(name, _):
        return done(answer=answers[name])

    await Driver(jobs(*answers), Scripted(act, slots=1), out).run()
    results, _ = BatchFolder(out).results()
    assert [result.answer for result in results] == ["\ufffd", json.dumps(answers["A"]), "\u2028", 1, {}]
    assert len({result.session.lower() for result in results}) == len(list((out / "sessions").iterdir())) == 5


async def test_the_budget_holds_across_runs_and_ends_a_runaway(out):
    async def act(name, on_cost):
        for calls in range(1, 100 if name == "runaway" else 2):
            on_cost(calls)
            await asyncio.sleep(0)
        return done(cost=calls)

    tasks = jobs("a", "b", "c", "runaway")
    for budget, ran, cost in [(2, ["a", "b"], 2), (2, [], 2), (10, ["c", "runaway"], 11)]:
        outcome = await Driver(tasks, place := Scripted(act, slots=1), out, budget=budget).run()
        assert (list(place.runs), outcome.progress.cost, outcome.progress.state) == (ran, cost, "budget")
    assert [line["id"] for line in lines(out)] == ["a", "b", "c"]


async def test_no_call_begins_past_the_budget(out):
    async def act(_, on_cost):
        for calls in range(1, 100):
            on_cost(calls)
            on_cost(calls)
            await asyncio.sleep(0)

    outcome = await Driver(jobs("runaway"), Scripted(act), out, budget=3).run()
    assert (outcome.progress.cost, outcome.progress.state) == (3, "budget")


async def test_what_a_task_had_cost_at_a_crash_counts_once(out, tmp_path):
    async def act(_, on_cost):
        on_cost(1)
        on_cost(2)
        shutil.copytree(out, tmp_path / "crashed", ignore=shutil.ignore_patterns(".lock"))
        return done(cost=2)

    await Driver(jobs("a"), Scripted(act), out).run()
    for folder in (out, tmp_path / "crashed") * 2:
        outcome = await Driver(jobs("a"), Scripted(act), folder, budget=2).run()
        assert outcome.progress.cost == 2


async def test_a_rate_limit_fails_no_task_and_an_endless_one_leaves_them_for_later(out):
    async def always(*_):
        return done("failed", limited=True)

    async def twice(name, _):
        return done("failed", limited=True) if place.runs[name] < 3 else None

    tasks, seen = jobs("a", "here", "b"), []
    outcome = await Driver(tasks, Scripted(always), out, pace=Pace(0.001, 0.001, patience=0.02)).run()
    assert (outcome.progress.state, outcome.results) == ("rate_limited", [])
    place = Scripted(twice)
    assert (await Driver(tasks, place, out, pace=Pace(0.01, 0.01), on_progress=seen.append).run()).ok
    assert any(progress.slowed for progress in seen) and len(lines(out)) == 3


def test_one_wave_of_refusals_halves_the_pace_once_and_answers_restore_it():
    pace = Pace()
    for running in (8, 7, 6):
        pace.refused(began=0, running=running, now=1)
    assert (pace.allowed(8, now=1.5), pace.allowed(8, now=2)) == (0, 4)
    pace.refused(began=2, running=4, now=3)
    assert (pace.allowed(8, now=4.5), pace.allowed(8, now=5)) == (0, 2)
    for _ in range(30):
        pace.answered()
    assert pace.allowed(8, now=6) == 8


async def test_attempts_that_the_place_lost_count_in_the_total(out):
    async def rerun(name, on_cost):
        return Done(Result(id="", status="ok", cost=0.25), lost_cost=0.5)

    outcome = await Driver(jobs("a", "b"), Scripted(rerun, slots=1), out, budget=0.6).run()
    assert ([result.cost for result in outcome.results], outcome.progress.cost) == ([0.25], 0.75)
    assert outcome.progress.state == "budget"
