"""Text for a terminal, in which nothing can act as an escape code or turn the writing around."""

import logging
import re

_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    return _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], text)


def harmless_json(text: str) -> str:
    """The same JSON value. An encoder that keeps Unicode leaves the 8-bit control codes as they are."""
    return _ACTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def guard_log() -> None:
    """Warnings and tracebacks quote file names, and the words of extensions and peers."""
    if logging.lastResort:
        logging.lastResort.setFormatter(_Harmless())


class _Harmless(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return harmless(super().format(record))
