"""Two offices and the connections between them."""

from tests.support.waiting import until


async def echo(person, stream):
    await stream.send([person, await stream.receive(str)])


async def call(office, other, text="hello"):
    async with office.link.open(other.me.id, "echo") as stream:
        await stream.send(text)
        return await stream.receive(list[str])


async def test_friends_reach_each_other_also_after_a_restart(offices):
    ann, bob = await offices("ann", "bob")
    came = []
    ann.link.on_online.append(came.append)
    bob = await offices.restart(bob)
    bob.link.serve("echo", echo)
    await until(lambda: bob.me.id in came)
    assert await call(ann, bob) == [ann.me.id, "hello"]
    assert ann.people.named("BOB").code == bob.people.named("ann").code
