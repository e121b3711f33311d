"""This installation's key, and the ids and codes that are made from keys."""

import hashlib
import re
import unicodedata
from pathlib import Path

import asyncssh

from pidesk.errors import StateError
from pidesk.store.files import write_whole
from pidesk.transcript.hidden import is_hidden

ALGORITHM = "ssh-ed25519"
ID_PATTERN = r"\A[0-9a-f]{40}\Z"
NAME_LENGTH = 40
_JOINERS = "\u200c\u200d"
_SELECTOR = re.compile(r"[\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")  # Of a glyph's variant.


def own_key(path: Path) -> asyncssh.SSHKey:
    """Made on first use. A damaged one is never replaced, since friends know the user by it."""
    try:
        if not path.exists():
            write_whole(path, asyncssh.generate_private_key(ALGORITHM).export_private_key(), durable=True)
        return asyncssh.import_private_key(path.read_bytes())
    except (OSError, ValueError) as error:
        raise StateError(
            f"Cannot use the key {path}: {error}. Restore it, or move it away and make friends anew."
        ) from error


def id_of(key: asyncssh.SSHKey) -> str:
    return hashlib.sha256(key.public_data).hexdigest()[:40]


def code_of(one: str, other: str) -> str:
    """Eight groups of five digits.

    Each half comes from one key, so someone in the middle must match a given key, not just find two pairs that agree.
    """
    digits = "".join(f"{int(person, 16) % 10**20:020}" for person in sorted((one, other)))
    return " ".join(digits[start : start + 5] for start in range(0, len(digits), 5))


def plain_name(text: str) -> str:
    """One short line, without what steers a terminal or the direction of writing. It may be empty."""
    kept = (
        letter
        for letter in text[: 10 * NAME_LENGTH]
        if letter.isspace() or letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join("".join(kept).split())[:NAME_LENGTH].strip(f" {_JOINERS}")
    return name if likeness(name) else ""


def likeness(name: str) -> str:
    """Equal for names that differ only in case, width, spacing, or characters that draw nothing."""
    drawn = "".join(letter for letter in name if not is_hidden(letter) and not _SELECTOR.match(letter))
    return "".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", drawn).casefold()).split())
