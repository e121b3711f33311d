"""The frames by which a page follows files."""

import asyncio
from typing import Literal

from pydantic import BaseModel, Field

from pidesk.runtime.threads import in_thread
from pidesk.server.tap import FollowingTap
from pidesk.transcript.items import View

_PAUSE = 0.25


class WatchFiles(BaseModel):
    """Follow these files and folders in place of those before."""

    type: Literal["watch_files"]
    paths: list[str] = Field(max_length=100)


class FileNews(View):
    """Sent at once, and then whenever one has changed. What has another stamp than the page's copy is out of date."""

    type: Literal["file_news"] = "file_news"
    stamps: dict[str, str]


FileRequest = WatchFiles
FileFrame = FileNews


class FileTap(FollowingTap[FileNews]):
    """It polls: a page shows a path or two, and `stat` also sees network drives, links and replaced folders."""

    def apply(self, frame: FileRequest) -> None:
        self.close()
        if frame.paths:
            self._task = asyncio.create_task(self._follow(frame.paths))

    async def _follow(self, paths: list[str]) -> None:
        from pidesk.workspace.files.disk import stamp_of

        known = None
        while True:
            stamps = await in_thread(lambda: {path: stamp_of(path) for path in paths})
            if stamps != known:
                known, self._news = stamps, FileNews(stamps=stamps)
                self.wake.set()
            await asyncio.sleep(_PAUSE)
