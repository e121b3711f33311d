"""Requests that schemathesis makes from our own OpenAPI document, with awkward values mixed in. None may crash or hang.

What it makes is tamed before it is sent: no text can be a shell command, or name a file outside the scratch folder or
an address other than the stand-in's. The shell, `cloudflared`, `gh` and the file browser are stand-ins too.
Making requests is slow, so the suite takes a few routes. With `FUZZ_TIMES` set, it takes all.
"""

import json
import os
import random
import re
import subprocess
import sys
from urllib.parse import quote, unquote

import pytest
import schemathesis
from hypothesis import given

from pidesk.folders import data_dir
from pidesk.manage.services import DEFAULTS
from pidesk.server.api import build_api
from tests.support.mutation import AWKWARD, DROP, edited, seeded, spots

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="Its trash is a scratch folder")]
LEFT_OUT = {
    "POST /api/manage/signin/installation",  # The real installer, and it takes no input.
    "POST /api/demo",  # It takes no input, and would take the scratch session away from the rest.
}
LONG_RUN = "FUZZ_TIMES" in os.environ
SHORT_RUN = "/api/(files/(file|folder|create|upload|raw)|terminals|tunnel)$"
LAST = "^DELETE|/trash|/rename|/handover|/lan/status"  # They take away what the others work on.
FILES = ["a.txt", "page.html", "folder", "link", "pipe", ""]
HARMLESS_SETTINGS = ["theme", "quietStartup", "compaction.reserveTokens", "defaultThinkingLevel", "enabledModels"]


def plain(text):
    """At worst the name of something below the folder that it is read from."""
    text = text.replace("!", "?").replace("..", "._").replace("://", ":")
    return f"x{text}" if re.match(r"\s*[/\\~$]", text) else text


class Tamer:
    def __init__(self, session, folder, address):
        self.session, self.folder, self.address = session, folder, address
        self.chance = random.Random(os.environ.get("FUZZ_TIMES", ""))
        self.seen = {}
        """What answers have held, by its field's name. It takes requests past "there is no such thing"."""

    def learn(self, value, name=""):
        if isinstance(value, dict | list):
            for key, inner in value.items() if isinstance(value, dict) else ((name, inner) for inner in value):
                self.learn(inner, key)
        elif isinstance(value, str) and 0 < len(value) < 200:
            self.seen[name] = [*self.seen.get(name, [])[-5:], value]

    def tame(self, value, route, name=""):
        if isinstance(value, dict):
            prefix = "x-" if name == "flags" else ""
            return {prefix + plain(key): self.tame(inner, route, key) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.tame(inner, route, name) for inner in value]
        if name in ("port", "pid"):
            return {"port": 0, "pid": 1 << 30}[name]
        return self._text(value, route, name) if isinstance(value, str) else value

    def _text(self, text, route, name):
        often = self.chance.random() < 0.6
        known = self.seen.get(name) or (self.seen.get("id") if re.search("id|key|room|person", name) else None)
        text = plain(self.chance.choice(known) if known and often else text)
        if name in ("handle", "session"):
            return self.session if self.chance.random() < 0.95 else text
        if name in ("path", "folder", "typed", "link_to", "extensions", "skills"):
            return f"{self.folder}/{self.chance.choice(FILES) if often else text}"
        if name == "key" and "/notes/" in route and often:
            return "a" * 24
        if name == "source":
            return f"{self.folder}/missing/{text}"
        if re.search("url|address|endpoint|target|host", name) and "/list/" not in route:
            return f"no address {text}" if "/lan/" in route else f"{self.address}/{text}"
        if name == "shell":
            return "stand-in" if often else f"no-{text}"
        if name == "name" and route.startswith("PATCH /api/manage/settings"):
            return self.chance.choice(HARMLESS_SETTINGS) if often else f"x-{text}"
        if name == "provider" or (name == "name" and "/manage/models/" in route):  # pi knows its own ones' addresses.
            return text if text.startswith("x-") else f"x-{text}"
        return text

    def request(self, route, case):
        parts = {"at": {key: unquote(str(value)) for key, value in (case.path_parameters or {}).items()}}
        parts |= {"query": dict(case.query or {}), "body": case.body if isinstance(case.body, dict | list) else None}
        inner = [path for path in spots(parts) if len(path) > 1]
        if inner and self.chance.random() < 0.5:
            awkward = [value for value in AWKWARD if value != DROP]
            parts = edited(parts, [(self.chance.choice(inner), self.chance.choice(awkward))])
        for place in ("at", "query"):  # All of an address is text, and is tamed as text.
            stated = {key: value for key, value in parts[place].items() if value is not None or place == "at"}
            parts[place] = {key: value if isinstance(value, list) else str(value) for key, value in stated.items()}
        at, query, body = (self.tame(part, route) for part in parts.values())
        pairs = [(key, one) for key, value in query.items() for one in (value if isinstance(value, list) else [value])]
        path = route.split()[1].format(**{key: escaped(value) or "x" for key, value in at.items()})
        url = f"{path}?{'&'.join(f'{escaped(key)}={escaped(value)}' for key, value in pairs)}"
        return url, "" if body is None else json.dumps(body)


def escaped(value):
    return quote(str(value)[:6000], safe="", errors="surrogatepass").replace(".", "%2E")


@pytest.fixture
def scratch_server(start_server, session_file, stand_in, project, tmp_path):
    for folder in (files := project / "files", files / "folder", programs := tmp_path / "bin", tmp_path / "home"):
        folder.mkdir()
    (files / "a.txt").write_text("one\n")
    (files / "page.html").write_text('<img src="a.txt">')
    (files / "link").symlink_to("link")
    for step in ("init -q", "add .", "-c user.name=t -c user.email=t@example.com commit -qm first"):
        subprocess.run(["git", *step.split()], cwd=project, check=True)
    (files / "a.txt").write_text("two\n")
    os.mkfifo(files / "pipe")
    for name in ("stand-in", "cloudflared", "gh", "xdg-open"):
        (programs / name).write_text("#!/bin/sh\nexit 1\n")
        (programs / name).chmod(0o755)
    env = {f"PIDESK_{name.upper()}_URL": stand_in.url for name in DEFAULTS}
    env |= {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "SHELL": programs / "stand-in"}
    env |= {"HOME": tmp_path / "home", "XDG_DATA_HOME": tmp_path / "home", "PIDESK_DATA_DIR": data_dir()}
    session = session_file([("hello", "world"), ("again", "yes")])
    return start_server(env=env), Tamer(session.id, files, stand_in.url)


def cases_of(operation):
    found = []

    @seeded(2)
    @given(operation.as_strategy())
    def collect(case):
        found.append(case)

    collect()
    return found


@pytest.mark.timeout(3600 if LONG_RUN else 120)
def test_no_request_crashes_the_server(scratch_server):
    server, tamer = scratch_server
    schema = schemathesis.openapi.from_dict(build_api().openapi())
    routes = [f"{method.upper()} {path}" for path, methods in schema.raw_schema["paths"].items() for method in methods]
    assert set(routes) > LEFT_OUT
    routes = [route for route in routes if route not in LEFT_OUT and (LONG_RUN or re.search(SHORT_RUN, route))]
    routes.sort(key=lambda route: bool(re.search(LAST, route)))
    assert server.http.put("/api/lan/status", json={"on": True, "port": 0}).is_success
    crashes, served = {}, set()
    for route in routes:
        method, path = route.split()
        for case in cases_of(schema[path][method]) * 4:
            url, body = tamer.request(route, case)
            # After a crash the server closes the connection, which would fail the next request too.
            headers = {"Content-Type": "application/json", "Connection": "close"}
            answer = server.http.request(method, url, content=body, headers=headers)
            if answer.is_server_error:
                crashes[route] = url[:300], body[:300]
            elif answer.is_success:
                served.add(route)
                if answer.content and answer.headers.get("content-type") == "application/json":
                    tamer.learn(answer.json())
    print(f"{len(routes)} operations, of which these refused all:", sorted(set(routes) - served))
    assert crashes == {}
    assert "Traceback" not in server.output
    assert len(served) > len(routes) / 3  # The taming has not turned all into refusals.
