"""The gateway's token. It is kept, since hosts hold it in their configuration."""

import os
import secrets

from filelock import FileLock

from pidesk import folders


def gateway_token() -> str:
    if given := os.environ.get("PIDESK_GATEWAY_TOKEN"):
        return given
    path = folders.state_dir() / "gateway.token"
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        path.touch(mode=0o600)
        if not (token := path.read_text().strip()):
            path.write_text(token := secrets.token_hex(32))
    return token
