"""The token of the HTTP server. It is kept, so that a host's set-up outlives a restart."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from pidesk.errors import BaseError, StateError

VARIABLE = "PIDESK_MCP_TOKEN"


def take_token(state_dir: Path) -> tuple[str, str]:
    """The token, and where the user finds it. The variable is removed, so that no package's process inherits it."""
    token, place = os.environ.pop(VARIABLE, None), f"${VARIABLE}"
    if token is None:
        file = state_dir / "mcp-token"
        try:
            state_dir.mkdir(0o700, parents=True, exist_ok=True)
            with suppress(FileExistsError), open(file, "x", opener=lambda at, how: os.open(at, how, 0o600)) as new:
                new.write(secrets.token_urlsafe(32))
            token, place = file.read_text("ascii", "replace").strip(), str(file)
        except OSError as error:
            raise StateError(f"The token cannot be kept in {file} ({error.strerror}). Set {VARIABLE}.") from error
    if not re.fullmatch(r"[!-~]{16,}", token):
        advice = "Give one of 16 or more ASCII characters without spaces, or remove it to have one made."
        raise BaseError(f"The token in {place} cannot be used. {advice}")
    return token, place
