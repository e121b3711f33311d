"""The companion for every plain `pi`: one small file among pi's extensions, which loads ours. Blocking."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from pidesk.errors import BaseError
from pidesk.extensions.channel import COMPANION
from pidesk.folders import agent_dir
from pidesk.store.files import write_whole

_FIRST_LINE = "// Lets pidesk join this pi. To take it out, run `pidesk companion remove`, or delete this file.\n"
_REST = """\
import * as sdk from "@earendil-works/pi-coding-agent";
import {{ existsSync }} from "node:fs";
import {{ createRequire }} from "node:module";

const path = {path};

export default (pi) => (existsSync(path) ? createRequire(path)(path).companion(pi, sdk, "installed") : undefined);
"""


def installed_file(env: Mapping[str, str] = os.environ) -> Path:
    return agent_dir(env) / "extensions" / "pidesk-companion.js"


def is_installed(env: Mapping[str, str] = os.environ) -> bool:
    """False also if the file leads to another pidesk, which may be gone."""
    return _present(env) == _text()


def install_companion(env: Mapping[str, str] = os.environ) -> None:
    remove_companion(env)
    file = installed_file(env)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, _text().encode(), mode=0o666)  # pi would not start with half of it.
    except OSError as error:
        raise BaseError(f"Cannot write {file}: {error.strerror}.") from error


def remove_companion(env: Mapping[str, str] = os.environ) -> None:
    file = installed_file(env)
    if (present := _present(env)) is None:
        return
    if not present.startswith(_FIRST_LINE):
        raise BaseError(f"{file} was not written by pidesk. Move it away, and try again.")
    try:
        file.unlink()
    except OSError as error:
        raise BaseError(f"Cannot remove {file}: {error.strerror}.") from error


def _text() -> str:
    return _FIRST_LINE + _REST.format(path=json.dumps(str(COMPANION.with_name("companion.js"))))


def _present(env: Mapping[str, str]) -> str | None:
    file = installed_file(env)
    return file.read_text("utf-8", "replace") if file.is_file() else None
