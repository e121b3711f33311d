"""The values of a server's entry as text and variables, with each secret replaced by a variable."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from pidesk.manage.mcp.config import REFERENCE, literally
from pidesk.manage.mcp.secrecy import is_secret


@dataclass(frozen=True)
class Variable:
    name: str
    stands_for: Literal["itself", "secret", "command"] = "itself"
    """For the last two the name is of our making, and the user has yet to set it."""
    written: str = field(default="", repr=False)
    """The secret as pi would read it in `env`. Never to be printed."""


Value = tuple[str | Variable, ...]

_BRACED = re.compile(r"\$\{([A-Za-z_]\w*)\}", re.ASCII)
_SCHEME = re.compile(r"(?:(?:bearer|basic|token) )?", re.I)
_PLAIN_PIECE = re.compile(r"[A-Z]?[a-z]{0,15}|[A-Z]{1,15}|v?\d{1,5}")
_RANDOM = re.compile(r"(?=[a-z]*\d)[a-z\d]{16,}|[a-z]{24,}|[\da-f]{8}(-[\da-f]{4}){3}", re.I)
_PLAIN_HEADER = re.compile(r"accept.*|content-type|user-agent|.*-(version|region|toolsets|readonly)", re.I)
_ADDRESS = re.compile(r"[a-z][\w+.-]*://", re.I)
_ASSIGNMENT = re.compile(r"([\w-]+)(=|:\s*)(.+)", re.S)


def spelled(value: Value, spell: Callable[[str], str], quote: Callable[[str], str] = str) -> str:
    return "".join(spell(part.name) if isinstance(part, Variable) else quote(part) for part in value)


def variables(value: Value) -> list[Variable]:
    return [part for part in value if isinstance(part, Variable)]


def filled(value: Value, env: Mapping[str, str]) -> str:
    """Raises KeyError for a variable that is not set."""

    def fill(variable: Variable) -> str:
        if variable.stands_for != "secret":
            return env[variable.name]
        try:
            return REFERENCE.sub(lambda found: found[1] or env[found[2] or found[3]], variable.written)
        except KeyError:  # The missing name may be a part of the secret.
            raise KeyError(f"in the value for {variable.name}") from None

    return "".join(part if isinstance(part, str) else fill(part) for part in value)


def setting(key: str, written: str, spare: str, *, header: bool = False) -> Value:
    """A value of `env` or `headers`. Its text stays only if that is evidently harmless, and else becomes `spare`."""
    if written.startswith("!"):
        return (Variable(spare, "command"),)
    parts: list[str | Variable] = []
    end = 0
    for found in REFERENCE.finditer(written):
        escaped, braced, bare = found.groups()
        if bare and not bare.isupper():  # The end of the password `pa$word`.
            return (Variable(spare, "secret", written),)
        parts += [written[end : found.start()], escaped or Variable(braced or bare)]
        end = found.end()
    value = tuple(part for part in (*parts, written[end:]) if part)
    text = spelled(value, lambda _: "")
    if not text or (variables(value) and _SCHEME.fullmatch(text.rstrip(":"))):
        return value
    if not is_secret(key, text) and not _RANDOM.search(text) and _harmless(key, text, header):
        return value
    scheme = begins[0] if header and (begins := _SCHEME.match(written)) else ""
    return tuple(part for part in (scheme, Variable(spare, "secret", written.removeprefix(scheme))) if part)


def _harmless(key: str, text: str, header: bool) -> bool:
    if header:
        return bool(_PLAIN_HEADER.fullmatch(key))
    if _ADDRESS.match(text):
        return not _secret_address(text)
    is_path = re.fullmatch(r"(~?/|\.\.?/|[A-Z]:\\)[\w ./\\:@-]*", text)
    return bool(is_path) or all(_PLAIN_PIECE.fullmatch(piece) for piece in re.split(r"[-_.,/*]", text))


def _secret_address(text: str) -> bool:
    """A user's name may be a token, and a key may stand in the query or the path."""
    query = re.findall(r"[?&#;]([^=&]+)=([^&]+)", text)
    named = any(is_secret(key, value) or key.lower() in ("sig", "code", "apikey") for key, value in query)
    return named or bool(re.search(r"://[^/]*@", text) or _RANDOM.search(text)) or is_secret("", text)


def word(before: str, text: str, spare: str, *, expands: bool) -> Value:
    """An address, or a word of a command line after the word `before`. pi fills in no variables there."""
    bare = _BRACED.sub("", text)
    flag = before if before.startswith("-") and "=" not in before and not text.startswith("-") else ""
    assigned = None if _ADDRESS.match(text) else _ASSIGNMENT.fullmatch(text)
    key, kept = (assigned[1], assigned[1] + assigned[2]) if assigned else (flag, "")
    rest = bare.removeprefix(kept)
    if is_secret(flag, ""):
        key, kept, rest = flag, "", bare
    inner = re.findall(r"([\w-]+)[\"']?\s*[=:]\s*[^\s&]|(--[\w-]+) \S", rest)  # JSON, or a line for a shell.
    secret = (
        is_secret(key, rest)
        or _RANDOM.search(rest)
        or (_secret_address(rest) if _ADDRESS.match(rest) else any(is_secret(a or b, "") for a, b in inner))
    )
    only_refers = bare != text and re.fullmatch(r"([\w-]+[:=]\s*)?((bearer|basic|token) )?", rest, re.I)
    if _ADDRESS.match(text) and bare != text:
        secret = _secret_address(re.sub(r"://[^/@:]*:?@", "://", bare))
    if secret and not only_refers:
        hidden = Variable(spare, "secret", literally(text.removeprefix(kept)))
        return (kept, hidden) if kept else (hidden,)
    pieces = _BRACED.split(text) if expands else [text]
    return tuple(Variable(piece) if index % 2 else piece for index, piece in enumerate(pieces) if piece)
