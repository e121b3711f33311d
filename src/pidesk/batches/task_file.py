"""Tasks from a file or a program: all checked before any runs, and each given an id that stays the same."""

import hashlib
import io
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pidesk.batches.task import Task
from pidesk.errors import BatchError
from pidesk.models.crowding import TOO_MANY, is_crowded

MOST_TASKS = 100_000
MOST_MEGABYTES = 256
LONGEST_ID = 200
_MOST_FAULTS = 20

Given = Task | Mapping[str, Any] | str


@dataclass(frozen=True)
class Job:
    id: str
    task: Task
    """With its id, and with absolute paths."""
    fingerprint: str
    """Of the task as it was written, so that moving the task file changes nothing."""

    @property
    def in_place(self) -> bool:
        return self.task.cwd is not None


def read_tasks(path: Path) -> list[Job]:
    """Relative paths in the tasks start at the file's folder. Those of a pipe start at the current one."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise BatchError(f"Cannot read the task file {path}: {error.strerror}.") from None
    if len(data) > MOST_MEGABYTES * 2**20:
        raise BatchError(f"{path} is larger than {MOST_MEGABYTES} MB. Split it into several batches.")
    try:
        data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BatchError(f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8.") from None
    # Unlike `splitlines`, this leaves U+2028 in a prompt. A `StringIO` would take four bytes a character.
    lines = enumerate(io.TextIOWrapper(io.BytesIO(data), "utf-8-sig"), 1)
    entries = ((f"line {number}", _Line(line)) for number, line in lines if line.strip())
    return _jobs(entries, str(path), path.absolute().parent if path.is_file() else Path.cwd())


def check_tasks(tasks: Iterable[Given]) -> list[Job]:
    """A string is a prompt."""
    entries = ((f"task {n}", {"prompt": task} if isinstance(task, str) else task) for n, task in enumerate(tasks, 1))
    return _jobs(entries, "The batch", Path.cwd())


class _Line(str):
    """JSON that is still to be parsed."""


class _Fault(Exception):
    def __init__(self, field: str | None, why: str) -> None:
        super().__init__(f", field {json.dumps(field[:80])}: {why}" if field is not None else f": {why}")


def _jobs(entries: Iterator[tuple[str, object]], source: str, base: Path) -> list[Job]:
    jobs: list[Job] = []
    faults: list[str] = []
    places: dict[str, str] = {}
    alike: Counter[str] = Counter()
    for place, entry in entries:
        if len(jobs) == MOST_TASKS:
            raise BatchError(f"{source} has more than {MOST_TASKS:,} tasks. Split it into several batches.")
        try:
            task = _task(entry)
            fingerprint = _fingerprint(task)
            if (name := task.id) is None:
                alike[fingerprint] += 1
                name = fingerprint[:12] + (f"-{alike[fingerprint]}" if alike[fingerprint] > 1 else "")
            if places.setdefault(name, place) != place:
                raise _Fault("id", f"{places[name]} has the id {name!r} too. Give each task its own.")
            jobs.append(Job(name, task.model_copy(update={"id": name, **_paths(task, base)}), fingerprint))
        except _Fault as fault:
            faults.append(f"  {place}{fault}")
            if len(faults) == _MOST_FAULTS:
                faults.append("  The rest was not checked.")
                break
    if faults:
        raise BatchError("\n".join([f"{source} has faults, so nothing was started:", *faults]))
    if not jobs:
        raise BatchError(f'{source} has no tasks. A task looks like {{"prompt": "Say hello"}}.')
    return jobs


def _task(entry: object) -> Task:
    if isinstance(entry, _Line):
        entry = _parse(entry)
    elif isinstance(entry, Task):
        entry = entry.model_dump()
    if not isinstance(entry, Mapping):
        raise _Fault(None, 'a task is an object, such as {"prompt": "Say hello"}.')
    fields = {name: os.fspath(value) if isinstance(value, Path) else value for name, value in entry.items()}
    if type(fields.get("id")) is int:
        fields["id"] = str(fields["id"])
    for name, value in fields.items():
        if name not in Task.model_fields:
            close = get_close_matches(str(name)[:80].lower(), Task.model_fields, 1, 0.6)
            advice = f'Did you mean "{close[0]}"?' if close else f"It has: {', '.join(Task.model_fields)}."
            raise _Fault(str(name), f"a task has no such field. {advice}")
        try:
            json.dumps(value, ensure_ascii=False, allow_nan=False, sort_keys=True).encode()
        except (TypeError, ValueError, RecursionError):
            raise _Fault(name, "it holds what JSON cannot, such as NaN or half a surrogate pair.") from None
    try:
        task = Task.model_validate(fields, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        raise _Fault(str(first["loc"][0]), f"{first['msg'][0].lower()}{first['msg'][1:]}.") from None
    _check_meaning(task)
    return task


def _parse(line: str) -> object:
    def once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(found := dict(pairs)) < len(pairs):
            raise _Fault(Counter(name for name, _ in pairs).most_common(1)[0][0], "it is given twice. Keep one.")
        return found

    if is_crowded(line):
        raise _Fault(None, f"this holds {TOO_MANY}. Write each task on a line of its own.")
    try:
        return json.loads(line.rstrip(), object_pairs_hook=once_each)
    except json.JSONDecodeError as error:
        why = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise _Fault(None, f"this is not JSON ({why}). Write each task as one object on one line.") from None
    except (ValueError, RecursionError):
        raise _Fault(None, "this is nested too deeply, or has too long a number.") from None


def _check_meaning(task: Task) -> None:
    for name in ("prompt", "id", "cwd", "repo", "ref", "model", "check"):
        if (text := getattr(task, name)) is None:
            continue
        if not text.strip():
            raise _Fault(name, "it is blank. Fill it in" + ("." if name == "prompt" else ", or leave it out."))
        if name != "prompt" and "\0" in text:
            raise _Fault(name, "it holds a NUL character. Remove that.")
        if name in ("repo", "ref", "model") and text.startswith("-"):
            raise _Fault(name, 'it cannot begin with "-".')
    if task.id and (len(task.id) > LONGEST_ID or not task.id.isprintable()):
        raise _Fault("id", f"an id has at most {LONGEST_ID} characters, all printable.")
    if task.cwd and task.repo:
        raise _Fault("repo", 'give "cwd" to work in place or "repo" to work in a checkout, not both.')
    if task.ref and not task.repo:
        raise _Fault("ref", 'it needs "repo".')
    if not all(re.fullmatch(r"[^\s,\0]+", tool) for tool in task.tools or ()):
        raise _Fault("tools", 'give one name in each string, such as ["read", "bash"].')
    if task.output_schema is not None:
        _check_schema(task.output_schema)


def _check_schema(schema: dict[str, Any]) -> None:
    from jsonschema import Draft202012Validator, SchemaError, validators  # Slow to import.

    try:
        named = isinstance(schema.get("$schema"), str)
        validators.validator_for(schema if named else {}, Draft202012Validator).check_schema(schema)
    except (SchemaError, ValueError, RecursionError) as error:
        why = f"{error.message[:200]} at {error.json_path!r}" if isinstance(error, SchemaError) else str(error)
        raise _Fault("output_schema", f"this is no JSON schema: {why}.") from None


def _fingerprint(task: Task) -> str:
    fields = {name: value for name, value in task if name != "id" and value is not None}
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:32]


def _paths(task: Task, base: Path) -> dict[str, str]:
    paths = {"cwd": task.cwd}
    if task.repo and not re.match(r"[^/\\]{2,}:", task.repo):  # Not a URL, nor git's host:path.
        paths["repo"] = task.repo
    return {name: str(base / os.path.expanduser(path)) for name, path in paths.items() if path}
