"""The docs hold: snippets and commands run, options exist, and links lead somewhere.

Every command in a shell block is parsed by the click command that it names. Each is also run in a scratch world,
unless `ONLY_PARSED` says why not. Other programs' commands there get only the shell's check of their syntax.
The nginx block is run by page/test_proxy.py.
"""

import importlib
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import click
import pytest
import yaml

from pidesk.cli.main import pidesk

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])}
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)

ONLY_PARSED = {
    "it is this suite, or sets up the checkout": r"scripts/|\.venv/bin/python -m tests\.",
    "it is a measurement, and takes minutes": r"python -m benchmarks|unshare ",
    "it needs a registry": r"pip |pidesk inspect pi-mermaid|pidesk mcp serve -e npm:",
    "it needs Android": r"pkg |python -m venv |export ANDROID|~/\.venvs/",
    "it needs other machines": r"pidesk batch .*--cluster|cp .*/srv/|for host |ssh |export DASK|common=",
    "it needs a colleague at that address": r"pidesk lan (add|accept|send) ",
    "it needs DSH and pnpm": r"dsh |pidesk dsh ",
    "it would open this machine to others": r"tailscale |pidesk serve .*(--host 0\.0\.0\.0|--tunnel)",
    "it takes a fixed port, which may be in use": r"pidesk gateway$|pidesk mcp serve --http|pidesk doctor",
    "it needs a provider with a sign-in": r"pidesk gateway login",
    "it touches the user's login services or desktop": r"pidesk (service|tray)",
    "it needs a person at a terminal": r"pidesk pi ",
}


def blocks(language):
    return {
        f"{page.name}-{number}": code
        for page, text in PAGES.items()
        for number, code in enumerate(code for kind, code in FENCE.findall(text) if kind == language)
    }


def commands_in(block):
    """One a line, without its comment. A here-document or a loop is one command."""
    found = re.findall(r"^(.*<<'END'\n(?s:.*?)^END|for .* do\n(?s:.*?)^done|[^#\n].*)$", block, re.M)
    return [re.sub(r" +# .*", "", command) for command in found]


def is_run(command):
    return not any(re.match(pattern, command) for pattern in ONLY_PARSED.values())


SNIPPETS, SHELL = blocks("python"), blocks("sh")
COMMANDS = [command for block in SHELL.values() for command in commands_in(block)]
RUN = {name: found for name, block in SHELL.items() if (found := list(filter(is_run, commands_in(block))))}
posix = pytest.mark.skipif(sys.platform == "win32", reason="the blocks are for a POSIX shell")


@pytest.mark.parametrize("name", SNIPPETS)
def test_the_snippet_runs(name, pi_env, project, session_file, tmp_path):
    session_file([("a prompt", "an answer")])
    (project / "snippet.py").write_text(SNIPPETS[name], "utf-8")
    # Without a folder of its own, that pytest would end by clearing away the files of earlier runs.
    runner = ["-m", "pytest", f"--basetemp={tmp_path / 'inner'}"] if "def test_" in SNIPPETS[name] else []
    done = subprocess.run([sys.executable, *runner, "snippet.py"], cwd=project, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def parse(command, args, parent=None):
    """All that click does before it calls the command."""
    context = command.make_context(command.name, list(args), parent)
    if isinstance(command, click.Group) and args and not args[0].startswith("-"):
        _, inner, rest = command.resolve_command(context, args)
        parse(inner, rest, context)


def test_every_pidesk_command_parses(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("tasks.jsonl", "fullchain.pem", "privkey.pem"):
        Path(name).touch()
    calls = [found[1] for command in COMMANDS if (found := re.search(r"(?:^|\| |bin/)pidesk\b(.*)", command))]
    assert len(calls) > 40
    for call in calls:
        args = shlex.split(re.sub(r" \[.*\]$", "", call))  # The next test checks a synopsis's options.
        try:
            parse(pidesk, args if args and not args[0].startswith("-") else ["serve", *args])
        except click.ClickException as error:
            pytest.fail(f"pidesk{call}: {error.format_message()}")


def test_commands_and_options_that_the_text_names_exist():
    for page, text in PAGES.items():
        for mention in re.findall(r"`pidesk ([^`\n]+)`", text) + re.findall(r"^pidesk ([a-z ]+\[.*\])", text, re.M):
            words = re.sub(r"[\[\]]", "", mention).split()
            command, context = pidesk, click.Context(pidesk)
            if words[0].startswith("-") and words[0] not in ("--help", "--version"):
                words.insert(0, "serve")
            while isinstance(command, click.Group) and words and words[0][0].islower():
                command = command.get_command(context, words.pop(0))
                assert command, f"{page.name}: pidesk {mention}"
            known = {name for option in command.get_params(context) for name in option.opts + option.secondary_opts}
            if command.name != "pi":  # Its options are pi's.
                assert {word for word in words if re.match(r"--?\w", word)} <= known, f"{page.name}: pidesk {mention}"


@pytest.mark.slow
def test_every_benchmark_command_parses(tmp_path):
    (tmp_path / ".pi" / "agent" / "sessions").mkdir(parents=True)
    calls = {call for text in PAGES.values() for call in re.findall(r"python -m (benchmarks\.[a-z][^`#\n]*)", text)}
    assert calls
    for call in calls:
        example = re.sub(r"\bN\b", "100", re.sub(r"[\[\]]", "", call))
        name, *args = shlex.split(re.sub(r"~|\bAGENT_FOLDER\b", tmp_path.as_posix(), example))
        main = getattr(importlib.import_module(name), "main", None)
        if isinstance(main, click.Command):
            parse(main, args)
        else:
            assert not args, call


@posix
def test_every_shell_block_is_well_formed():
    for name, block in SHELL.items():
        assert subprocess.run(["sh", "-n"], input=block.encode()).returncode == 0, name


def test_no_excuse_outlives_its_command():
    assert [why for why, pattern in ONLY_PARSED.items() if not any(re.match(pattern, c) for c in COMMANDS)] == []


def repository(folder):
    """With one commit, a change since, and tests that pass."""
    folder.mkdir(exist_ok=True)
    (folder / "test_it.py").write_text("def test_it(): pass\n")
    commit = "git -c user.name=a -c user.email=a@example.com -c commit.gpgsign=false commit -qm first"
    subprocess.run(f"git init -qb main && git add . && {commit}", shell=True, cwd=folder, check=True)
    (folder / "test_it.py").write_text("def test_more(): pass\n")


@posix
@pytest.mark.slow
@pytest.mark.parametrize("name", RUN)
def test_the_commands_run(name, start_server, project, session_file, tmp_path):
    repository(project)
    repository(tmp_path / "shop")
    (project / "todo.ts").write_text("export default (pi) => pi.registerCommand('todo', { handler() {} });")
    session_file([("a prompt", "an answer")], id="0199a3c4-0000-4000-8000-000000000000")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | {"PATH": path, "PYTEST_ADDOPTS": f"--basetemp={tmp_path / 'inner'}"}
    if any(re.search(r"pidesk (send|lan) ", command) for command in RUN[name]):
        start_server()
    for command in RUN[name]:
        if command.startswith("pidesk serve"):  # On a free port.
            assert start_server(*shlex.split(command)[2:]).stop() == 0
            continue
        typed = "quartz okapi velvet harbour juniper trombone glacier\n" if "--own" in command else ""
        done = subprocess.run(command, shell=True, cwd=project, env=env, input=typed, capture_output=True, text=True)
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        if shown := re.search(rf"^{re.escape(command)}\n# (.*)", SHELL[name], re.M):  # The output, as a comment.
            assert done.stdout.strip() == shown[1]


def test_every_block_is_of_a_kind_that_is_checked_and_data_loads():
    kinds = {kind for text in PAGES.values() for kind, _ in FENCE.findall(text)}
    assert kinds <= {"python", "sh", "json", "yaml", "nginx", "text", ""}
    for language, load in (("json", json.loads), ("yaml", yaml.safe_load)):
        for name, block in blocks(language).items():
            assert isinstance(load(block), dict | list), name


def anchors(text):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", text), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", PAGES[page]))
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose):
        path, _, anchor = unquote(target).partition("#")
        yield (page.parent / path).resolve() if path else page.resolve(), anchor


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file.read_text("utf-8")))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    listed = {file for file, _ in links(ROOT / "README.md")}
    assert [page.name for page in PAGES if page.name != "README.md" and page.resolve() not in listed] == []
