"""The inputs of `benchmarks.scale`. Each is written once and kept in the work folder, with pidesk's caches of it."""

import os
import shutil
import subprocess
import uuid
from collections.abc import Callable
from pathlib import Path

import click

from benchmarks import WORK
from benchmarks.corpus import BIG_END, standard_corpus, write_corpus
from benchmarks.rewind import make_repository
from benchmarks.stage import Stage
from pidesk.testing import ScriptedModel


def many_sessions(count: int, model: ScriptedModel) -> Stage:
    """The standard corpus, and for each further 2,000 a copy that is a year older."""
    standard = standard_corpus()

    def write(folder: Path) -> None:
        for source in standard.glob("sessions/*/*.jsonl"):
            data, session_id = source.read_bytes(), source.stem.rpartition("_")[2]
            (project := folder / "sessions" / source.parent.name).mkdir(parents=True, exist_ok=True)
            os.link(source, project / source.name)
            for years in range(1, 1 if BIG_END.encode() in data[-2000:] else count // 2000):
                new_id, year = str(uuid.uuid5(uuid.UUID(session_id), str(years))), 2026 - years
                copy = data.replace(session_id.encode(), new_id.encode(), 1)
                copy = copy.replace(b'"timestamp":"2026-', b'"timestamp":"%d-' % year)
                (project / f"{year}_{new_id}.jsonl").write_bytes(copy)
        (folder / "projects").symlink_to(standard / "projects", target_is_directory=True)

    return _on_corpus(f"sessions-{count}", _once(f"sessions-{count}", write), model)


def big_session(megabytes: int, model: ScriptedModel) -> Stage:
    corpus = _once(f"corpus-{megabytes}mb", lambda folder: write_corpus(folder, sessions=0, big_mb=megabytes))
    return _on_corpus(f"big-{megabytes}", corpus, model)


def repository(files: int, model: ScriptedModel) -> Stage:
    """All is committed, and then three files are changed."""

    def write(folder: Path) -> None:
        paths = make_repository(folder, files)
        identity = "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com", "-c", "commit.gpgSign=false"
        for command in (*identity, "-c", "gc.auto=0", "commit", "--no-verify", "-m", "Base"), ("status",):
            subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
        for path in paths[:3]:
            path.write_text("changed\n", "utf-8")

    return _stage(f"files-{files}", _once(f"repository-{files}", write), model)


def empty(model: ScriptedModel) -> Stage:
    shutil.rmtree(WORK / "scale" / "empty", ignore_errors=True)
    (project := WORK / "scale" / "empty" / "project").mkdir(parents=True)
    return _stage("empty", project, model)


def _once(name: str, write: Callable[[Path], None]) -> Path:
    folder, stamp = (WORK / name).resolve(), WORK / f"{name}.whole"
    if not stamp.exists():
        click.echo(f"Writing {name}…", err=True)
        shutil.rmtree(folder, ignore_errors=True)
        write(folder)
        stamp.touch()
    return folder


def _on_corpus(name: str, corpus: Path, model: ScriptedModel) -> Stage:
    stage = _stage(name, corpus / "projects" / "project0", model)
    if not (link := stage.folder / "agent" / "sessions").is_symlink():
        link.symlink_to(corpus / "sessions", target_is_directory=True)
    return stage


def _stage(name: str, project: Path, model: ScriptedModel) -> Stage:
    """Also points this process at it, for the SDK's and the CLI's rows."""
    folder = (WORK / "scale" / name).resolve()
    env = model.install(folder / "agent") | {"PIDESK_STATE_DIR": str(folder / "state")}
    os.environ.pop("PI_CODING_AGENT_SESSION_DIR", None)
    os.environ.update(env)
    return Stage(folder, project, env, [])
