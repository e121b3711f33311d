"""From a Registry record to the ways of running it, what each asks of the user, and the entry that results.

A record is a stranger's text. It never chooses the program, and pi finds no variable or command in it.
"""

import re
from collections.abc import Mapping
from typing import Literal
from urllib.parse import quote

from pidesk.errors import FeatureError
from pidesk.manage.mcp.config import Config, literally
from pidesk.manage.mcp.drafts import Draft, McpPlacing
from pidesk.manage.mcp.listings import Input, Listing, Package, Transport
from pidesk.manage.mcp.secrecy import is_secret, only_refers
from pidesk.transcript.items import View

Obstacle = Literal["kind", "transport", "secret", "malformed"]

_RUNNERS = {"npm": "npx", "pypi": "uvx", "oci": "docker"}
_IDENTIFIERS = {"npm": r"(@\w[\w.-]*/)?\w[\w.-]*", "pypi": r"\w[\w.-]*", "oci": r"\w[\w.:/@-]*"}
_BLANK = re.compile(r"\{([\w.-]+)\}")


class McpField(View):
    key: str
    label: str
    description: str
    required: bool
    secret: bool
    default: str
    placeholder: str
    choices: list[str]


class McpWay(View):
    kind: str
    """npx, uvx, docker, remote, or the Registry's word for a kind that cannot be run."""
    target: str = ""
    """The command line or the address, with `{blanks}`."""
    fields: list[McpField]
    obstacle: Obstacle | None = None


class _UnusableError(Exception):
    """Its argument is an `Obstacle`."""


def ways_of(listing: Listing) -> list[McpWay]:
    ways = []
    for source in _sources(listing):
        kind = _RUNNERS.get(source.registry_type, source.registry_type) if isinstance(source, Package) else "remote"
        filling = _Filling(Draft(McpPlacing(name="server"), ()), None)
        try:
            target, _ = filling.of(source)
        except _UnusableError as error:
            ways.append(McpWay(kind=kind, fields=[], obstacle=error.args[0]))
        else:
            shown = target if isinstance(target, str) else " ".join(target)
            ways.append(McpWay(kind=kind, target=shown, fields=filling.fields))
    return ways


def from_listing(listing: Listing, way: int, values: Mapping[str, str], draft: Draft) -> Config:
    try:
        target, pairs = _Filling(draft, values).of(_sources(listing)[way])
    except (_UnusableError, IndexError):
        raise FeatureError("bad_request", detail=f"{listing.name} cannot be run in that way") from None
    return draft.config(target, pairs, " ".join(listing.description.replace("\0", "").split()))


def _sources(listing: Listing) -> list[Package | Transport]:
    return [*listing.packages, *listing.remotes]


class _Filling:
    """One walk over a record, which notes its fields and fills them in. Without `values`, blanks stay."""

    def __init__(self, draft: Draft, values: Mapping[str, str] | None) -> None:
        self.fields: list[McpField] = []
        self._draft, self._values = draft, values

    def of(self, source: Package | Transport) -> tuple[str | list[str], dict[str, str]]:
        if "\\u0000" in source.model_dump_json():
            raise _UnusableError("malformed")
        return self._package(source) if isinstance(source, Package) else self._remote(source)

    def _remote(self, remote: Transport) -> tuple[str, dict[str, str]]:
        if remote.type != "streamable-http":
            raise _UnusableError("transport")
        if not re.match(r"https?://", remote.url):
            raise _UnusableError("malformed")
        url = self._text(Input(value=remote.url, variables=remote.variables, is_required=True), "url")
        return url or "", self._pairs(remote.headers)

    def _package(self, package: Package) -> tuple[list[str], dict[str, str]]:
        kind, name, version = package.registry_type, package.identifier, package.version
        if kind not in _RUNNERS:
            raise _UnusableError("kind")
        if package.transport.type != "stdio":
            raise _UnusableError("transport")
        if not re.fullmatch(_IDENTIFIERS[kind], name, re.ASCII) or not re.fullmatch(r"(\w[\w.+!-]*)?", version):
            raise _UnusableError("malformed")
        variables, options = list(package.environment_variables), []
        for option in package.runtime_arguments:
            variable, _, value = option.value.partition("=")
            if kind == "oci" and option.name in ("-e", "--env") and variable:
                # Docker takes the value from its own environment, where a secret can be a variable.
                if variable not in (known.name for known in variables):
                    variables.append(option.model_copy(update={"name": variable, "value": value}))
            elif (option.name or option.value) not in ("run", "-i", "--rm", "-y", "--yes", name):
                options.append(option)
        env, before, after = self._pairs(variables), self._words(options), self._words(package.package_arguments)
        if kind == "oci":
            tagged = not version or re.search(r"[:@]", name.rpartition("/")[2])
            passed = [word for variable in env for word in ("-e", variable)]
            return [
                "docker",
                "run",
                "-i",
                "--rm",
                *passed,
                *before,
                name if tagged else f"{name}:{version}",
                *after,
            ], env
        runner = ["npx", "-y"] if kind == "npm" else ["uvx"]
        # With `--from`, what follows names a program of the package.
        pinned = f"{name}@{version}" if version and "--from" not in before else name
        return [*runner, *before, pinned, *after], env

    def _pairs(self, inputs: list[Input]) -> dict[str, str]:
        return {each.name: text for each in inputs if (text := self._text(each, "pair")) is not None}

    def _words(self, arguments: list[Input]) -> list[str]:
        words = []
        for argument in arguments:
            flag = [argument.name] if argument.type == "named" else []
            if flag and argument.format == "boolean" and not argument.value:
                words += flag if self._text(argument, "word") not in (None, "false") else []
            elif (text := self._text(argument, "word")) is not None:
                words += [*flag, text]
        return words

    def _text(self, spec: Input, place: Literal["pair", "word", "url"]) -> str | None:
        """None if it is optional, and left empty."""
        label = spec.name or spec.value_hint or "argument"
        pieces = _BLANK.split(spec.value) if spec.value else ["", "", ""]
        blanks: dict[str, str | None] = {}
        for name in dict.fromkeys(pieces[1::2]):
            if not name:
                blanks[name] = self._ask(label, spec, place)
            elif name in spec.variables or place != "word":  # Publishers often leave a header's blank undeclared.
                own = spec.variables.get(name) or Input(description=spec.description)
                secret = own.is_secret or spec.is_secret or (place == "pair" and is_secret(spec.name, ""))
                needed = spec.is_required and (own.is_required or not own.default)
                blanks[name] = self._ask(
                    name, own.model_copy(update={"is_secret": secret, "is_required": needed}), place
                )
            else:
                blanks[name] = f"{{{name}}}"
        if None in blanks.values():
            return None
        if place == "pair":  # `${NAME}` in a record is a blank too, not the user's variable.
            pieces[:-1:2] = [piece.removesuffix("$") for piece in pieces[:-1:2]]
            pieces[::2] = map(literally, pieces[::2])
        pieces[1::2] = [blanks[name] or "" for name in pieces[1::2]]
        return "".join(pieces)

    def _ask(self, label: str, spec: Input, place: str) -> str | None:
        secret = spec.is_secret or (is_secret(label, "") and spec.format == "string" and not spec.choices)
        if secret and place != "pair":  # pi fills in variables nowhere else.
            if spec.is_required:
                raise _UnusableError("secret")
            return None
        key = f"{len(self.fields)}:{label}"
        self.fields.append(
            McpField(
                key=key,
                label=label,
                description=spec.description,
                required=spec.is_required,
                secret=secret,
                default="" if secret else spec.default,
                placeholder=spec.placeholder,
                choices=spec.choices or (["true", "false"] if spec.format == "boolean" else []),
            )
        )
        if self._values is None:
            return f"{{{label}}}"
        value = self._values.get(key, self.fields[-1].default).strip()
        if not value and spec.is_required:
            raise FeatureError("mcp_field_needed", label)
        if not value:
            return None
        if place != "pair":
            return quote(value, safe="/:") if place == "url" else value
        if only_refers(value) and value not in (spec.default, *spec.choices):
            return value
        return self._draft.set_aside(label, value) if secret or is_secret("", value) else literally(value)
