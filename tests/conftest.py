"""A scratch world for each test: a project, an agent folder, and the scripted model."""

import os
import signal
from functools import partial

import pytest

from pidesk.manage.services import DEFAULTS
from pidesk.testing import ScriptedModel, write_session
from pidesk.testing.plugin import CREDENTIALS

pytest_plugins = [f"tests.support.{name}" for name in ("browser", "server", "stand_in", "tab", "terminal", "window")]

# A shell starts a background job with Ctrl+C ignored, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def model():
    with ScriptedModel() as model:
        yield model


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    folder.mkdir()
    return folder


@pytest.fixture
def agent_dir(tmp_path, model):
    model.install(tmp_path / "agent")
    return tmp_path / "agent"


@pytest.fixture
def pi_env(monkeypatch, tmp_path, model, agent_dir):
    """Point this process and its children at the scratch world. The data folder stays, so pi is installed once."""
    env = model.install(agent_dir) | {"PIDESK_STATE_DIR": str(tmp_path / "state")}
    env["PIDESK_LAN_HOST"] = "127.0.0.1"  # No test may announce itself on a real network.
    del env["PI_CODING_AGENT_SESSION_DIR"]
    for name in [*filter(CREDENTIALS.fullmatch, os.environ), "PI_CODING_AGENT_SESSION_DIR"]:
        monkeypatch.delenv(name, raising=False)
    for name in DEFAULTS:  # No test may reach a real store.
        monkeypatch.setenv(f"PIDESK_{name.upper()}_URL", "http://127.0.0.1:9")
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return env


@pytest.fixture
def session_file(agent_dir, project):
    """`session_file([("prompt", "answer"), {raw entry}], name=...)` writes a session of `project`."""
    return partial(write_session, agent_dir, project)
