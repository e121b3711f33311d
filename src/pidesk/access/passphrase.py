"""The passphrase. Only its hash is kept, in a file that is read at each use, so a running server follows a change."""

import math
import secrets
import unicodedata
from contextlib import suppress
from pathlib import Path

from pidesk.errors import BaseError
from pidesk.store import private_folder
from pidesk.store.files import write_whole

FOLDER = "pidesk-door"
"""In the state folder. The gate knows it by this name."""
LEAST_BITS = 60
LONGEST = 200
# Lower-case letters need no other page of a phone's keyboard, and syllables can be held in mind. A word has 16.6 bits.
_CONSONANTS, _VOWELS = "bdfghjkmnprstvwz", "aeiou"
WORD = (_CONSONANTS, _VOWELS, _CONSONANTS, _VOWELS, _CONSONANTS)
WORDS = 4


def generate() -> str:
    return "-".join("".join(map(secrets.choice, WORD)) for _ in range(WORDS))


def plain(typed: str) -> str:
    """What counts of it: not case, width, spaces, dashes or invisible characters."""
    folded = unicodedata.normalize("NFKC", typed).casefold()
    return "".join(c for c in folded if (kind := unicodedata.category(c)) != "Pd" and kind[0] not in "ZC")


def check_strength(typed: str) -> None:
    from zxcvbn import zxcvbn

    if len(typed) > LONGEST:
        raise BaseError(f"A passphrase has at most {LONGEST} characters. Nothing was changed.")
    # The estimate slows down steeply with length.
    bits = math.log2(zxcvbn(text, ["pidesk"])["guesses"]) if (text := plain(typed)[:72]) else 0
    if bits < LEAST_BITS:
        raise BaseError(
            f"That passphrase is too easy to guess: about {int(bits)} bits, and {LEAST_BITS} are needed. "
            "Nothing was changed. Take six unrelated words, or leave out --own to have one made."
        )


def matches(stored: str, typed: str) -> bool:
    """Blocking, and takes 64 MB."""
    from argon2 import PasswordHasher
    from argon2.exceptions import InvalidHashError, VerificationError

    with suppress(VerificationError, InvalidHashError, UnicodeError):
        return PasswordHasher().verify(stored, plain(typed))
    return False


class Passphrase:
    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir / FOLDER / "passphrase"

    def stored(self) -> str:
        """The hash, which differs after every change. Empty while there is no passphrase."""
        try:
            return self._path.read_text("ascii", "replace")
        except FileNotFoundError:
            return ""

    def first(self) -> str | None:
        """Blocking. Of two servers that ask at once, one gets it."""
        if self.stored():
            return None
        return made if self.set(made := generate(), replace=False) else None

    def set(self, typed: str, *, replace: bool = True) -> bool:
        """Blocking."""
        from argon2 import PasswordHasher
        from filelock import FileLock

        hashed = PasswordHasher().hash(plain(typed))
        try:
            private_folder(self._path.parent.parent)
            with FileLock(private_folder(self._path.parent) / "passphrase.lock"):
                if not replace and self.stored():
                    return False
                write_whole(self._path, hashed.encode("ascii"))
        except OSError as error:
            raise BaseError(f"Cannot write {self._path}: {error.strerror}. The passphrase is unchanged.") from error
        return True
