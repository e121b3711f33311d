import asyncio

from pidesk.testing import Hold

# Keeps the run between two turns, where pi still lists a message that it has picked up.
SLOW_TURNS = """export default (pi) => pi.on("turn_start", (event) =>
  event.turnIndex === 1 ? new Promise((done) => setTimeout(done, 500)) : undefined);"""


async def test_a_message_that_the_run_takes_is_neither_lost_nor_doubled(server, open_window, model, agent_dir):
    (agent_dir / "extensions").mkdir(exist_ok=True)
    (agent_dir / "extensions/slow.js").write_text(SLOW_TURNS)
    window = await open_window(server)

    async def queue_behind(answer, *texts):
        model.reply(answer, hold := Hold())
        await window.send("go")
        await window.until(lambda: answer in window.texts("answer"))
        for text in texts:
            await window.send(text)
        await window.until(lambda: len(window.state["queue"]["messages"]) == len(texts))
        hold.release()
        ids = [message["id"] for message in window.state["queue"]["messages"]]
        await window.until(lambda: not any(item["streaming"] for item in window.of("answer")))
        return ids

    taken, _, last = await queue_behind("One", "a", "b", "a")
    late, _ = await asyncio.gather(
        window.call("DELETE", f"queue/{taken}"), window.call("PATCH", f"queue/{last}", step=0)
    )
    assert late.json()["code"] == "no_entry"
    await window.until(lambda: window.idle and len(window.texts("prompt")) == 4)
    assert model.requests[-1].prompts == ["go", "a", "b", "a"]

    await queue_behind("Two", "c", "d")
    returned = (await window.take_back("POST", "stop")).split()
    await window.ask("end")
    assert window.texts("prompt")[5:-1] + returned == ["c", "d"]

    model.reply("Three", Hold())
    await window.send("go")
    await window.until(lambda: "Three" in window.texts("answer"))
    await window.send("!echo beside")
    await window.send("e", later=True)
    await window.until(lambda: window.texts("tool") == ["beside\n"])
    assert window.state["status"] == "running"
    server.pis()[0].kill()
    [left] = await window.until(lambda: [m for m in window.state["queue"]["messages"] if m["stranded"]])
    assert await window.take_back("DELETE", f"queue/{left['id']}") == "e"

    before = window.state["id"]
    assert (await window.send("/clone")).is_success
    await window.until(lambda: window.state["id"] != before and window.idle)
    assert (await window.send("/compact briefly")).is_success
    assert not [text for request in model.requests for text in request.prompts if text.startswith("/")]
