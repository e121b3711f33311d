"""The notes' pictures on disk, in a folder for each note. All of it blocks."""

import hashlib
import shutil
from pathlib import Path

from pidesk.errors import FeatureError, StateError
from pidesk.models.images import image_format
from pidesk.store.files import write_whole

LARGEST_MB = 20


class Screenshots:
    def __init__(self, state_dir: Path) -> None:
        self._folder = state_dir.absolute() / "note-screenshots"

    def add(self, note: str, shown_name: str, data: bytes) -> str:
        """Named by its content, so one that is pasted twice is kept once."""
        if len(data) > LARGEST_MB << 20:
            raise FeatureError("too_large", f"{LARGEST_MB} MB", shown_name)
        if not (kind := image_format(data)):
            raise FeatureError("bad_file", shown_name, "It is no PNG, JPEG, GIF or WebP image.")
        path = self._folder / note / f"{hashlib.sha256(data).hexdigest()[:24]}.{kind}"
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(path, data)
        except OSError as error:
            raise StateError(f"Cannot write {path}: {error.strerror}.") from error
        return path.name

    def present(self, note: str, names: list[str]) -> list[Path]:
        return [path for name in names if (path := self._folder / note / name).is_file()]

    def remove(self, note: str) -> None:
        try:
            shutil.rmtree(self._folder / note)
        except FileNotFoundError:
            pass
        except OSError as error:
            raise FeatureError("file_failed", self._folder / note, error.strerror) from error
