"""Node and pi being installed behind a page that is already open. It loads at start-up, so it imports little."""

import threading
from collections.abc import Callable

from pidesk.errors import PiUnavailableError
from pidesk.runtime import ensure_pi


class Installation:
    def __init__(self) -> None:
        self.running = False
        self.steps: list[str] = []
        self.failure = ""

    def start(self, echo: Callable[[str], None] | None = None) -> None:
        """Sessions that start meanwhile wait for the installer's lock."""
        if not self.running:
            self.running, self.steps, self.failure = True, [], ""
            threading.Thread(target=self._install, args=(echo,), name="pidesk-install", daemon=True).start()

    def _install(self, echo: Callable[[str], None] | None) -> None:
        def note(step: str) -> None:
            self.steps.append(step)
            if echo:
                echo(step)

        try:
            ensure_pi(progress=note)
        except PiUnavailableError as error:
            self.failure = str(error)
            if echo:
                echo(f"pidesk: {error} Until then, sessions can only be read.")
        finally:
            self.running = False


installation = Installation()
"""One a process, as is the data folder."""
