"""The messages that a pi had when its server last looked, and which of them its file has got since."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from pidesk import models
from pidesk.errors import SessionFileError
from pidesk.history.file import lines_backward, opened, records_of
from pidesk.sessions.queue import Message, as_sent


class Entrusted(BaseModel):
    messages: list[Message] = []
    stamps: dict[str, float] = {}
    """By a message's id, the timestamp that its entry was about to get."""
    file: str = ""
    offset: int = 0
    """None of them stands before this place in the file."""
    stored: list[float] = []
    """The timestamps of the prompts after it that are known to be other messages."""

    @classmethod
    def at_end_of(cls, file: str) -> "Entrusted":
        with suppress(OSError):
            return cls(file=file, offset=Path(file).stat().st_size)
        return cls(file=file)


def missing_from(entrusted: Entrusted, messages: list[Message], stored: Collection[float]) -> list[Message]:
    """Each prompt in the file stands for one message. In doubt, a message counts as missing. Blocking."""
    prompts = [p for p in _prompts(entrusted) if p.timestamp not in stored and p.timestamp not in entrusted.stored]
    missing = []
    for message in messages:
        if found := next((prompt for prompt in prompts if _is(prompt, message, entrusted)), None):
            prompts.remove(found)
        else:
            missing.append(message)
    return missing


def _is(prompt: models.UserMessage, message: Message, entrusted: Entrusted) -> bool:
    if message.id in entrusted.stamps:
        return prompt.timestamp == entrusted.stamps[message.id]
    return as_sent(prompt.text) == (message.text if message.expanded is None else message.expanded)


def _prompts(entrusted: Entrusted) -> list[models.UserMessage]:
    prompts = []
    with suppress(SessionFileError), opened(Path(entrusted.file)) as file:
        for _, line in lines_backward(file, file.seek(0, 2), entrusted.offset, holding=b'"user"'):
            for entry in map(models.parse_entry, records_of(line).records):
                if isinstance(entry, models.MessageEntry) and isinstance(entry.message, models.UserMessage):
                    prompts.append(entry.message)
    return prompts[::-1]
