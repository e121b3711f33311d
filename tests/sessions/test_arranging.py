import random

import pytest

from pidesk.sessions.order import Card, move
from pidesk.sessions.processes import ProcessRow, sleepers


def test_a_move_changes_only_that_place_even_among_equal_ranks():
    chance = random.Random(5)
    ranks = {f"s{n}": 1.8e9 + chance.choice([0, 0, 0.001, 60]) for n in range(12)}

    def cards():
        return sorted((Card(rank, handle, "all", 0, "", "") for handle, rank in ranks.items()), reverse=True)

    wanted = [card.handle for card in cards()]
    for _ in range(2000):
        (handle, target), after = chance.sample(wanted, 2), chance.random() < 0.5
        ranks |= move(cards(), handle, target, after=after)
        wanted.remove(handle)
        wanted.insert(wanted.index(target) + after, handle)
        assert [card.handle for card in cards()] == wanted


def test_above_the_cap_the_longest_idle_go_first_and_never_one_in_use():
    kinds = [("running", 900), ("waiting", 900), ("background", 900), ("idle", 900), ("idle", 10), ("idle", 50)]
    rows = [
        ProcessRow(pid=n, session="s", title="", folder="", state=state, awake=n == 3, memory=100, idle_seconds=idle)
        for n, (state, idle) in enumerate(kinds)
    ]
    for idle_seconds, cap, gone in [(600, 600, []), (600, 599, [5]), (600, 1, [5, 4]), (20, 600, [5])]:
        assert [row.pid for row in sleepers(rows, idle_seconds, cap)] == gone


@pytest.mark.slow
async def test_a_pi_over_the_memory_cap_hibernates_and_wakes_with_its_history(start_server, open_window, model):
    window = await open_window(start_server("--memory-cap-mb", 1, "--idle-seconds", 3600))
    await window.ask("one")
    while (await window.http.get("/api/processes")).json()["rows"]:
        beat = window.frames.get("beat")
        await window.until(lambda beat=beat: window.frames.get("beat") is not beat)
    await window.ask("two")
    assert window.texts("answer") == ["You said: one", "You said: two"]
