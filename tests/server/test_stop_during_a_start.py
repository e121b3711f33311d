import asyncio
import json

import pytest

from pidesk.extensions.files import GivenExtensions
from pidesk.sessions.listing import Listing
from pidesk.sessions.registry import Sessions
from pidesk.sessions.settings import Settings
from pidesk.store.state import State
from tests.support.waiting import until

pytestmark = pytest.mark.slow


async def test_a_stop_at_the_moment_when_pi_is_ready_is_not_lost(pi_env, project, tmp_path, monkeypatch):
    state = State(tmp_path / "state")
    listing = Listing(tmp_path / "index.db", pi_env, project)
    sessions = Sessions(listing, state, pi_env, project, Settings(GivenExtensions([]), 60))
    running, clients = asyncio.create_task(sessions.run()), []

    async def stop(client):
        clients.append(client)
        running.cancel()

    monkeypatch.setattr(sessions.processes, "note_launch", stop)
    try:
        await asyncio.gather(sessions.warm("new~a"), return_exceptions=True)
        await until(running.done, 15)
        assert running.cancelled()
        assert [bool(client.ended) for client in clients] == [True]
    finally:
        running.cancel()
        await asyncio.wait([running])
        state.close()


async def test_a_stop_while_pi_starts_leaves_no_process_and_no_traceback(start_server, agent_dir, tmp_path):
    reached = tmp_path / "reached"
    (agent_dir / "extensions").mkdir(exist_ok=True)
    (agent_dir / "extensions" / "stuck.js").write_text(
        f"""import {{ writeFileSync }} from "node:fs";
        export default () => new Promise(() => {{
          writeFileSync({json.dumps(str(reached))}, "");
          setInterval(() => {{}}, 1000);
        }});"""
    )
    server = start_server()
    warming = asyncio.create_task(asyncio.to_thread(server.http.post, "/api/sessions/new~a/warm"))
    await until(reached.exists)
    assert server.stop() == 0
    await asyncio.gather(warming, return_exceptions=True)
    await until(lambda: not server.processes())
    assert "Traceback" not in server.output
