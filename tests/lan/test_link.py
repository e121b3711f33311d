"""Offices, and the connections between them."""

import asyncio
import socket
import stat
import sys

import asyncssh
import pytest

from pidesk.errors import FeatureError, StateError
from pidesk.lan import people, reception, ssh
from pidesk.lan.friendship import Bond
from pidesk.lan.link import Greeting
from pidesk.lan.office import Office
from pidesk.lan.wire import Stream, Unreachable
from tests.support.waiting import until

pytestmark = pytest.mark.slow


async def echo(person, stream):
    await stream.send([person, await stream.receive(str)])


async def call(office, other, text="hello"):
    async with office.link.open(other.me.id, "echo") as stream:
        await stream.send(text)
        return await stream.receive(list[str])


def address(office):
    return f"127.0.0.1:{office.port}"


async def stand(one, other, *standings):
    def seen(here, there):
        return {person.id: person.standing for person in here.people.all()}.get(there.me.id)

    await until(lambda: (seen(one, other), seen(other, one)) == standings)


async def visit(office):
    """A connection with a new key."""
    return (await ssh.dial(address(office), asyncssh.generate_private_key("ssh-ed25519"), office.me.id))[1]


async def channel(connection, kind):
    return Stream("", *await connection.open_unix_connection(kind))


async def test_friends_find_each_other_after_a_restart_and_on_another_port(offices):
    ann, bob = await offices("ann", "bob")
    assert ann.people.named("BOB").code == bob.people.named("ann").code
    came = []
    await offices.stop(bob)
    await until(lambda: not ann.people.named("bob").online)
    with pytest.raises(Unreachable, match="bob"):
        await call(ann, bob)
    ann.link.on_online.append(came.append)
    bob = await offices.restart(bob)
    bob.link.serve("echo", echo)
    await until(lambda: bob.me.id in came)
    assert await call(ann, bob) == [ann.me.id, "hello"]

    await bob.turn_off()
    await bob.turn_on(0, "robert")
    await until(lambda: ann.people.get(bob.me.id).address == address(bob) and ann.link.is_online(bob.me.id))
    assert ann.people.named("robert").standing == "friend"
    assert await call(ann, bob) == [ann.me.id, "hello"]


async def test_requests_cross_are_declined_and_are_blocked(offices):
    ann, bob = await offices("ann", "bob", friends=False)
    bob.link.serve("echo", echo)
    await ann.people.add_address(address(bob))
    await stand(ann, bob, "asked", "asking")
    with pytest.raises(FeatureError, match="lan_no_request"):
        await ann.people.accept(bob.me.id)
    await bob.people.remove(ann.me.id)
    await stand(ann, bob, "stranger", "stranger")

    await asyncio.gather(ann.people.ask(bob.me.id), bob.people.ask(ann.me.id))
    await stand(ann, bob, "friend", "friend")
    assert await call(ann, bob)

    await bob.people.block(ann.me.id)
    await stand(ann, bob, "stranger", "blocked")
    await ann.people.ask(bob.me.id)
    await stand(ann, bob, "stranger", "blocked")
    with pytest.raises(FeatureError, match="lan_blocked"):
        await bob.people.ask(ann.me.id)
    assert (await bob.people.unblock(ann.me.id)).standing == "stranger"
    await offices.befriend(ann, bob)
    assert await call(ann, bob)


async def test_what_was_decided_while_the_other_was_away_reaches_them(offices):
    ann, bob = await offices("ann", "bob", friends=False)
    await ann.people.add_address(address(bob))
    await stand(ann, bob, "asked", "asking")
    for decide, outcome in (("accept", "friend"), ("remove", "stranger")):
        await offices.stop(ann)
        await getattr(bob.people, decide)(ann.me.id)
        await offices.stop(bob)
        ann, bob = await offices.restart(ann), await offices.restart(bob)
        await stand(ann, bob, outcome, outcome)


async def test_a_removal_ends_what_is_under_way(offices):
    ann, bob = await offices("ann", "bob")
    began = asyncio.Event()

    async def wait(person, stream):
        began.set()
        await asyncio.Event().wait()

    bob.link.serve("wait", wait)
    async with ann.link.open(bob.me.id, "wait") as stream:
        await began.wait()
        await bob.people.remove(ann.me.id)
        with pytest.raises(Unreachable):
            await stream.receive(str, seconds=None)


async def test_another_key_at_a_friends_address_and_with_their_name_is_someone_else(offices):
    ann, bob = await offices("ann", "bob")
    (eve,) = await offices("Bob")
    eve.link.serve("echo", echo)
    await bob.turn_off()
    await eve.turn_on(bob.port)
    await until(lambda: not ann.link.is_online(bob.me.id))
    ann.people.sighted(bob.me.id, "mallory", [address(eve)])
    with pytest.raises(Unreachable, match="not trusted"):
        await call(ann, bob)
    assert not eve.people.all()

    await eve.people.add_address(address(ann))
    await stand(eve, ann, "asked", "asking")
    assert [person.namesake for person in ann.people.all()] == [True, True]
    assert ann.people.named("Bob").id == bob.me.id
    assert ann.people.named(eve.me.id[:8]).id == eve.me.id
    await ann.people.accept(eve.me.id)
    with pytest.raises(FeatureError, match="lan_ambiguous"):
        ann.people.named("bob")


async def test_a_stranger_can_ask_to_be_friends_and_nothing_else(offices, caplog):
    (ann,) = await offices("ann")
    ann.link.serve("echo", echo)
    async with await visit(ann) as connection:
        for attempt in (
            connection.create_process,
            connection.start_sftp_client,
            lambda: connection.open_connection("127.0.0.1", ann.port),
            lambda: channel(connection, "echo"),
        ):
            with pytest.raises(asyncssh.ChannelOpenError):
                await attempt()
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", ann.port)
        for nonsense in (b"\xff\xff\xff\xff", b"\0\0\0\0", b"\0\0\0\1\xc1", b"\0\0\0\1\x01"):
            stream = await channel(connection, "friendship")
            stream.writer.write(nonsense)
            assert await stream.reader.read() == b""
        assert not ann.people.all()
        stream = await channel(connection, "friendship")
        await stream.send(Greeting("\x1b[2Jeve\n", 1, Bond(mine=True, theirs=True)))
        assert not (await stream.receive(Greeting)).bond.mine
    assert [(person.name, person.standing) for person in ann.people.all()] == [("[2Jeve", "stranger")]
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_key_cannot_sign_in_under_a_friends_id(offices, monkeypatch):
    ann, bob = await offices("ann", "bob")
    monkeypatch.setattr(ssh, "id_of", lambda key: bob.me.id)
    with pytest.raises(Unreachable, match="Permission denied"):
        await ssh.dial(address(ann), asyncssh.generate_private_key("ssh-ed25519"), None)


async def test_a_crowd_of_strangers_is_bounded_and_friends_go_on(offices, monkeypatch, caplog):
    monkeypatch.setattr(people, "STRANGERS_KEPT", 3)
    ann, bob = await offices("ann", "bob")
    ann.link.serve("echo", echo)
    await ann.switch(invisible=True)  # So that it calls none of them back.
    crowd = []
    with pytest.raises(Unreachable):
        for _ in range(reception.STRANGERS_PER_HOST + 1):
            crowd.append(await visit(ann))
    for connection in crowd[:6]:
        stream = await channel(connection, "friendship")
        await stream.send(Greeting("eve", 1, Bond(mine=True)))
        await stream.receive(Greeting)
    assert sorted(person.standing for person in ann.people.all()) == ["asking"] * 3 + ["friend"]
    with pytest.raises(asyncssh.ChannelOpenError):
        for _ in range(1000):
            (await channel(crowd[0], "friendship")).writer.close()
    assert await call(bob, ann)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_the_users_own_ssh_set_up_is_ignored(offices, tmp_path, monkeypatch):
    (tmp_path / ".ssh").mkdir()
    (tmp_path / ".ssh" / "config").write_text("Host *\n  ProxyCommand false\n  User nobody\n")
    for name in ("known_hosts", "id_ed25519", "ca-bundle.crt"):
        (tmp_path / ".ssh" / name).write_text("damaged\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    ann, bob = await offices("ann", "bob")
    bob.link.serve("echo", echo)
    assert await call(ann, bob)


async def test_mistakes_are_named_and_lose_nothing(offices):
    (ann,) = await offices("ann")
    port, desk = ann.port, offices.desk_of(ann)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(FeatureError, match="lan_port_taken"):
        await ann.turn_on(taken.getsockname()[1], "other")
    with pytest.raises(FeatureError, match="bad_request"):
        await ann.turn_on(name="\n")
    with pytest.raises(FeatureError, match="lan_own_address"):
        await ann.people.add_address(address(ann))
    with pytest.raises(FeatureError, match="lan_elsewhere"):
        Office(desk.state_dir, desk.state, desk.sessions, desk.announcer)
    assert (ann.on, ann.port, ann.me.name) == (True, port, "ann")
    assert sys.platform == "win32" or stat.S_IMODE((ann.folder / "key").stat().st_mode) == 0o600

    await offices.stop(ann)
    with socket.create_server(("127.0.0.1", port)):
        ann = await offices.restart(ann)
    assert (ann.on, ann.status().problem.code) == (False, "lan_port_taken")
    assert (await ann.turn_on(0)).problem is None

    (ann.folder / "key").write_text("damaged")
    with pytest.raises(StateError, match="Restore it"):
        await offices.restart(ann)
    assert (ann.folder / "key").read_text() == "damaged"


async def test_a_part_that_fails_starts_again(offices, monkeypatch):
    (ann,) = await offices("ann")
    await ann.turn_off()
    runs = []

    async def run():
        runs.append(ann.on)
        raise RuntimeError("broken")

    monkeypatch.setattr(ann.discovery, "run", run)
    await ann.turn_on(0)
    await until(lambda: runs[:2] == [True, True])
