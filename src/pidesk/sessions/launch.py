"""A session's own options, turned into what pi is started with. Blocking."""

import hashlib
import json
import os
import re
from pathlib import Path

from pidesk.client.options import split_extensions
from pidesk.extensions import Extension
from pidesk.extensions.channel import COMPANION
from pidesk.sessions.kept import Launch
from pidesk.sessions.views import ProblemError
from pidesk.store import private_folder
from pidesk.store.files import write_whole

_PACKAGE = re.compile(r"(npm|git|builtin):|(https?|ssh)://")
_FLAGS = Path(COMPANION).parent / "flags" / "index.js"


def checked(launch: Launch, cwd: Path) -> Launch:
    """With every path absolute, so that none can be taken for a flag, and known to exist."""
    extensions = [entry.strip() for entry in launch.extensions if entry.strip()]
    return launch.model_copy(
        update={
            "extensions": [entry if _PACKAGE.match(entry) else _existing(entry, cwd) for entry in extensions],
            "skills": [_existing(entry.strip(), cwd) for entry in launch.skills if entry.strip()],
        }
    )


def command_line(launch: Launch, cwd: Path, state_dir: Path) -> tuple[list[str], list[Extension]]:
    """pi's arguments, and the Python extensions."""
    launch = checked(launch, cwd)
    python, args = split_extensions(launch.extensions)
    if launch.flags:
        args = ["-e", str(_FLAGS), f"--pidesk-flags={json.dumps(launch.flags)}", *args]
    args += [word for skill in launch.skills for word in ("--skill", skill)]
    if launch.appended_prompt:
        args += ["--append-system-prompt", str(_prompt_file(launch.appended_prompt, state_dir))]
    switches = {
        "--no-extensions": launch.no_extensions,
        "--no-context-files": launch.no_context_files,
        "--no-mcp": launch.no_mcp,
        "--offline": launch.offline,
    }
    return [*args, *(flag for flag, on in switches.items() if on)], python


def _prompt_file(text: str, state_dir: Path) -> Path:
    """pi reads it again on each reload, and may outlive this server."""
    data = text.encode(errors="replace")
    path = private_folder(state_dir / "prompts") / f"{hashlib.sha256(data).hexdigest()[:32]}.md"
    if not path.is_file() or path.read_bytes() != data:
        write_whole(path, data)  # Another session with this text may be starting its pi.
    return path


def _existing(typed: str, cwd: Path) -> str:
    if "\0" in typed or not os.path.exists(path := os.path.abspath(cwd / os.path.expanduser(typed))):
        raise ProblemError("no_addition", typed)
    return path
