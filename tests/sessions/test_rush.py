import asyncio

from pidesk.sessions import rush


async def test_work_that_stands_back_goes_on_after_the_first_token(monkeypatch):
    monkeypatch.setattr(rush, "LONGEST", 3600)
    ends = []
    moment = rush.Rush(lambda: ends.append(moment.is_on))
    await moment.passed()
    moment.begin()
    waiting = asyncio.create_task(moment.passed())
    await asyncio.sleep(0)
    assert moment.is_on
    assert not waiting.done()
    moment.on_token()
    await waiting
    moment.end()
    assert ends == [False]


async def test_work_does_not_wait_for_a_silent_model(monkeypatch):
    monkeypatch.setattr(rush, "LONGEST", 0)
    moment = rush.Rush(lambda: None)
    moment.begin()
    await moment.passed()
    assert not moment.is_on
