"""Three real servers on a network that fails in every way it can."""

import hashlib
import os
import random
import shutil
import subprocess
import sys

import pytest

from tests.support.network import OWN, Hub, Relay, has_namespaces, run_in_own_network
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400), pytest.mark.skipif(sys.platform != "linux", reason="Linux")]
MB = 1 << 20
ROOMY = 100 * 10**9  # A tmpfs takes memory only for what is in it.
SECRET = "the-quarterly-figures"


class Desk:
    """A server, as its user sees it."""

    def __init__(self, name, host, folder, start_server):
        self.name, self.host, self.folder = name, host, folder
        with host.inside():
            self.server = start_server(env={"PIDESK_STATE_DIR": folder / "state", "PIDESK_LAN_HOST": host.listens_on})
        self.inbox, self.partial = folder / "state/lan/inbox", folder / "state/lan/partial"

    def request(self, method, route, json=None, **params):
        with self.host.inside():
            return self.server.http.request(method, f"/api/lan/{route}", json=json, params=params)

    def call(self, *args, **params):
        answer = self.request(*args, **params)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def turn_on(self):
        self.id = self.call("PUT", "status", {"on": True, "port": self.host.port, "name": self.name})["me"]["id"]

    def start(self):
        with self.host.inside():
            self.server.start()

    def sees(self, other):
        return next((one for one in self.call("GET", "people") if one["id"] == other.id), {})

    def add(self, other):
        return self.call("POST", "people", {"address": f"{other.host.address}:{other.host.port}"})

    def decide(self, action, other):
        return self.call("POST", f"people/{other.id}/friendship", {"action": action})

    def say(self, other, text):
        return self.call("POST", f"rooms/{other.id}/messages", {"text": text})

    def history(self, other):
        return self.call("GET", f"rooms/{other.id}/messages", limit=500)["messages"]

    def transfer(self, message):
        return next(iter(self.call("GET", "transfers", ids=message)), {})

    def received(self):
        return {path.name: path.read_bytes() for path in self.inbox.glob("*")}


class Story:
    """`ann` writes to `bob`. The third calls itself Ann too."""

    def __init__(self, cable, folder, start_server):
        self.cable, self.folder = cable, folder
        names = {"ann": "Ann", "bob": "Bob", "third": "Ann"}
        self.desks = [Desk(name, cable.plug(), folder / key, start_server) for key, name in names.items()]
        self.ann, self.bob, self.third = self.desks
        self.said, self.files = [], {}

    def say(self, count=1, padding=0):
        for _ in range(count):
            self.said.append(f"{SECRET} {len(self.said)} {'x' * padding}.")
            self.ann.say(self.bob, self.said[-1])

    def send(self, name, size=8 * MB):
        self.files[name] = SECRET.encode() + random.Random(name).randbytes(size)
        (self.folder / name).write_bytes(self.files[name])
        return self.ann.call("POST", "files/path", room=self.bob.id, path=str(self.folder / name))["message"]

    async def send_half(self, name):
        """Ends with the network cut, and a part of the file on the receiver's disk."""
        self.cable.cut_after(5 * MB)
        message = self.send(name)
        await until(lambda: self.cable.is_cut and self.bob.transfer(message).get("moved", 0) >= 2 * MB, 60)
        assert name not in self.bob.received()
        return message

    async def all_arrives(self, message=None):
        """Everything so far is there once, in order and whole, and both sides know it."""
        ann, bob = self.ann, self.bob
        await until(lambda: all(one["state"] == "delivered" for one in ann.history(bob)), 90)
        if message:
            await until(lambda: all(desk.transfer(message).get("state") == "done" for desk in (ann, bob)), 90)
        assert [one["id"] for one in bob.history(ann)] == [one["id"] for one in ann.history(bob)]
        assert [one["text"] for one in bob.history(ann) if not one["attachment"]] == self.said
        assert hashes(bob.received()) == hashes(self.files)

    async def resumes(self, message):
        before = len(self.cable.capture)
        self.cable.mend()
        await self.all_arrives(message)
        assert len(self.cable.capture) - before < 8 * MB, "it began again"

    async def discovery(self):
        ann, bob, third = self.desks
        third.call("PATCH", "switches", {"invisible": True})
        for desk in self.desks:
            desk.turn_on()
        for one, other in ((ann, bob), (bob, ann), (third, ann), (third, bob)):
            seen = await until(lambda one=one, other=other: one.sees(other))
            assert (seen["name"], seen["online"], seen["standing"]) == (other.name, True, "stranger")
        assert ann.id.encode() in self.cable.capture
        assert third.id.encode() not in self.cable.capture
        third.call("PATCH", "switches", {"invisible": False})
        await until(lambda: bob.sees(third))
        third.call("PATCH", "switches", {"invisible": True})
        await until(lambda: not bob.sees(third))
        third.call("PATCH", "switches", {"invisible": False})
        await until(lambda: bob.sees(third))
        ann.decide("ask", bob)

    async def friendship(self):
        ann, bob = self.ann, self.bob
        await until(lambda: bob.sees(ann).get("standing") == "asking")
        assert ann.sees(bob)["code"] == bob.sees(ann)["code"]
        assert ann.request("POST", f"rooms/{bob.id}/messages", {"text": "too early"}).is_client_error
        bob.decide("accept", ann)
        await until(lambda: ann.sees(bob)["standing"] == bob.sees(ann)["standing"] == "friend")
        self.say(2)
        await self.all_arrives()

    async def partition(self):
        self.cable.cut_after(10_000)
        self.say(3, padding=30_000)
        await until(lambda: self.cable.is_cut)
        assert self.ann.history(self.bob)[-1]["state"] == "waiting"
        assert len(self.bob.history(self.ann)) < len(self.said)
        self.cable.mend()
        await self.all_arrives()

        message = await self.send_half("partition.bin")
        self.say()
        await until(lambda: not self.ann.sees(self.bob)["online"] and not self.bob.sees(self.ann)["online"], 60)
        await self.resumes(message)

    async def crashes(self):
        for name, desk in (("receiver.bin", self.bob), ("sender.bin", self.ann)):
            message = await self.send_half(name)
            self.say(2)
            desk.server.kill()
            desk.start()
            await self.resumes(message)

    async def corruption(self):
        self.cable.spoil_after(3 * MB)
        await self.all_arrives(self.send("spoiled-on-the-way.bin"))
        assert self.cable.fault_came

        message = await self.send_half("spoiled-on-disk.bin")
        self.bob.server.kill()
        (part,) = self.bob.partial.iterdir()
        with part.open("r+b") as file:
            file.write(b"spoiled")
        self.cable.mend()
        self.bob.start()
        await self.all_arrives(message)

    async def full_disk(self):
        ann, bob = self.ann, self.bob
        resize(bob.folder, 4 * 10**9)
        message = self.send("no-room.bin", MB)
        await until(lambda: all(desk.transfer(message).get("state") == "no_space" for desk in (ann, bob)))
        assert (bob.transfer(message)["moved"], "no-room.bin" in bob.received()) == (0, False)
        resize(bob.folder, ROOMY)
        await self.all_arrives(message)

        message = await self.send_half("no-byte-left.bin")
        resize(bob.folder, shutil.disk_usage(bob.folder).used + 16 * MB)
        with pytest.raises(OSError, match="No space left"):
            (bob.folder / "filler").write_bytes(bytes(32 * MB))
        self.say(2, padding=30_000)
        self.cable.mend()
        await until(lambda: ann.transfer(message)["state"] == "no_space", 60)
        receipts = {one["id"] for one in ann.history(bob) if one["state"] == "delivered"}
        assert receipts <= {one["id"] for one in bob.history(ann)}
        assert "no-byte-left.bin" not in bob.received()
        resize(bob.folder, ROOMY)
        await self.all_arrives(message)

    async def namesake(self):
        ann, bob, third = self.desks
        third.add(bob)
        await until(lambda: bob.sees(third).get("standing") == "asking")
        true, false = bob.sees(ann), bob.sees(third)
        assert (true["name"], true["standing"], false["name"], false["namesake"]) == ("Ann", "friend", "Ann", True)
        assert true["code"] != false["code"]
        assert third.request("POST", f"rooms/{bob.id}/messages", {"text": "It is me"}).is_client_error
        assert bob.request("POST", f"rooms/{third.id}/messages", {"text": SECRET}).is_client_error

    async def changed_address(self):
        """Both move at once, so neither can dial the other from memory. The namesake takes the friend's old address."""
        ann, bob, third = self.desks
        old = ann.host.address
        self.cable.is_cut = True
        ann.host.move_to("10.12.0.101")
        bob.host.move_to("10.12.0.102")
        third.host.move_to(old)
        self.cable.mend()
        bob.say(ann, f"{SECRET}, for the true one")
        await until(lambda: bob.history(ann)[-1]["state"] == "delivered", 90)
        assert ann.history(bob)[-1]["text"] == f"{SECRET}, for the true one"
        assert bob.sees(ann)["address"] == f"10.12.0.101:{ann.host.port}"
        assert bob.sees(third)["standing"] == "asking"

    def nothing_leaked(self):
        assert len(self.cable.capture) > sum(map(len, self.files.values()))
        assert b"SSH-2.0-pidesk" in self.cable.capture
        for private in (SECRET, *self.files):
            assert self.cable.capture.find(private.encode()) == -1
        assert (self.third.call("GET", "search", query=SECRET), self.third.received()) == ([], {})


def hashes(files):
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}


def resize(disk, size):
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"remount,size={size}", "none", disk], check=True)


async def test_nothing_is_lost_doubled_or_wrongly_accepted(request, tmp_path):
    if OWN not in os.environ:
        if not has_namespaces():
            pytest.skip("It needs `ip`, and leave to make a network namespace")
        run_in_own_network(request, tmp_path)
        return
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    (tmp_path / "bob").mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={ROOMY}", "none", tmp_path / "bob"], check=True)
    with Hub() as hub:
        story = Story(hub, tmp_path, request.getfixturevalue("start_server"))
        await story.discovery()
        await story.friendship()
        await story.namesake()
        await story.partition()
        await story.crashes()
        await story.corruption()
        await story.full_disk()
        await story.changed_address()
        story.nothing_leaked()


async def test_the_same_holds_on_loopback_with_typed_addresses(request, tmp_path):
    if has_namespaces() and "PIDESK_TEST_LOOPBACK" not in os.environ:
        pytest.skip("The test in namespaces covers it. PIDESK_TEST_LOOPBACK=1 runs it anyway")
    with Relay() as relay:
        story = Story(relay, tmp_path, request.getfixturevalue("start_server"))
        for desk in story.desks:
            desk.turn_on()
        story.ann.add(story.bob)
        await story.friendship()
        await story.namesake()
        await story.partition()
        await story.crashes()
        await story.corruption()
        story.nothing_leaked()
