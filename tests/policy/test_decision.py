"""The gate's decision. Commands here are data, and are never run."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pidesk.policy import judge, resolve_tool_path


def table(name):
    lines = (Path(__file__).parent / name).read_text("utf-8").splitlines()
    return [line.replace("⏎", "\n").split("\t") for line in lines if not line.startswith("#")]


RISKY, ROUTINE = table("risky.tsv"), table("routine.tsv")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("gate")
    (root / "work/project/src").mkdir(parents=True)
    (root / "work/project/way-out").symlink_to("/usr/share")
    return root


@pytest.fixture(scope="module")
def ask(root):
    def ask(arguments, tool="bash", mode="risky", **more):
        arguments = {"command": arguments} if isinstance(arguments, str) else arguments
        env = {"HOME": str(root / "home"), "TMPDIR": str(root)}
        return judge(tool, arguments, mode=mode, project=root / "work/project", env=env, **more)

    return ask


def test_risky_commands_ask_and_say_why(ask):
    assert [(c, ask(c).reason) for risk, c in RISKY if risk not in {f.risk for f in ask(c).findings}] == []


def test_routine_commands_do_not_ask(ask):
    assert [(c, ask(c).reason) for _, c in ROUTINE if ask(c).decision != "allow"] == []


@pytest.mark.parametrize(("mode", "otherwise"), [("read-only", "deny"), ("ask", "ask"), ("auto", "allow")])
def test_the_other_modes_tell_reading_from_all_else(ask, mode, otherwise):
    cases = [*ROUTINE, *RISKY, ("", "./ls"), ("", "PATH=. ls"), ("", "ls > a"), ("", "sort -o a b"), ("", "git tag a")]
    assert [c for label, c in cases if ask(c, mode=mode).decision != ("allow" if label == "reads" else otherwise)] == []


def test_file_tools_are_judged_by_where_the_path_leads(ask, root):
    def risks(tool, path, **more):
        return {finding.risk for finding in ask({"path": str(path)}, tool, protected=[root / "state"], **more).findings}

    for path in ("src/a.py", root / "out.txt", root / "scratch/out.txt"):
        assert risks("write", path) == set()
    for path in ("../x", "../sibling/x", "way-out/x", "~/x", "@/etc/x", "file:///etc/x"):
        assert risks("edit", path) == {"writes_outside"}
    assert risks("write", "x", cwd=root / "work") == {"writes_outside"}
    assert risks("write", root / "state/db") == risks("write", ".git/config") == {"persists"}
    assert risks("read", root / "state/db") == risks("grep", "~") == {"reads_credentials"}
    assert risks("read", "/etc/hosts") == risks("ls", "~/.ssh") == set()
    assert resolve_tool_path("~/a/../b", root, {"HOME": "/h"}) == Path("/h/b")
    assert resolve_tool_path("@work", root, {}) == root / "work"


def test_other_tools_are_taken_at_their_word(ask):
    def decisions(tool="mcp", **hints):
        return [ask({}, tool, mode, annotations=hints).decision for mode in ("read-only", "ask", "risky")]

    assert decisions(readOnlyHint=True) == decisions("codemode") == ["allow"] * 3
    assert decisions() == ["deny", "ask", "allow"]
    assert decisions(destructiveHint=True, readOnlyHint=True) == ["deny", "ask", "ask"]


def test_powershell_asks_unless_it_plainly_reads(ask):
    assert ask("Get-ChildItem src | Select-Object -First 3", "powershell").decision == "allow"
    for command in ("Remove-Item a", "ls; del a", "ls $(del a)", "ls > a", "ls\ndel a", r"gc ~\.ssh\id_rsa"):
        assert ask(command, "powershell").decision == "ask"


def test_an_allowed_kind_covers_nothing_else(ask):
    kinds = [ask("git push origin main").kind, ask("rm a").kind, ask("git reset a", mode="ask").kind]
    assert kinds == ["git push", "rm", "git reset"]
    for mode in ("risky", "ask"):
        assert ask("git status && git push", mode=mode, allowed=kinds).decision == "allow"
        others = ["git push; kill 1", "git push > ~/x", "git push -f", "git reset --hard", "sudo rm a", "./rm a"]
        for command in [*others, "rm ~/x", "rm $X", "rm -r .", "rm -r .git", "rm .env", "git -C ../other push"]:
            assert ask(command, mode=mode, allowed=kinds).decision == "ask", command
    assert ask("rm a", mode="read-only", allowed=kinds).decision == "deny"
    for command in ("sudo ls", "python a.py", "bash a.sh", "git push && rm a", "cat .env", "$X"):
        assert ask(command, mode="ask").kind is None, command


def test_a_span_counts_characters(ask):
    command = "echo 日本語🙂 && rm é.txt; ls"
    assert [command[slice(*finding.span)] for finding in ask(command).findings] == ["rm é.txt"]


def test_odd_or_huge_arguments_ask(ask):
    for command in (None, 3, "ls \ud83d", "ls\0", "ls " * 70_000, "$(" * 500 + "ls" + ")" * 500, "ls " + "{a,b}" * 30):
        assert ask({"command": command}).decision == "ask"
    assert ask({"path": ["a"]}, "write").decision == "ask"


PIECES = sorted({word for _, command in RISKY + ROUTINE for word in command.split(" ")} | set("\n\"'`(){}<>|&;$\\"))


@seeded
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join))
def test_any_text_gets_a_verdict(ask, text):
    for tool in ("bash", "powershell", "write", "grep"):
        verdict = ask({"command": text, "path": text}, tool)
        assert (verdict.decision == "allow") == (not verdict.findings)


@seeded
@given(
    st.sampled_from([command for _, command in RISKY if "\n" not in command and "unfinished" not in command]),
    st.lists(
        st.sampled_from(
            [
                *("ls && @", "@ || true", "ls | @", "@ | cat", "( @ )", "{ @; } 2>&1", "echo $( @ )", "@ & wait"),
                *("if true; then @; fi", "for n in 1 2; do @; done", "g() { @; }; g", "cat <( @ )", "eval %"),
                *("sh -c %", "env A=1 timeout 5 bash -lc %", "find . -exec sh -c % \\;", "ls | xargs sh -c %"),
            ]
        ),
        max_size=3,
    ),
)
def test_a_risky_command_asks_however_it_is_wrapped(ask, command, wrappers):
    for wrapper in wrappers:
        quoted = "'" + command.replace("'", "'\\''") + "'"
        command = wrapper.replace("@", command) if "@" in wrapper else wrapper.replace("%", quoted)
    assert ask(command).decision == "ask", command


def test_the_command_line_answers_every_line_even_a_bad_one(root):
    def check(*args, lines=b""):
        command = [sys.executable, "-m", "pidesk", "policy", "check", "--cwd", root, *args]
        return subprocess.run(command, input=lines, capture_output=True, check=True).stdout.decode()

    call = b'{"tool": "bash", "arguments": {"command": "%s"}}\r\n'
    answers = check("--json", "-", lines=b"\xef\xbb\xbf" + call % b"ls" + b"{\xff\n[]\n" + call % b"rm a")
    assert [json.loads(line)["decision"] for line in answers.splitlines()] == ["allow", "deny", "deny", "ask"]
    assert check("bash", '{"command": "rm a"}').strip() == "ask: It deletes (rm)."


def test_uploads_can_be_read_and_the_rest_of_the_state_cannot(ask, root):
    paths = ("uploads/a.pdf", "uploads/../state.db")
    verdicts = [ask({"path": f"{root}/state/{path}"}, "read", protected=[root / "state"]) for path in paths]
    assert [verdict.decision for verdict in verdicts] == ["allow", "ask"]


def test_what_leads_to_a_running_pi_or_server_is_a_credential_and_configuration(ask, root):
    def risks(command):
        return {finding.risk for finding in ask(command, protected=[root / "var/state"]).findings}

    others = ("~/.local/state/pidesk/server.json", "~/another-agent/pidesk-live/1.json")
    others += ("~/another-state/pidesk-door/passphrase", "~/another-state/pidesk-door/state.db")
    for path in (f"{root}/var/state/server.json", "~/.pi/agent/pidesk-live/1.json", *others):
        assert risks(f"cat {path}") == {"reads_credentials"}
        assert "persists" in risks(f"echo x > {path}")
    assert risks(f"grep -r secret {root}/var") == risks("cat ~/.pi/agent/pidesk-live/*") == {"reads_credentials"}
    assert risks("cat server.json") == set()
    assert "reads_credentials" in risks("pidesk passphrase") & risks("echo $KEY_PASSPHRASE") & risks("echo $PASSPHRASE")


def test_writing_to_a_colleague_asks_by_default_and_is_refused_in_read_only(ask):
    message = {"to": "Ana", "text": "Done."}
    modes = {"read-only": "deny", "ask": "ask", "risky": "ask", "auto": "allow"}
    assert {mode: ask(message, "peer_send", mode).decision for mode in modes} == modes
    assert ask(message, "peer_send", annotations={"readOnlyHint": True}).decision == "ask"

    allowed = [ask(message, "peer_send").kind]
    assert ask(message, "peer_send", allowed=allowed).decision == "allow"
    assert ask(message, "peer_send", "read-only", allowed=allowed).decision == "deny"
    assert ask(message | {"to": "Ben"}, "peer_send", allowed=allowed).decision == "ask"
    assert ask({"text": "Done."}, "peer_send", allowed=allowed).decision == "ask"


@pytest.mark.parametrize("program", ["pidesk", ".venv/bin/pidesk", "python -m pidesk", "uv run pidesk", "env pidesk"])
def test_the_shell_is_no_way_round_that(ask, program):
    for command in (f"{program} lan send Ana hello", f"{program} lan send Ana --file notes.txt"):
        verdict = ask(command, allowed=["pidesk", "pidesk lan", "tool peer_send to Ana"])
        assert (verdict.decision, verdict.kind) == ("ask", None)
        assert "writes to a colleague" in verdict.reason
        assert ask(command, mode="read-only").decision == "deny"
    assert ask(f"{program} lan accept Ana").decision == "ask"


def test_the_key_that_colleagues_know_is_a_credential(ask, root):
    for path in ("~/.local/state/pidesk/lan/key", f"{root}/var/state/lan/key"):
        assert "reads credentials" in ask({"path": path}, "read", protected=[root / "var/state"]).reason
