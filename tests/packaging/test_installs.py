"""Each way to get pidesk gives one that serves its page, from a copy of the checkout with nothing built."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import httpx
import psutil
import pytest

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

BIN = "Scripts" if sys.platform == "win32" else "bin"


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


@pytest.fixture
def clone(pytestconfig, tmp_path):
    """A repository of the working tree's files, so that uncommitted changes are tested too."""
    root, clone = pytestconfig.rootpath, tmp_path / "a clone"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=root).split("\0"):
        if (root / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, clone / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run(*git, *arguments, cwd=clone)
    return clone


@pytest.fixture
def venv(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    return tmp_path / "venv" / BIN


@contextmanager
def serving(program, folder):
    """Start pidesk in `folder`, follow its link to the page and the page's script, and yield its process."""
    command = [program, "serve", "--no-browser", "--port", "0", "--state-dir", "state"]
    env = os.environ | {"PIDESK_TOKEN": "a-token-for-the-packaging-tests"}
    with psutil.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            links = (re.search(r"http://127\.0\.0\.1:\d+/\?token=\S+", line) for line in server.stdout)
            link = next(filter(None, links), None)
            assert link, "pidesk ended without printing its link"
            with httpx.Client(follow_redirects=True, trust_env=False, timeout=30) as browser:
                page = browser.get(link[0]).raise_for_status()
                assert page.history and browser.cookies
                script = re.search(r'<script[^>]+src="([^"]+)"', page.text)[1]
                assert "javascript" in browser.get(page.url.join(script)).raise_for_status().headers["content-type"]
            assert (folder / "state").is_dir()
            yield server
        finally:
            if sys.platform == "win32":  # where the launcher stays as the server's parent
                for child in server.children(recursive=True):
                    child.terminate()
            server.terminate()


def test_a_git_url_gives_a_wheel_that_holds_everything_and_serves_the_page(clone, venv, project, pi_env, tmp_path):
    run(venv / "python", "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, f"git+{clone.as_uri()}")
    [wheel] = tmp_path.glob("*.whl")
    sources = {name.removeprefix("src/") for name in run("git", "ls-files", "src", cwd=clone).splitlines()}
    with zipfile.ZipFile(wheel) as archive:
        assert sources | {"pidesk/py.typed", "pidesk/server/page/index.html"} <= set(archive.namelist())
    shutil.move(clone, tmp_path / "moved away")
    run(venv / "python", "-m", "pip", "install", wheel)
    with serving(venv / "pidesk", project) as server:
        assert server.poll() is None


def test_scripts_run_sets_up_once_and_leaves_no_trace_in_the_environment(clone, project, pi_env):
    launcher = clone / "scripts" / ("run.cmd" if sys.platform == "win32" else "run")
    with serving(launcher, project) as server:
        changed = {name for name, value in server.environ().items() if os.environ.get(name) != value}
    assert not changed & {"PATH", "VIRTUAL_ENV", "PYTHONPATH", "PYENV_VERSION", "NODE_ENV"}
    assert subprocess.run([launcher, "--help"], check=True, capture_output=True).stderr == b""
    assert run("git", "status", "--porcelain", cwd=clone) == ""
