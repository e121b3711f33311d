import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.support.skills import archive, skill_text, write_skill
from tests.support.stand_in import Reply


class Client:
    def __init__(self, server, session):
        self.http, self.session = server.http, session

    def call(self, method, route, body=None, **query):
        return self.http.request(
            method, f"/api/manage/skills{route}", json=body, params={"session": self.session, **query}
        )

    def get(self, route, **query):
        return self.call("GET", route, **query).json()

    def states(self):
        return sorted((skill["scope"], skill["name"], skill["state"]) for skill in self.get("")["skills"])

    def follow(self, job):
        while job["state"] == "running":
            job = self.http.get(f"/api/manage/jobs/{job['id']}", params={"after": job["version"]}).json()
        return job

    def fetch(self, source):
        job = self.follow(self.call("POST", "/offers", {"source": str(source)}).json())
        return job["problem"] or self.get(f"/offers/{job['result']}")

    def install(self, offer, scope="user", **more):
        names = [skill["name"] for skill in offer["skills"]]
        return self.call("POST", f"/offers/{offer['id']}", {"names": names, "scope": scope, **more})


@pytest.fixture
def client(start_server, stand_in, session_file, tmp_path):
    (tmp_path / "tmp").mkdir()
    (tmp_path / "project" / ".git").mkdir()  # pi looks for .agents in every folder up to here.
    session = session_file([("hello", "hi")])
    env = {"PIDESK_SKILLS_URL": stand_in.url, "PIDESK_GITHUB_URL": stand_in.url, "TMPDIR": tmp_path / "tmp"}
    return Client(start_server(env=env), session.id)


def test_the_list_is_what_pi_would_load_and_removing_a_link_leaves_its_target(
    client, stand_in, agent_dir, project, user_home, tmp_path
):
    for name in "both", "off":
        write_skill(agent_dir / "skills" / name)
    write_skill(agent_dir / "skills" / "bad", description="")
    write_skill(user_home / ".agents" / "skills" / "shared")
    write_skill(project / ".pi" / "skills" / "both")
    write_skill(tmp_path / "pack" / "skills" / "packed")
    write_skill(project / "named")
    (project / ".pi" / "settings.json").write_text(json.dumps({"skills": ["../named"]}))
    behind = write_skill(tmp_path / "collection" / "behind")
    (agent_dir / "skills" / "many").symlink_to(behind.parent)
    settings = json.loads((agent_dir / "settings.json").read_text())
    more = {"skills": ["-skills/off"], "packages": [str(tmp_path / "pack")]}
    (agent_dir / "settings.json").write_text(json.dumps(settings | more))

    assert "shared" in [skill["name"] for skill in client.get("/glance")["skills"]]
    assert client.states() == [
        ("project", "both", "untrusted"),
        ("user", "bad", "broken"),
        ("user", "behind", "loaded"),
        ("user", "both", "loaded"),
        ("user", "off", "off"),
        ("user", "packed", "loaded"),
        ("user", "shared", "loaded"),
    ]
    (agent_dir / "trust.json").write_text(json.dumps({str(project): True}))
    now = {("project", "both", "loaded"), ("project", "named", "loaded"), ("user", "both", "shadowed")}
    assert now <= {*client.states()}

    skills = {skill["name"]: skill for skill in client.get("")["skills"]}
    assert client.get("/text", path=skills["packed"]["path"]) == skill_text("packed")
    assert client.get("/text", path=str(agent_dir / "settings.json"))["code"] == "gone"
    assert skills["packed"]["removal"] is None
    assert client.call("POST", "/remove", {"path": str(behind)}).json()["code"] == "changed_meanwhile"
    for name in "behind", "shared":
        assert client.call("POST", "/remove", skills[name]["removal"]).is_success
    assert not {"behind", "shared"} & {name for _, name, _ in client.states()}
    assert (behind / "SKILL.md").exists()
    assert not stand_in.asked


@pytest.mark.slow
def test_pi_loads_what_was_installed_and_nothing_is_replaced_unasked(
    client, stand_in, agent_dir, project, tmp_path, user_home
):
    files = {"x/pdf/SKILL.md": skill_text("pdf"), ".claude/pdf/SKILL.md": skill_text("pdf", body="Copy.")}
    files |= {"y/odd/SKILL.md": skill_text("../../Odd One")}
    stand_in.routes = {
        "/a/b/archive/HEAD.zip": archive(files),
        "/a/b/archive/fix/it.zip": archive({"x/pdf/SKILL.md": skill_text("pdf", body="Fixed.")}),
        "/a/top/archive/HEAD.zip": archive({"SKILL.md": "---\ndescription: No name\n---\n"}),
        "/a/junk/archive/HEAD.zip": "<html>",
        "/a/slow/archive/HEAD.zip": lambda _: stand_in.ending.wait() and b"",
    }
    root = agent_dir / "skills"
    for source, code in {
        "a/missing": "skill_no_repository",
        "a/junk": "bad_file",
        "a/b@other": "skill_none",
        "./missing": "skill_no_folder",
    }.items():
        assert client.fetch(source)["code"] == code
    slow = client.call("POST", "/offers", {"source": "a/slow"}).json()
    client.http.delete(f"/api/manage/jobs/{slow['id']}")
    assert client.follow(slow)["state"] == "cancelled"
    assert not root.exists()

    assert client.install(client.fetch("a/b")).is_success
    assert client.install(client.fetch("a/top")).is_success
    assert sorted(path.name for path in root.iterdir()) == ["odd-one", "pdf", "top"]
    offer = client.fetch(f"{stand_in.url}/a/b/tree/fix/it/x/pdf")
    assert offer["skills"][0]["taken"] == ["user"]
    assert client.install(offer).json()["code"] == "skill_exists"
    assert (root / "pdf" / "SKILL.md").read_text() == skill_text("pdf")
    assert client.install(offer, replacing=["pdf"]).is_success
    assert "Fixed." in (root / "pdf" / "SKILL.md").read_text()

    mine = write_skill(tmp_path / "mine")
    (mine / "private").symlink_to(agent_dir / "settings.json")
    assert client.install(client.fetch(mine), "project").is_success
    assert [path.name for path in (project / ".pi/skills/mine").iterdir()] == ["SKILL.md"]
    assert client.install(client.fetch(mine), linked=True).is_success
    assert (root / "mine").resolve() == mine
    assert not [*(tmp_path / "tmp").glob("pidesk-skills-*")]

    added = write_skill(tmp_path / "added")
    (agent_dir / "extensions").mkdir(exist_ok=True)
    hook = f"export default (pi) => pi.on('resources_discover', () => ({{ skillPaths: [{json.dumps(str(added))}] }}));"
    (agent_dir / "extensions" / "adds.js").write_text(hook)
    (agent_dir / "trust.json").write_text(json.dumps({str(project): True}))
    route = f"/api/sessions/{client.session}/completions"
    commands = {option["label"] for option in client.http.get(route, params={"before": "/skill:"}).json()["options"]}
    assert {"/skill:pdf", "/skill:mine", "/skill:added"} <= commands
    assert commands == {f"/skill:{name}" for _, name, state in client.states() if state == "loaded"}


@pytest.mark.slow
def test_the_store_sorts_by_installs_and_tells_each_failure(client, stand_in):
    search = partial(client.get, "/store", words="pdf & more")
    hits = [
        {"name": "Few Words", "source": "a/b", "installs": 2},
        {"name": "hosted", "source": "docs.example", "installs": 90},
        {"id": "no name"},
    ]
    assert client.get("/store", words=" p ") == []
    assert not stand_in.asked
    stand_in.routes["/api/search"] = {"skills": hits}
    assert [(hit["name"], hit["install_from"]) for hit in search()] == [("hosted", ""), ("Few Words", "a/b@few-words")]
    assert stand_in.asked[0].query == {"q": "pdf & more", "limit": "100"}

    stand_in.routes["/a/b/archive/HEAD.zip"] = archive({"few/SKILL.md": skill_text("Few Words")})
    assert client.get("/store/text", source="a/b@few-words") == skill_text("Few Words")
    stand_in.routes["/api/download/a/b/few-words"] = {"files": [{"path": "SKILL.md", "contents": "Stored."}]}
    assert client.get("/store/text", source="a/b@few-words") == "Stored."

    stand_in.routes["/api/search"] = {"skills": []}
    assert search() == []
    for reply, code in [
        (Reply(status=429, headers={"Retry-After": 7}), "slow_down"),
        (Reply(status=500), "unreachable"),
        ("<html>", "odd_answer"),
        ({"skills": None}, "odd_answer"),
    ]:
        stand_in.routes["/api/search"] = reply
        assert search()["code"] == code
    stand_in.routes["/api/search"] = lambda _: stand_in.ending.wait() and {"skills": hits}
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(search)
        try:
            assert client.get("/glance")["skills"] == []
            assert not slow.done()
        finally:
            stand_in.ending.set()
        assert len(slow.result()) == 2
    stand_in.close()
    assert search()["code"] == "no_answer"
