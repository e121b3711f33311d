"""Values that pidesk keeps for the `${VARIABLES}` of mcp.json, and gives to the pis that it starts."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from pidesk.errors import StateError
from pidesk.store.database import private_folder
from pidesk.store.files import write_whole


class Variables:
    def __init__(self, state_dir: Path) -> None:
        # The gate takes all in this folder for credentials.
        self._path = state_dir / "pidesk-door" / "mcp-variables.json"

    def read(self) -> dict[str, str]:
        try:
            return {name: str(value) for name, value in json.loads(self._path.read_bytes()).items()}
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, AttributeError) as error:
            raise StateError(f"Cannot read the secrets of MCP servers in {self._path}. Mend or delete it.") from error

    def beneath(self, env: Mapping[str, str]) -> dict[str, str]:
        """`env`, with the kept values that neither it nor the user's environment has. A broken file adds none."""
        try:
            kept = self.read()
        except StateError:
            kept = {}
        return {**{name: value for name, value in kept.items() if not os.environ.get(name)}, **env}

    def pointer(self) -> dict[str, str]:
        """The variable by which `companion/kept.cjs` finds them, so that no secret is in pi's own environment."""
        return {"PIDESK_KEPT": str(self._path.absolute())} if self._path.exists() else {}

    def change(self, values: Mapping[str, str | None]) -> None:
        """None forgets a value."""
        before = self.read()
        after = {name: value for name, value in {**before, **values}.items() if value is not None}
        if after == before:
            return
        try:
            private_folder(self._path.parent)
            write_whole(self._path, json.dumps(after).encode())
        except OSError as error:
            raise StateError(f"Cannot write {self._path}: {error.strerror}. The secrets are unchanged.") from error
