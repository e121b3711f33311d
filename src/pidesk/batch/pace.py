"""How many tasks may run while a provider limits the rate: half as many after a refusal, then slowly more again."""

import math
from dataclasses import dataclass


@dataclass
class Pace:
    first_pause: float = 1
    longest_pause: float = 60
    patience: float = 1800
    """After this many seconds of nothing but refusals, the batch stops."""
    _width: float = math.inf
    _pause: float = 0
    _slowed_at: float = -math.inf
    _resume_at: float = -math.inf
    _refused_since: float = math.inf
    exhausted: bool = False

    def allowed(self, slots: int, now: float) -> int:
        return 0 if now < self._resume_at else int(min(slots, self._width))

    def refused(self, began: float, running: int, now: float) -> None:
        self._refused_since = min(self._refused_since, now)
        self.exhausted = now - self._refused_since >= self.patience
        if began >= self._slowed_at:  # Those that were already running met the same limit, and count once.
            self._width = max(1, min(self._width, running) / 2)
            self._pause = min(self.longest_pause, self._pause * 2 or self.first_pause)
            self._slowed_at, self._resume_at = now, now + self._pause

    def answered(self) -> None:
        self._width += 1 / self._width
        self._pause, self._refused_since, self.exhausted = 0, math.inf, False
