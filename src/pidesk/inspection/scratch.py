"""The scratch world of an inspection: its own home, agent folder and project, no credentials, and a time limit."""

import os
import site
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from pidesk import folders
from pidesk.errors import ExtensionError
from pidesk.inspection.report import Report
from pidesk.inspection.target import fetch
from pidesk.runtime import Pi, ensure_pi
from pidesk.runtime.family import reap

# Credentials go by any name, so this lists what stays.
_KEPT = ("LANG", "LC_ALL", "LC_CTYPE", "TZ", "SHELL", "USER", "PYTHONPATH", "SYSTEMROOT", "COMSPEC", "PATHEXT")
_MARK = "PI_INSPECTION"


def inspect_extension(target: str, seconds: float, progress: Callable[[str], None]) -> Report:
    pi = ensure_pi(progress=progress)
    with tempfile.TemporaryDirectory(prefix="pidesk-inspect-", ignore_cleanup_errors=True) as folder:
        scratch = Path(folder)
        try:
            return _try(fetch(target, scratch / "packages", progress), pi, scratch, seconds)
        except ExtensionError as error:
            return Report(loads=False, error=str(error))


def _try(extension: Path, pi: Pi, scratch: Path, seconds: float) -> Report:
    for name in ("home", "agent", "project"):
        (scratch / name).mkdir()
    report, log = scratch / "report.json", scratch / "output"
    with log.open("wb") as output:
        trial = subprocess.Popen(
            [sys.executable, "-B", "-m", "pidesk.inspection.trial", extension, pi.command[-1], report],
            cwd=scratch / "project",
            env=_environment(pi, scratch),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        trial.wait(seconds)
    except subprocess.TimeoutExpired:
        if not report.exists():  # Else only a thread of a Python extension lingers.
            raise ExtensionError(
                f"It did not load within {seconds:g} s. If it is only slow, raise --timeout."
            ) from None
    finally:
        trial.kill()
        trial.wait()
        reap(str(scratch), _MARK)  # pi and detached programs are in process groups of their own.
    if not report.exists():
        said = log.read_text("utf-8", "replace")[-2000:]
        raise ExtensionError(f"Loading it ended the process, with code {trial.returncode}. {said}".strip())
    return Report.model_validate_json(report.read_bytes())


def _environment(pi: Pi, scratch: Path) -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in _KEPT if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(scratch / "home")),
        **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), tempfile.gettempdir()),
        # A version manager's shim would not find its Node from another home.
        "PATH": os.pathsep.join([os.path.dirname(pi.command[0]), *os.get_exec_path()]),
        "PYTHONUSERBASE": site.getuserbase(),
        "PIDESK_DATA_DIR": str(folders.data_dir()),
        "PIDESK_STATE_DIR": str(scratch / "state"),
        "PI_CODING_AGENT_DIR": str(scratch / "agent"),
        "PI_OFFLINE": "1",
        _MARK: str(scratch),
    }
