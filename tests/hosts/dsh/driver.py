"""Several turns, commands and sessions in one start of headless DSH, which by itself takes one task."""

import json
import shutil
from pathlib import Path


def drive(world, *steps):
    """Each step is `{"create" | "resume" | "fork": session}`, `{"say": text}` or `{"command": line}`.

    Gives how each text's last turn or each command ended, by its words.
    """
    plugin = shutil.copy(Path(__file__).with_name("driver.js"), world.profile / "driver.mjs")
    world.patch += [
        {"id": "headless-runner", "disabled": True},
        {"insert": [{"id": "driver", "name": plugin.as_uri(), "config": {"steps": steps}}]},
    ]
    done = world.run()
    return {result.get("say") or result["command"]: result for result in json.loads(done.stdout)}
