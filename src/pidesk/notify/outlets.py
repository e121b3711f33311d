"""The ways by which news reaches the user: each device's push service, open pages, and the webhook."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pidesk.errors import BaseError, FeatureError, StateError
from pidesk.notify import posting, webhook
from pidesk.notify.records import Choices, Miss, Subscription, Webhook
from pidesk.notify.windows import Window, one_per_browser
from pidesk.notify.wording import Happening, Language, Notice, notice_of
from pidesk.store.state import Shelf, State

if TYPE_CHECKING:
    from pidesk.notify.push import Pusher

log = logging.getLogger("pidesk")
_TEST = [Happening("test")]


@dataclass(frozen=True)
class Reach:
    """What notifications need to know of the server."""

    key_file: Path
    is_signed_in: Callable[[str], bool]
    """Takes the id of a device."""
    public_address: Callable[[], str | None]


class Outlets:
    def __init__(self, state: State, reach: Reach) -> None:
        self.subscriptions = Shelf(state, "push", Subscription, lenient=True)
        self.webhook = Shelf(state, "webhook", Webhook)
        self.choices = Shelf(state, "notifications", Choices)
        self._reach = reach
        self._pusher: Pusher | None = None

    async def pusher(self) -> "Pusher":
        def load() -> "Pusher":
            from pidesk.notify.push import Pusher

            return Pusher(self._reach.key_file)

        self._pusher = self._pusher or await asyncio.to_thread(load)
        return self._pusher

    async def subscribe(self, device: str, wanted: Subscription) -> None:
        await self.pusher()
        from pidesk.notify.push import check

        check(wanted)
        for other, known in (await self._subscribed()).items():
            if other != device and known.endpoint == wanted.endpoint:  # The same browser has signed in again.
                await self.subscriptions.remove(other)
        await self.subscriptions.put(device, wanted)

    async def set_webhook(self, wanted: Webhook) -> None:
        posting.check_address(wanted.url, plain=True)
        await self.webhook.put("", wanted)

    async def set_details(self, details: bool) -> None:
        await self.choices.change("", lambda kept: setattr(kept, "details", details))

    async def follow_language(self, browser: str, language: Language) -> None:
        for device, known in self.subscriptions.all().items():
            if known.browser == browser and known.language != language:
                await self.subscriptions.change(device, lambda kept: setattr(kept, "language", language))

    async def test_push(self, device: str) -> None:
        """A failure is kept as the miss, like any other."""
        if not (subscription := self.subscriptions.get(device)).endpoint:
            raise FeatureError("bad_request", detail="Turn push on for this device first.")
        await self._push(device, subscription, _TEST)

    async def test_webhook(self) -> None:
        if not self.webhook.get("").url:
            raise FeatureError("bad_request", detail="Save the webhook's address first.")
        await self._call_webhook(_TEST)

    async def tell(self, happenings: Sequence[Happening], windows: list[Window]) -> bool:
        """Returns whether it went anywhere."""
        for window in one_per_browser([window for window in windows if window.sound]).values():
            window.tell(None, True)
        desktops = one_per_browser([window for window in windows if window.desktop])

        def show(window: Window | None) -> bool:
            if window:
                window.tell(self._word(happenings, window.language), False)
            return bool(window)

        async def push(device: str, subscription: Subscription, window: Window | None) -> bool:
            return await self._push(device, subscription, happenings) or show(window)

        pushes = [push(device, to, desktops.pop(to.browser, None)) for device, to in (await self._subscribed()).items()]
        shown = [show(window) for window in desktops.values()]
        return any([*shown, *await asyncio.gather(*pushes, self._call_webhook(happenings))])

    async def _subscribed(self) -> dict[str, Subscription]:
        known = self.subscriptions.all()
        for device in [device for device in known if not self._reach.is_signed_in(device)]:
            del known[device]
            with suppress(StateError):
                await self.subscriptions.remove(device)
        return {device: subscription for device, subscription in known.items() if subscription.endpoint}

    def _word(self, happenings: Sequence[Happening], language: Language) -> Notice:
        return notice_of(happenings, language, details=self.choices.get("").details)

    async def _push(self, device: str, to: Subscription, happenings: Sequence[Happening]) -> bool:
        miss, ended = None, False
        try:
            pusher = await self.pusher()
            await posting.send(await asyncio.to_thread(pusher.post, to, self._word(happenings, to.language)))
        except BaseError as error:
            miss = _miss("A push message", error)
            ended = isinstance(error, posting.UndeliveredError) and error.status in (404, 410)

        def note(kept: Subscription) -> None:
            if kept.endpoint == to.endpoint:
                vars(kept).update(vars(Subscription()) if ended else {}, miss=miss)

        if miss or to.miss:
            with suppress(StateError):
                await self.subscriptions.change(device, note)
        return not miss

    async def _call_webhook(self, happenings: Sequence[Happening]) -> bool:
        if not (to := self.webhook.get("")).url:
            return False
        miss, page = None, self._reach.public_address() or to.page
        try:
            notice = self._word(happenings, to.language)
            await posting.send(webhook.post(to, notice, page, details=self.choices.get("").details))
        except BaseError as error:
            miss = _miss("The webhook's message", error)

        def note(kept: Webhook) -> None:
            if kept.url == to.url:
                kept.miss = miss

        if miss or to.miss:
            with suppress(StateError):
                await self.webhook.change("", note)
        return not miss


def _miss(what: str, error: BaseError) -> Miss:
    reason = f"{error.subject}: {error.detail}" if isinstance(error, FeatureError) else str(error)
    log.warning("%s was not delivered: %r", what, reason)
    return Miss(at=time.time(), reason=reason)
