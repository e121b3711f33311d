"""What the command line prints when it refuses."""

import subprocess
import sys


def test_an_error_puts_no_escape_code_on_the_terminal(pi_env):
    command = [sys.executable, "-m", "pidesk", "sessions", "show", "gone\x1b[2J"]
    said = subprocess.run(command, capture_output=True, text=True).stderr
    assert r"gone\x1b[2J" in said
    assert "\x1b" not in said
