"""What others wrote never acts as an escape code in a terminal."""

import io
import json
import logging

from pidesk.batches.task import Result
from pidesk.cli import run
from pidesk.hosts import child
from pidesk.hosts.gateway import console
from pidesk.manage.jobs import JobNotice, JobQuestion
from pidesk.runtime.escapes import guard_log

UNRULY = "日本\x1b]52;c;eA==\x07\x9b2J\u202e"
SHOWN = r"日本\x1b]52;c;eA==\x07\x9b2J\u202e"


def test_json_keeps_its_value_and_holds_no_control_code(capsys):
    run._report(Result(id="a", status="ok", answer=UNRULY), as_json=True)
    printed = capsys.readouterr().out
    assert printed.strip().isprintable()
    assert json.loads(printed)["answer"] == UNRULY


async def test_a_packages_notices_and_questions_are_shown_as_text(capsys, monkeypatch):
    child.say(UNRULY)
    console._Terminal().report(UNRULY)
    assert capsys.readouterr().err == f"pidesk: {SHOWN}\n{SHOWN}\n"

    monkeypatch.setattr("sys.stdin", io.StringIO(f"{SHOWN}\n"))
    person = console._Person()
    person.show(JobNotice(text=UNRULY))
    question = JobQuestion(kind="choice", text=UNRULY, choices=[{"id": UNRULY, "label": UNRULY}])
    assert await person.ask(question) == UNRULY
    assert capsys.readouterr().out.count(SHOWN) == 5


def test_the_servers_warnings_are_shown_as_text(capsys, monkeypatch):
    monkeypatch.setattr(logging.lastResort, "formatter", None)
    guard_log()
    logging.Logger("unconfigured").warning("Cannot read %s", UNRULY)
    assert capsys.readouterr().err == f"Cannot read {SHOWN}\n"
