"""What of a server's entry may reach the page, and what may not be written into mcp.json."""

import os
import re
from collections.abc import Iterable, Mapping

from pidesk.manage.mcp.config import Config, variables_in, without_variables

HIDDEN = "•••"

_SECRET_NAME = re.compile(
    r"token|secret|passw|pwd|credential|authorization|cookie|api.?key|(\b|_)(key|pat|pass|auth)$", re.I
)
_PLACE_NAME = re.compile(r"(file|path|dir|url|env|var|tokens)$", re.I)
_TOKEN = re.compile(
    r"\b(sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|hf|ntn)[-_](?=[\w-]*\d)[\w-]{16,}|\bAKIA[A-Z0-9]{16}"
)
_PASSWORD_IN_URL = re.compile(r"://[^/\s:@]*:[^/\s@]+@")
_ASSIGNED = re.compile(r"([\w-]+)(?:=|:\s)\s*[^\s&]")
_URL = re.compile(r"([a-z][\w+.-]*://)(?:([^/?#]*)@)?([^/?#]*)([^?#]*)(.*)", re.I | re.S)
_FLAG = re.compile(r"(--[a-z][a-z0-9-]*|-[a-zA-Z])(?:(=)(.*))?", re.S)
_PROGRAM = re.compile(r"[@\w./\\~:+-]+((@|==)[\w.+-]+)?")
_BEFORE_A_PROGRAM = {"-y", "--yes", "-i", "--rm", "--init", "-m", "-q", "--from", "--package", "--"}
_VERBS = {"run", "exec", "tool", "dlx", "x"}


def is_secret(name: str, value: str) -> bool:
    named = _SECRET_NAME.search(name) and not _PLACE_NAME.search(name)
    return bool(named or _TOKEN.search(value) or _PASSWORD_IN_URL.search(value))


def only_refers(value: str) -> bool:
    """Whether the value is variables alone, perhaps after a scheme such as `Bearer`."""
    bare = re.fullmatch(r"((bearer|basic|token) )?:?", without_variables(value), re.I)
    return bool(bare and variables_in(value) and not _accidents(value))


def named_variables(config: Config) -> list[str]:
    accidents = {name for value in config.templates for name in _accidents(value)}
    return [name for name in config.variables if name not in accidents]


def _accidents(value: str) -> list[str]:
    """pi takes the end of the password `pa$word` for a variable, whose name is then a part of the secret."""
    return [name for name in variables_in(value) if not name.isupper() and f"${{{name}}}" not in value]


def holds_secret(words: list[str]) -> bool:
    """Whether a command line or an address evidently has one. pi fills in no variables there."""
    for before, word in zip(["", *words], words, strict=False):
        flag = before if _FLAG.fullmatch(before) and "=" not in before and not word.startswith("-") else ""
        assigned = [] if "${" in word else _ASSIGNED.findall(word)  # A wrapper such as mcp-remote fills those in.
        if any(is_secret(name, word) for name in [flag, *assigned]):
            return True
    return False


def target_of(config: Config) -> str:
    """The address or the command line, with only such parts as are known to be harmless."""
    return "".join(HIDDEN if hidden else text for text, hidden in _parts(config))


def scrubbed(text: str, configs: Iterable[Config], env: Mapping[str, str]) -> str:
    """What pi or a server said, without the entries' values and those of their variables."""
    values: set[str] = set()
    for config in configs:
        values.update(part for part, hidden in _parts(config) if hidden)
        values.update(value.removeprefix("!") for value in config.templates if not only_refers(value))
        values.update(name for value in config.templates for name in _accidents(value))
        values.update(env.get(name, "") for name in config.variables)
    # A server may quote the token of `Bearer token`, or the password of an address, alone.
    values.update([piece for value in values for piece in re.split(r"[\s:@=&/]", value) if len(piece) >= 6])
    for value in sorted(values, key=len, reverse=True):
        if len(value) >= 4:
            text = text.replace(value, HIDDEN)
    return _TOKEN.sub(HIDDEN, text)


def _parts(config: Config) -> list[tuple[str, bool]]:
    """Pieces of text, and whether each is hidden. No rule tells a password from another word, so most are."""
    if config.url:
        return _address(config.url)
    # A whole command line in `command` is a common mistake.
    command, *words = (
        [config.command]
        if config.command and os.path.exists(config.command)
        else (config.command or "").split() or [""]
    )
    parts, before, program_ahead = [(command, "=" in command)], "", True
    for word in [*words, *config.args]:
        parts.append((" ", False))
        flags_value = before.startswith("-") and "=" not in before and before not in _BEFORE_A_PROGRAM
        if flag := _FLAG.fullmatch(word):
            parts += [(flag[1], False), *([("=", False), (flag[3], True)] if flag[2] else [])]
        elif word == "--" or (program_ahead and not flags_value and word in _VERBS):
            parts.append((word, False))
        elif _URL.fullmatch(word):
            parts += _address(word)
        elif program_ahead and not flags_value and _PROGRAM.fullmatch(word) and _runs_programs(command):
            parts.append((word, bool(_TOKEN.search(word))))
            program_ahead = False
        else:
            parts.append((word, not (word == "." or (os.path.isabs(word) and os.path.exists(word)))))
        before = word
    return parts


def _runs_programs(command: str) -> bool:
    runners = r"npx|pnpm|bunx?|deno|node|uvx?|pipx|python[\d.]*|docker|podman|dnx"
    return bool(re.fullmatch(rf"({runners})(\.exe|\.cmd)?", os.path.basename(command)))


def _address(url: str) -> list[tuple[str, bool]]:
    if not (found := _URL.fullmatch(url)):
        return [(url, True)]
    scheme, user, host, path, rest = found.groups()
    parts = [(scheme, False), *([(user, True), ("@", False)] if user else []), (host, False)]
    for segment in path.split("/")[1:]:  # Some services put the key into the path.
        parts += [("/", False), (segment, not re.fullmatch(r"(mcp|sse|api|http|stream|v\d+)?", segment))]
    return [*parts, (rest[0], False), (rest[1:], True)] if rest else parts
