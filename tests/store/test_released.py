"""What a released version stored opens whole. `released.py` made the archives."""

import base64
import json
import re
import sqlite3
import time
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import msgspec
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

import pidesk
from pidesk.access import devices, passphrase
from pidesk.batch import run_async
from pidesk.batches.known import known
from pidesk.hosts.engine_session import claim, make_ready
from pidesk.hosts.host import Setup
from pidesk.hosts.token import GATEWAY_TOKEN, MCP_TOKEN
from pidesk.lan import mailbox, people
from pidesk.lan.database import open_database
from pidesk.lan.identity import own_key
from pidesk.lan.transfer_records import Records, Source, Transfer
from pidesk.notes.inbox import Notes
from pidesk.notify.push import Pusher
from pidesk.store.state import Shelf, State
from pidesk.store.variables import Variables
from pidesk.workspace.changes.reverting import Revert
from pidesk.workspace.snapshots.store import Snapshots
from pidesk.workspace.uploads import Uploads
from tests.store.released import ARCHIVES, BINNED, FILES, FRIEND, LEAVER, NOTE, PASSPHRASE, PNG, PROJECT, SHELVES


@pytest.fixture(params=sorted(ARCHIVES.glob("*.zip")), ids=lambda path: path.stem)
def folder(request, tmp_path):
    """The state folder, where `pi_env` expects it. Its batch is beside it."""
    with ZipFile(request.param) as archive:
        archive.extractall(tmp_path)
    (pointer,) = (tmp_path / "state/batches").iterdir()
    pointer.write_bytes(pointer.read_bytes().replace(b"/example", bytes(tmp_path)))
    return tmp_path / "state"


def stored_in(path):
    with closing(sqlite3.connect(path)) as database:
        return [(shelf, key, json.loads(value)) for shelf, key, value in database.execute("SELECT * FROM records")]


def test_the_archives_hold_every_shelf_and_nothing_private():
    source = "".join(path.read_text("utf-8") for path in Path(pidesk.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'Shelf\([\w.()]+, "(\w+)"', source)) == {*SHELVES, "devices"}
    archives = list(ARCHIVES.glob("*.zip"))
    assert archives
    for path in archives:
        with ZipFile(path) as archive:
            whole = b"".join(map(archive.read, archive.namelist()))
        assert not re.findall(rb"PRIVATE KEY|(?<![\w/.-])/(?:tmp|root|home|Users|var|work)/", whole)


def test_every_record_keeps_every_value(folder):
    stored = stored_in(folder / "state.db")
    assert len(stored) >= 19
    with closing(State(folder)) as state:
        for name, key, value in stored:
            read = Shelf(state, name, SHELVES[name]).get(key)
            assert not read.model_extra, "A field of this record is no longer known."
            assert read.model_dump(mode="json", exclude_unset=True) == value


async def test_notes_and_files_are_there(folder):
    with closing(State(folder)) as state:
        notes = Notes(state)
        assert notes.find("inbox", None, "", 10).counts == {"inbox": 1, "archive": 0, "trash": 1}
        text = await notes.text(NOTE, linked=False)
    assert "保存 fails" in text.markdown
    assert [path.read_bytes() for path in notes.screenshots.present(NOTE, text.screenshots)] == [PNG]
    assert Uploads(folder).image(f"{'d' * 24}.png") == (PNG, "image/png")
    (step,) = Revert.model_validate_json((folder / "reverts" / ("e" * 24)).read_bytes()).steps
    assert (step.name, step.before.content, step.before.permissions) == ("a.txt", b"\xffmine", 0o600)


def test_the_door_knows_its_passphrase_devices_and_secrets(folder, monkeypatch):
    kept = passphrase.Passphrase(folder).stored()
    assert passphrase.matches(kept, PASSPHRASE)
    ((_, key, record),) = stored_in(folder / passphrase.FOLDER / "state.db")
    monkeypatch.setattr(devices, "time", SimpleNamespace(time=lambda: record["seen"], monotonic=time.monotonic))
    signed_in = devices.Devices(folder / passphrase.FOLDER, lambda way: kept).all()
    assert signed_in[key].model_dump(exclude_unset=True) == record
    assert Variables(folder).read() == {"EXAMPLE_KEY": "for-tests-only"}
    for token in (MCP_TOKEN, GATEWAY_TOKEN):
        monkeypatch.delenv(token.variable, raising=False)
        assert token.take(folder)[0] == "for-tests-only-0000"


def test_keys_in_the_released_formats_are_used(tmp_path):
    own, push = ed25519.Ed25519PrivateKey.generate(), ec.generate_private_key(ec.SECP256R1())
    (tmp_path / "key").write_bytes(own.private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, NoEncryption()))
    (tmp_path / "push-key").write_bytes(push.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    assert own_key(tmp_path / "key").public_data.endswith(own.public_key().public_bytes_raw())
    point = push.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    assert base64.urlsafe_b64decode(Pusher(tmp_path / "push-key").public_key + "=") == point


def test_colleagues_keep_their_friends_messages_groups_and_transfers(folder):
    with closing(open_database(folder / "lan")) as database:
        office, reader = SimpleNamespace(database=database), database.reader
        known_people = people.People(office)
        assert (known_people.name_of(FRIEND), known_people.is_friend(FRIEND)) == ("Desk two", True)
        (record,) = reader.execute("SELECT record FROM people").fetchone()
        assert json.loads(msgspec.json.encode(known_people._record(FRIEND))) == json.loads(record)
        theirs, mine = mailbox.latest(reader, FRIEND, None, 10)
        assert (theirs.text, theirs.by_agent, mine.attachment.name) == ("こんにちは", True, "report.txt")
        assert mailbox.search(reader, "にち", 10) == [theirs]
        assert (mailbox.unread(reader)[FRIEND], mailbox.waiting_for(reader, FRIEND)) == (1, 1)
        (room,) = mailbox.group_rooms(reader)
        charter = mailbox.charter_of(reader, room)
        assert (charter.name, charter.room, mailbox.leavers(reader, room)) == ("Team", room, {LEAVER})
        assert Records(office).unsettled() == [Source("m2", "/example/report.txt", "stamp")]
        assert Records(office).transfer("m2", FRIEND) == Transfer("m2", FRIEND, "cancelled", None, 1, True)


def test_a_snapshot_gives_its_files_back(folder):
    with closing(State(folder)) as state:
        taken = Shelf(state, "snapshots", SHELVES["snapshots"]).get("turn")
    repository = Snapshots(folder).of(PROJECT)
    assert repository.git_dir.name == taken.folder
    assert repository.has(taken.before)
    assert {name: repository.run("cat-file", "blob", f"{taken.before}:{name}") for name in FILES} == FILES
    assert repository.permissions_of(b"a.txt") == 0o600


def test_a_host_finds_its_named_session(folder, pi_env):
    (stored,) = (folder / "hosts/sessions").glob("*.jsonl")
    before = stored.read_bytes()
    with ExitStack() as held:
        assert claim(Setup(PROJECT, folder, session="work"), held, pytest.fail) == stored
        make_ready(stored, PROJECT, pytest.fail)
    assert stored.read_bytes() == before


@pytest.mark.slow
async def test_a_batch_is_listed_and_runs_nothing_twice(folder, pi_env, model):
    (batch,) = known(folder).values()
    results, _ = batch.results()
    assert [one.model_dump(exclude_unset=True) for one in results] == [
        json.loads(line) for line in batch.results_file.read_bytes().splitlines()
    ]
    assert {one.id: one.status for one in results if batch.file(one.session)} == {"passes": "ok", "fails": "failed"}
    await run_async(folder.parent / "tasks.jsonl", batch.path)
    assert (batch.results()[0], batch.progress().finished, list(model.requests)) == (results, 2, [])


@pytest.mark.slow
def test_a_server_starts_on_it_and_shows_it(folder, start_server):
    server = start_server()
    assert [row["title"] for row in server.http.get("/api/notes").json()["rows"]] == ["保存 fails"]
    assert [item["key"] for item in server.http.get("/api/trash").json()] == [BINNED]
    assert server.http.get("/api/notifications").json()["details"] is True
    (key,) = known(folder)
    (row,) = server.http.get(f"/api/batches/{key}?status=ok").json()["rows"]
    assert "You said: one" in server.http.get(f"/api/batches/{key}/results/{row['key']}/items").text
    assert server.http.post("/api/door", json={"passphrase": PASSPHRASE}).is_success
    assert "Traceback" not in server.output
