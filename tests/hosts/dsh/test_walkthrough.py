"""The commands of examples/dsh/README.md print what it shows."""

import json
import re
import subprocess
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[3] / "examples/dsh"


@pytest.mark.slow
@pytest.mark.timeout(600, func_only=False)  # The first run installs.
def test_the_walkthrough_runs_as_written(dsh):
    world = dsh(plugin=False)
    env = world.env | {"npm_config_offline": "true", "npm_config_update_notifier": "false"}
    page = "".join(re.findall(r"^```console\n(.*?)^```", (FOLDER / "README.md").read_text("utf-8"), re.M | re.S))
    steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", page, re.M)
    assert len(steps) == 4
    for command, shown in steps:
        done = subprocess.run(command, shell=True, cwd=FOLDER, env=env, capture_output=True, text=True, timeout=240)
        assert done.returncode == 0, done.stdout + done.stderr
        for line in shown.splitlines():
            assert line in done.stdout, done.stderr
    manifest = json.loads((world.profile / "package.json").read_text())
    assert list(manifest["dependencies"]) == ["shopping"]
    assert "dsh-pidesk" not in manifest["dsh"]["profile"]["bundles"]
    assert not (world.profile / "dsh-pidesk").exists()
