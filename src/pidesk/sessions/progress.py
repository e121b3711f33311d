"""The events of one pi process, applied to its conversation."""

from collections.abc import Callable

from pidesk import models
from pidesk.errors import BaseError
from pidesk.screens.ansi import plain_text
from pidesk.sessions.conversation import Conversation
from pidesk.sessions.endings import Endings
from pidesk.sessions.extension_ui import is_look
from pidesk.sessions.recorder import Recorder
from pidesk.sessions.views import Status


class Progress:
    def __init__(
        self,
        conversation: Conversation,
        recorder: Recorder,
        endings: Endings,
        on_step: Callable[[], None],
        on_settled: Callable[[], None],
        on_tool_failed: Callable[[], None],
        on_exit: Callable[[BaseError], None],
        on_moved: Callable[[], None],
        on_unstored: Callable[[], None],
    ) -> None:
        self._conversation = conversation
        self._recorder = recorder
        self._endings = endings
        self._on_step = on_step
        self._on_settled = on_settled
        self._on_tool_failed = on_tool_failed
        self._on_exit = on_exit
        self._on_moved = on_moved
        self._on_unstored = on_unstored
        self._attached = True
        self._in_run = False

    def on_event(self, event: models.Event) -> None:
        if not self._attached:
            return
        conversation = self._conversation
        if isinstance(event, models.MessageUpdateEvent):  # There are thousands, and they change only the items.
            if event.assistant_message_event.type != "text_start":  # Which has nothing to draw.
                conversation.rush.on_token()
            conversation.reading.transcript.add_event(event)
            conversation.wake_windows()
            return
        if isinstance(event, models.ScreenEvent):  # A footer that ticks is no sign of work.
            conversation.screens.on_event(event)
        elif isinstance(event, models.SetStatusRequest | models.SetTitleRequest) or is_look(event):
            conversation.extension_ui.on_event(event)
        elif isinstance(event, models.UIEvent) and event.name == "redrawn":
            conversation.rendering.on_event(event)
        elif isinstance(event, models.UIEvent) and event.name == "moved":
            self._on_moved()
        else:
            conversation.activity = self._activity_after(event)
            self._on_step()
            conversation.catch_up()  # pi stores an entry just after its event, so the next event finds it.
            conversation.receipts.on_event(event, conversation.queue.picked_up, conversation.reading.prompt_stamps)
            self._note(event)
            self._recorder.on_event(event)
            self._endings.on_event(event)
            for part in conversation.parts:
                part.on_event(event)
        conversation.reading.transcript.add_event(event)
        if isinstance(event, models.AgentSettledEvent) and conversation.strand_unstored(ended=False):
            self._on_unstored()
        conversation.changed()

    def on_end(self, reason: BaseError) -> None:
        if self._attached:
            self._on_step()  # A new session's file may have appeared since the last event.
            self._endings.on_exit(reason)
            self.detach()
            self._on_exit(reason)

    def detach(self) -> None:
        """The process is gone, or about to be."""
        conversation = self._conversation
        if self._attached:
            self._attached = False
            conversation.catch_up()
            if self._in_run:
                conversation.elsewhere.on_own_end(conversation.reading)
                conversation.reading.transcript.end_run(cut_off=True)
            self._recorder.end()
            self._forget_submitted()
            conversation.strand_unstored(ended=True)
            conversation.activity, conversation.sending_approved = "idle", False
            for part in conversation.parts:
                part.on_exit()
            conversation.changed()

    def _activity_after(self, event: models.Event) -> Status:
        match event:
            case models.AgentStartEvent():
                self._in_run = True
            case models.AgentSettledEvent():
                self._in_run = False
            case models.AutoRetryStartEvent():
                return "retrying"
            case models.CompactionStartEvent():
                return "compacting"
            case models.AutoRetryEndEvent() | models.CompactionEndEvent():
                pass
            case _:
                return self._conversation.activity
        return "running" if self._in_run else "idle"

    def _note(self, event: models.Event) -> None:
        conversation = self._conversation
        transcript = conversation.reading.transcript
        match event:
            case models.MessageStartEvent(message=models.UserMessage()):
                if conversation.outgoing and conversation.outgoing[0].submitted:
                    del conversation.outgoing[0]
            case models.TurnEndEvent():
                conversation.sending_approved = False
            case models.AgentSettledEvent():
                transcript.end_run()
                conversation.outgoing[:] = [message for message in conversation.outgoing if not message.started]
                self._on_settled()
            case models.CompactionEndEvent(error_message=str(message)):
                # Only after an overflow is an answer missing, for which the page would offer another try.
                transcript.add_notice("failed" if event.reason == "overflow" else "not_compacted", message)
            case models.ToolExecutionEndEvent(is_error=True):
                self._on_tool_failed()
            case models.NotifyRequest() if event.notify_type not in ("warning", "error"):  # Those stay by the box.
                transcript.add_notice("extension_said", plain_text(event.message))
            case models.ExtensionErrorEvent():
                source = conversation.extension_ui.source_of(event)
                transcript.add_notice("extension_failed", plain_text(f"{source}: {event.error}"))

    def _forget_submitted(self) -> None:
        self._conversation.outgoing[:] = [message for message in self._conversation.outgoing if not message.submitted]
