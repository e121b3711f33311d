"""What waits for the user, in sessions and in other agents, as one window is told it."""

from collections.abc import Iterator

from pidesk.needs.inbox import Inbox
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.guests import Asker, Need


def needs_in(inbox: Inbox, watched: Conversation | None) -> Iterator[Need]:
    """Oldest first."""
    for need in inbox.open.values():
        owner = need.owner
        if isinstance(owner, Asker):
            yield owner.need(need)
        # A panel is worked in its chat, and no window can go to an empty chat that it is not in.
        elif isinstance(owner, Conversation) and (
            need.asked.kind != "panel" or owner is watched or owner.id or owner.outgoing
        ):
            yield Need(
                id=need.id,
                asked=need.asked,
                session=owner.id,
                session_title=owner.title,
                current=owner is watched,
                seconds_left=need.seconds_left,
            )
