"""The messages of new sessions whose pi and server both ended before there was a file, and so a row in the list."""

import os
from collections.abc import Callable
from pathlib import Path

from pidesk.history.repair import remove_if_empty
from pidesk.runtime.presence import cards
from pidesk.sessions.live import LiveSession
from pidesk.sessions.surroundings import Surroundings


class Orphans:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._records = {key: record for key, record in around.unsent.all().items() if record.cwd}

    def __bool__(self) -> bool:
        return bool(self._records)

    def claim(self, session_id: str) -> Path | None:
        """The folder of a session that the list lacks, for the first who asks. None while its pi lives."""
        if not (record := self._records.pop(session_id, None)):
            return None
        if any(card.session_id == session_id for card in cards({**os.environ, **self._around.env})):
            return None
        if record.entrusted.file:
            remove_if_empty(Path(record.entrusted.file))
        return Path(record.cwd)

    async def hand_to(self, chat: LiveSession, is_open: Callable[[str], object]) -> None:
        """No window may come for that session, so an empty chat gets its messages."""
        for session_id in list(self._records):
            listed = await self._around.listing.find(session_id)
            if chat.conversation.id or chat.conversation.outgoing:
                return
            if chat.conversation.queue.owed or chat.unsent.behind:  # It keeps the record of one session at a time.
                return
            if listed or is_open(session_id):
                self._records.pop(session_id, None)
            elif self.claim(session_id):
                chat.unsent.take_over(session_id)
                chat.settle()
                chat.conversation.changed()
