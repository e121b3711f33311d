"""Commands, prompt templates and skills: as prompts, as resources, and as tools for hosts that take nothing else."""

import base64
from collections.abc import Collection, Sequence
from pathlib import Path
from urllib.parse import quote, unquote

import mcp_types as types

from pidesk.errors import BaseError
from pidesk.hosts.host import Command, Tool

COMMAND_TOOL, RESOURCE_TOOL = "pi_command", "pi_resource"
INDEX = "pi://commands"
SKILL_FILES = types.ResourceTemplate(
    name="skill-file", uri_template="pi://skill/{name}/{+path}", description="A file in a skill's folder."
)
_ARGUMENTS = "What would follow the name in pi, as one line of text."
_LARGEST_FILE = 8 << 20


def prompt_of(command: Command) -> types.Prompt:
    arguments = [types.PromptArgument(name="arguments", description=_ARGUMENTS, required=False)]
    return types.Prompt(name=command.name, description=command.description, arguments=arguments)


def resources_of(commands: Sequence[Command]) -> list[types.Resource]:
    index = types.Resource(uri=INDEX, name="commands", description="All that can be run.", mime_type="text/markdown")
    files = [
        types.Resource(uri=_uri(each), name=each.name, description=each.description, mime_type="text/markdown")
        for each in _with_files(commands)
    ]
    return [index, *files] if commands else []


def tool_forms(commands: Sequence[Command], taken: Collection[str]) -> dict[str, Tool]:
    """By their usual names. A package's tool keeps its own name, and the form then gets another."""

    def free(name: str) -> str:
        return free(f"{name}_") if name in taken else name

    forms = {}
    if commands:
        fields = {
            "name": {"type": "string", "enum": [each.name for each in commands]},
            "arguments": {"type": "string", "description": _ARGUMENTS},
        }
        purpose = "Run a command of pi, or get the instructions of a prompt template or skill, which you then follow."
        forms[COMMAND_TOOL] = Tool(
            free(COMMAND_TOOL),
            "Run a pi command",
            f"{purpose}\n\n{_index(commands)}",
            {"properties": fields, "required": ["name"]},
        )
    if files := _with_files(commands):
        purpose = (
            "Read a prompt template or skill. For another file of a skill, put its path in place of the last part."
        )
        forms[RESOURCE_TOOL] = Tool(
            free(RESOURCE_TOOL),
            "Read a pi skill or template",
            "\n".join([purpose, "", *(f"- {_uri(each)}" for each in files)]),
            {"properties": {"uri": {"type": "string"}}, "required": ["uri"]},
            annotations={"readOnlyHint": True, "openWorldHint": False},
        )
    return forms


def read(commands: Sequence[Command], uri: str) -> types.TextResourceContents | types.BlobResourceContents:
    if uri == INDEX:
        return types.TextResourceContents(uri=uri, text=_index(commands), mime_type="text/markdown")
    try:
        file = _file(commands, uri)
        if not file or not file.is_file():
            raise BaseError(f"There is no resource {uri}. List the resources to see what there is.")
        if file.stat().st_size > _LARGEST_FILE:
            raise BaseError(f"{uri} is larger than {_LARGEST_FILE >> 20} MB. Read it from {file}.")
        data = file.read_bytes()
    except (OSError, ValueError) as error:
        raise BaseError(f"{uri} cannot be read: {error}") from error
    try:
        kind = "text/markdown" if file.suffix == ".md" else "text/plain"
        return types.TextResourceContents(uri=uri, text=data.decode(), mime_type=kind)
    except UnicodeDecodeError:
        return types.BlobResourceContents(uri=uri, blob=base64.b64encode(data).decode())


def _file(commands: Sequence[Command], uri: str) -> Path | None:
    for command in _with_files(commands):
        own, path = _uri(command), Path(command.path)
        if unquote(uri) == unquote(own):
            return path
        # A skill that is one loose file shares its folder with others' files.
        if path.name == "SKILL.md" and uri.startswith(base := own.removesuffix(path.name)):
            folder = path.parent.resolve()
            file = (folder / unquote(uri.removeprefix(base))).resolve()
            if file.is_relative_to(folder) and not any(part[0] == "." for part in file.relative_to(folder).parts):
                return file
    return None


def _with_files(commands: Sequence[Command]) -> list[Command]:
    return [each for each in commands if each.kind != "command" and each.path]


def _uri(command: Command) -> str:
    if command.kind == "skill":
        return f"pi://skill/{quote(command.name.removeprefix('skill:'), safe='')}/{quote(Path(command.path).name)}"
    return f"pi://template/{quote(command.name, safe='')}"


def _index(commands: Sequence[Command]) -> str:
    return "\n".join(f"- {each.name} ({each.kind}): {each.description}".removesuffix(": ") for each in commands)
