"""The tokens of the endpoints for hosts. They are kept, so that a host's set-up outlives a restart."""

import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from pidesk.errors import BaseError, StateError


@dataclass(frozen=True)
class Token:
    variable: str
    file_name: str

    def take(self, state_dir: Path) -> tuple[str, str]:
        """The token, and where the user finds it. Call it before pi starts, which then inherits no variable."""
        token, place = os.environ.pop(self.variable, None), f"${self.variable}"
        if token is None:
            file = state_dir / self.file_name
            token, place = self._kept_in(file), str(file)
        if not re.fullmatch(r"[!-~]{16,}", token):
            advice = "Give one of 16 or more ASCII characters without spaces, or remove it to have one made."
            raise BaseError(f"The token in {place} cannot be used. {advice}")
        return token, place

    def _kept_in(self, file: Path) -> str:
        try:
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(file.with_suffix(".lock")):
                file.touch(0o600)
                if not (token := file.read_text("ascii", "replace").strip()):
                    file.write_text(token := secrets.token_hex(32))
        except OSError as error:
            raise StateError(f"The token cannot be kept in {file} ({error.strerror}). Set {self.variable}.") from error
        return token


MCP_TOKEN = Token("PIDESK_MCP_TOKEN", "mcp-token")
GATEWAY_TOKEN = Token("PIDESK_GATEWAY_TOKEN", "gateway.token")
