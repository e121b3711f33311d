"""A message that was accepted is stored or handed back, whatever becomes of pi, the disk and the server."""

import pytest

from pidesk.runtime.presence import cards
from pidesk.testing import Hold
from tests.support.branch import one_branch
from tests.support.waiting import until

MISHAPS = """import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
for (const name of ["appendFileSync", "writeFileSync"]) {
  const write = fs[name];
  fs[name] = (file, data, ...more) => {
    if (String(data).includes('"text":"no room"')) throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
    if (String(data).includes('"text":"die before"')) process.kill(process.pid, "SIGKILL");
    if (String(file).includes("pidesk-live") && fs.existsSync("full")) throw new Error("ENOSPC");
    write(file, data, ...more);
    if (String(data).includes('"text":"die after"')) process.kill(process.pid, "SIGKILL");
  };
}
syncBuiltinESMExports();
export default () => {};"""


@pytest.mark.slow
async def test_what_pi_accepted_and_did_not_store_is_handed_back_once(
    start_server, open_window, model, agent_dir, project
):
    (agent_dir / "extensions").mkdir()
    (agent_dir / "extensions/mishaps.js").write_text(MISHAPS)
    server = start_server()
    window = await open_window(server)

    async def handed_back():
        await window.until(lambda: any(message["stranded"] for message in window.state["queue"]["messages"]))
        text = (await window.call("DELETE", "stranded")).json()["returned"]
        await window.until(lambda: not window.state["queue"]["messages"])
        return text

    async def queue_behind(prompt, text):
        model.reply(f"About {prompt}", hold := Hold())
        await window.send(prompt)
        await window.until(lambda: f"About {prompt}" in window.texts("answer"))
        await window.send(text, later=True)
        await window.until(lambda: window.state["queue"]["messages"])
        return hold

    assert (await window.send("no room")).status_code == 204
    assert (await handed_back(), window.problem) == ("no room", "not_saved")
    assert (await window.send("die after")).status_code == 204
    await window.until(lambda: window.problem == "pi_exited" and window.texts("prompt") == ["die after"])
    (await queue_behind("one", "die before")).release()
    assert await handed_back() == "die before"

    (project / "full").touch()
    await queue_behind("two", "left behind")
    assert cards() == []
    (project / "full").unlink()
    await until(cards)  # Without one, the next server could neither join this pi nor end it.
    session_id = window.state["id"]
    server.stop()
    window = await open_window(server.start(), session_id)
    assert await handed_back() == "left behind"
    (file,) = agent_dir.glob(f"sessions/*/*{session_id}.jsonl")
    assert one_branch(file) == model.requests[-1].prompts == ["die after", "one", "two"]
