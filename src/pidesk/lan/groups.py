"""Groups. Each member writes to each other directly, so two who are not friends do not hear each other."""

import secrets
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from pidesk.errors import FeatureError
from pidesk.lan import mailbox
from pidesk.lan.identity import plain_name
from pidesk.lan.letters import LONGEST_GROUP_NAME, MOST_MEMBERS, Charter, Letter, Member
from pidesk.sessions.colleagues.messages import GroupEvent, LanGroup, LanMember

if TYPE_CHECKING:
    from pidesk.lan.office import Office


class Groups:
    def __init__(self, office: "Office") -> None:
        self._office = office

    def all(self) -> list[LanGroup]:
        return [group for room in mailbox.group_rooms(self._office.database.reader) if (group := self.get(room))]

    def get(self, room: str) -> LanGroup | None:
        office, me = self._office, self._office.me
        if not (charter := mailbox.charter_of(office.database.reader, room)):
            return None
        gone = mailbox.leavers(office.database.reader, room)

        def view(member: Member) -> LanMember:
            friend = office.people.is_friend(member.id)
            name = me.name if member.id == me.id else office.people.name_of(member.id) if friend else member.name
            name = plain_name(name) or plain_name(member.id[:8])
            return LanMember(id=member.id, name=name, me=member.id == me.id, friend=friend, left=member.id in gone)

        members = [view(member) for member in charter.members]
        return LanGroup(id=room, name=plain_name(charter.name) or room[:14], members=members, left=me.id in gone)

    async def create(self, name: str, members: Iterable[str]) -> LanGroup:
        """Of the user and these friends."""
        office, me = self._office, self._office.me
        office.require_on()
        friends = [person for person in dict.fromkeys(members) if person != me.id]
        if not plain_name(name) or len(name.strip()) > LONGEST_GROUP_NAME:
            raise FeatureError("lan_group_name", LONGEST_GROUP_NAME)
        if not 0 < len(friends) < MOST_MEMBERS:
            raise FeatureError("lan_group_size", MOST_MEMBERS - 1)
        for person in friends:
            if not office.people.is_friend(person):
                raise FeatureError("lan_not_friend", office.people.name_of(person))
        roster = (Member(me.id, me.name), *(Member(person, office.people.name_of(person)) for person in friends))
        charter = Charter(secrets.token_hex(16), plain_name(name), roster)
        await self._announce(charter, "created", friends)
        group = self.get(charter.room)
        assert group
        return group

    async def leave(self, room: str) -> None:
        """For good. Its history stays."""
        group, charter = self.get(room), mailbox.charter_of(self._office.database.reader, room)
        if not group or not charter:
            raise FeatureError("lan_no_group", room)
        if not group.left:
            await self._announce(charter, "left", listeners(group))

    async def _announce(self, charter: Charter, event: GroupEvent, people: list[str]) -> None:
        letter = Letter(secrets.token_hex(16), "", time.time(), group=charter, event=event)
        await self._office.messages.post(charter.room, letter, people)


def listeners(group: LanGroup) -> list[str]:
    return [member.id for member in group.members if member.friend and not member.left]
