"""From the name that a shell or the agent gives to a conversation."""

from typing import TYPE_CHECKING

from pidesk.errors import FeatureError
from pidesk.lan.identity import likeness
from pidesk.sessions.colleagues.messages import LanRoom

if TYPE_CHECKING:
    from pidesk.lan.office import Office


def room_named(office: "Office", text: str) -> LanRoom:
    """Others choose the names, so a group and a friend of one name are refused rather than ranked."""
    rooms = office.messages.rooms()
    found = [room for room in rooms if room.id == text] or [
        room
        for room in rooms
        if likeness(room.name) == likeness(text) or (len(text) >= 4 and room.id.startswith(text.lower()))
    ]
    found = [room for room in found if room.writable] or found
    if len(found) > 1:
        raise FeatureError("lan_ambiguous", text, ", ".join(room.id[:12] for room in found))
    if not found:
        raise FeatureError("lan_not_friend", office.people.named(text).name)
    return found[0]
