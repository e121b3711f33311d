"""A feature's share of one page's socket."""

import asyncio
from typing import Generic, TypeVar

from pidesk.app.workbench import Desk
from pidesk.transcript.items import View

News = TypeVar("News", bound=View)


class Tap:
    def __init__(self, desk: Desk, wake: asyncio.Event) -> None:
        """Setting `wake` has `take` called soon."""
        self.desk = desk
        self.wake = wake

    def take(self) -> View | None:
        """The next frame, if one is due. It is asked very often."""
        return None

    def close(self) -> None:
        """The page has gone."""


class FollowingTap(Tap, Generic[News]):
    """One task follows something, and only its latest news waits for the page."""

    _task: asyncio.Task[None] | None = None
    _news: News | None = None

    def take(self) -> News | None:
        news, self._news = self._news, None
        return news

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._news = None
