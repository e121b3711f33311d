"""What a soak's users were told, held against what is on disk at the end."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

_RECORD_START = re.compile(rb'\n|(?<=[^\n])(?=\{"type":"(?:message|custom)",)')
"""pi glues its next record to one that was torn."""


@dataclass
class Ledger:
    """A message is known by its text, and a tool call by the text of the message that led to it."""

    accepted: list[str] = field(default_factory=list)
    returned: list[str] = field(default_factory=list)
    """Accepted, and later handed back to the message box as not sent."""
    approved: set[str] = field(default_factory=set)
    denied: set[str] = field(default_factory=set)
    refusals: Counter[str] = field(default_factory=Counter)
    server_errors: list[str] = field(default_factory=list)

    def lost(self, stored: Sequence[str]) -> list[str]:
        return sorted({*self.accepted} - {*stored, *self.returned})

    def doubled(self, stored: Sequence[str]) -> list[str]:
        return sorted(text for text, count in Counter([*stored, *self.returned]).items() if count > 1)

    def unapproved(self, ran: Iterable[str]) -> list[str]:
        """One approval is good for one run."""
        return sorted(Counter(ran) - Counter(self.approved))


def stored_prompts(sessions: Path) -> list[str]:
    """Those on each file's last branch. A clean copy of a damaged file repeats its entries, which count once."""
    prompts = {}
    for path in sessions.glob("*/*.jsonl"):
        entries = {}
        for record in _RECORD_START.split(path.read_bytes())[1:]:
            with suppress(ValueError):  # Torn by the full disk.
                entry = json.JSONDecoder().raw_decode(record.decode())[0]
                entries[entry["id"]] = entry
        entry = next(reversed(entries.values()), None)
        while entry:
            if (message := entry.get("message", {})).get("role") == "user":
                content = message["content"]
                prompts[entry["id"], entry["timestamp"]] = content if isinstance(content, str) else content[0]["text"]
            entry = entries.pop(entry["parentId"], None)
    return list(prompts.values())


def drift(samples: Sequence[float]) -> tuple[float, float]:
    """The medians of the second and the last quarter. The first is for warming up."""
    quarter = max(1, len(samples) // 4)
    return median(samples[quarter : 2 * quarter] or samples), median(samples[-quarter:])
