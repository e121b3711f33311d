"""With nobody using the workbench, other pis are looked for seldom."""

import asyncio

from pidesk.sessions import visitors


async def test_a_resting_workbench_does_not_look_until_it_is_roused(monkeypatch, tmp_path):
    monkeypatch.setattr(visitors, "_LOOK_EVERY", 0)
    monkeypatch.setattr(visitors, "_LOOK_AT_REST_EVERY", 3600)
    looks = asyncio.Queue()
    monkeypatch.setattr(visitors.Visitors, "_stamp", lambda _: looks.put_nowait(None))
    resting = visitors.Visitors({"PI_CODING_AGENT_DIR": str(tmp_path)}, "owner", None, in_use=lambda: False)
    task = asyncio.create_task(resting.run())
    try:
        await looks.get()
        for _ in range(20):
            await asyncio.sleep(0)
        assert looks.empty()
        resting.rouse()
        await asyncio.wait_for(looks.get(), 30)
    finally:
        task.cancel()
        await asyncio.wait([task])
