"""Makes `archives/VERSION.zip`: a state folder with every kind of stored data, and the batch that it knows of.

After a release that changes a stored format, run `python -m tests.store.released VERSION`. Never remake an archive.
All paths in it are under /example, its secrets open nothing, and it has no private key.
"""

import asyncio
import hashlib
import json
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from pidesk.access.caller import Caller
from pidesk.access.devices import Devices
from pidesk.access.passphrase import FOLDER, Passphrase
from pidesk.batches.known import note
from pidesk.hosts.engine_session import claim
from pidesk.hosts.host import Setup
from pidesk.lan import mailbox, people
from pidesk.lan.database import open_database
from pidesk.lan.friendship import Bond
from pidesk.lan.letters import Attachment, Charter, Letter, Member
from pidesk.manage.fetching import Address
from pidesk.manage.packages.installed import SetAside
from pidesk.notes.note import Note
from pidesk.notes.screenshots import Screenshots
from pidesk.notify.records import Choices, Subscription, Told, Webhook
from pidesk.sessions.deliveries import Delivered
from pidesk.sessions.kept import Kept
from pidesk.sessions.marks import Layout, Mark
from pidesk.sessions.taken import Rewound, Taken
from pidesk.sessions.trash import Binned
from pidesk.sessions.unsent import Stranded
from pidesk.store import colleagues
from pidesk.store.state import Shelf, State
from pidesk.store.variables import Variables
from pidesk.testing import ScriptedModel, write_session
from pidesk.workspace.changes.disk import Version
from pidesk.workspace.changes.reverting import Revert, Step
from pidesk.workspace.snapshots.repository import Repository
from pidesk.workspace.snapshots.store import Snapshots
from pidesk.workspace.worktrees.worktree import Worktree

ARCHIVES = Path(__file__).with_name("archives")
SHELVES = {
    "announced": Told,
    "colleagues": colleagues.Choices,
    "deliveries": Delivered,
    "list": Layout,
    "marks": Mark,
    "notes": Note,
    "notifications": Choices,
    "package_filters": SetAside,
    "push": Subscription,
    "rewinds": Rewound,
    "services": Address,
    "sessions": Kept,
    "snapshots": Taken,
    "trash": Binned,
    "unsent": Stranded,
    "webhook": Webhook,
    "worktrees": Worktree,
}
PROJECT = Path("/example/project")
PASSPHRASE = "for-tests-only"
SESSION, NOTE, BINNED = "00000000-0000-7000-8000-000000000001", "a" * 24, "b" * 16
ME, FRIEND, LEAVER = "1" * 40, "2" * 40, "3" * 40
PNG = b"\x89PNG\r\n\x1a\n" + bytes(24)
FILES = {"a.txt": b"one\r\ntwo\n", "src/data.bin": bytes(range(256))}
TASKS = [{"id": "passes", "prompt": "one", "check": "exit 0"}, {"id": "fails", "prompt": "two", "check": "exit 3"}]
AT = 1_790_000_000.0
NOWHERE = "http://127.0.0.1:9"


async def shelves(folder, snapshots, tree):
    """Each field is away from its default where it can be, since defaults are not stored."""
    shot = Screenshots(folder).add(NOTE, "shot.png", PNG)
    content = {"kind": "bug", "title": "保存 fails", "fields": {"steps": "Press\nSave"}, "screenshots": [shot]}
    launch = {"extensions": ["/example/tool.ts"], "skills": ["/example/skill"], "appended_prompt": "Be brief."}
    launch |= dict.fromkeys(["no_extensions", "no_context_files", "no_mcp", "offline"], True) | {
        "flags": {"plan": True}
    }
    told = {"language": "ja", "miss": {"at": AT, "reason": "refused"}}
    marked = dict.fromkeys(["archived", "unread", "awake"], True)
    switches = dict.fromkeys(["invisible", "pause_files", "quiet"], True)
    tree_of = {"name": "fix", "path": "/example/fix", "main": PROJECT, "subfolder": "src", "pair": "p", "created": AT}
    tools = {"tools": {"ls": True}, "known": True}
    binned = {"session": "s", "path": b"/example/s.jsonl", "title": "Old", "cwd": "/example"}
    unsent = {"text": "/fix", "images": [f"{'d' * 24}.png"], "later": True, "expanded": "Fix", "id": "m", "once": "o"}
    records = [
        ("announced", "", {"requests": ["digest"]}),
        ("colleagues", colleagues.KEY, {"port": 4242, "name": "Desk one", **switches}),
        ("deliveries", SESSION, {"ids": ["first", "second"]}),
        ("list", "", {"grouped": True, "folded": [str(PROJECT)]}),
        ("marks", SESSION, {"name": "My name", "replaces": "pi's name", "rank": 1.5, "pin": 2.5, **marked}),
        ("notes", NOTE, {"content": content, "created": AT}),
        ("notes", "c" * 24, {"content": {"title": "Put away"}, "created": AT, "archived": True, "trashed": True}),
        ("notifications", "", {"details": True}),
        ("package_filters", "npm:example", {"filters": {"skills": ["!old"]}}),
        ("push", "device", {"endpoint": NOWHERE, "p256dh": "test", "auth": "test", "browser": "b", **told}),
        ("rewinds", SESSION, {"left": tree, "reached": tree, "leaf": "0000000a", "undo": True}),
        ("services", "skills", {"url": NOWHERE}),
        ("sessions", SESSION, {"mode": "ask", "allowed": ["x"], "launch": launch, **tools}),
        ("snapshots", "turn", {"folder": snapshots, "before": tree, "after": tree, "exact": False}),
        ("snapshots", "other turn", {"lack": "too_large"}),
        ("trash", BINNED, {**binned, "deleted": AT}),
        ("unsent", SESSION, {"messages": [unsent]}),
        ("webhook", "", {"url": NOWHERE, "format": "json", "page": NOWHERE, **told}),
        ("worktrees", "fix", {**tree_of, "start": tree, "base": "main", "base_commit": tree, "discarded": True}),
    ]  # fmt: skip
    with closing(State(folder)) as state:
        for name, key, fields in records:
            wanted = vars(SHELVES[name](**fields))
            await Shelf(state, name, SHELVES[name]).change(key, lambda kept, wanted=wanted: vars(kept).update(wanted))


async def door(folder):
    Passphrase(folder).set(PASSPHRASE)
    Variables(folder).change({"EXAMPLE_KEY": "for-tests-only"})
    devices = Devices(folder / FOLDER, lambda way: "")
    await devices.add(Caller(outside=False, peer="127.0.0.1"), "passphrase", Passphrase(folder).stored())
    devices._shelf._state.close()
    for name in ("mcp-token", "gateway.token"):
        (folder / name).write_text("for-tests-only-0000")


async def lan(folder):
    group = Charter("salt", "Team", (Member(ME, "Desk one"), Member(FRIEND, "Desk two"), Member(LEAVER, "Desk three")))
    file = Attachment("file", "report.txt", 6, hashlib.sha256(b"report").hexdigest())
    friend = people.Record("Desk two", Bond(1, True, True), False, "127.0.0.1:9", "127.0.0.1:9", True, False, True, AT)

    def fill(database):
        database.execute("INSERT INTO people VALUES (?, ?)", [FRIEND, msgspec.json.encode(friend).decode()])
        mailbox.answer(database, ME, FRIEND, Letter("m1", "こんにちは", AT, by_agent=True))
        mailbox.post(database, FRIEND, ME, Letter("m2", "", AT, attachment=file), [FRIEND])
        mailbox.answer(database, ME, LEAVER, Letter("m3", "", AT, group=group, event="left"))
        database.execute("INSERT INTO sources VALUES ('m2', '/example/report.txt', 'stamp', 0)")
        database.execute("INSERT INTO transfers VALUES ('m2', ?, 'cancelled', NULL, 1, 1)", [FRIEND])

    with closing(open_database(folder / "lan")) as state:
        await state.write(fill)


def snapshot(folder, work):
    for name, data in FILES.items():
        put(work / name, data)
    (work / "a.txt").chmod(0o600)
    repository = Repository(Snapshots(folder).of(PROJECT).git_dir, work, folder)
    return repository.git_dir.name, repository.take()


def batch(root, agent):
    put(root / "tasks.jsonl", "".join(f"{json.dumps(task)}\n" for task in TASKS).encode())
    (scratch := agent.with_name("temporary")).mkdir()
    with ScriptedModel() as model:
        env = os.environ | model.install(agent) | {"PIDESK_STATE_DIR": str(agent / "state"), "TMPDIR": str(scratch)}
        subprocess.run([sys.executable, "-m", "pidesk", "batch", "tasks.jsonl", "--out", "batch"], cwd=root, env=env)
    note(root / "state", Path("/example/batch"))


def files(folder, agent):
    with ExitStack() as held:
        hosted = claim(Setup(PROJECT, folder, session="work"), held, print)
    write_session(agent, PROJECT, [{"type": "custom", "customType": "todo", "data": ["milk"]}]).path.replace(hosted)
    put(folder / f"trash/{BINNED}.jsonl", write_session(agent, PROJECT, [("Old", "Yes")]).path.read_bytes())
    put(folder / "uploads/00000000/report.txt", b"report")
    put(folder / f"attached-images/{'d' * 24}.png", PNG)
    step = Step(name="a.txt", before=Version(content=b"\xffmine", permissions=0o600), after=None)
    put(folder / f"reverts/{'e' * 24}", Revert(root=PROJECT, steps=[step]).model_dump_json().encode())


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def make(name):
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        (folder := scratch / "root/state").mkdir(parents=True)
        for step in (partial(shelves, folder, *snapshot(folder, scratch / "work")), partial(door, folder)):
            asyncio.run(step())
        asyncio.run(lan(folder))
        files(folder, scratch / "agent")
        batch(folder.parent, scratch / "agent")
        with ZipFile(ARCHIVES / f"{name}.zip", "x", ZIP_DEFLATED) as archive:
            for path in sorted(folder.parent.rglob("*")):
                if path.is_file() and not path.name.startswith("index-") and not path.name.endswith("lock"):
                    data = path.read_bytes()
                    if path.suffix == ".jsonl":  # pi notes its folders in a session.
                        for own in (scratch, Path.home(), Path.cwd()):
                            data = data.replace(os.fsencode(own), b"/example")
                    archive.writestr(path.relative_to(folder.parent).as_posix(), data)


if __name__ == "__main__":
    make(sys.argv[1])
