"""Putting skills into a skills folder: all of them, or none. Blocking."""

import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from pidesk.errors import FeatureError
from pidesk.workspace.files.arranging import trash
from pidesk.workspace.files.disk import refusing


def place(root: Path, sources: Mapping[str, Path], *, replacing: Collection[str], linked: bool) -> None:
    """`sources` are by the name that each gets in `root`."""
    for name, source in sources.items():
        if os.path.lexists(root / name) and name not in replacing:
            raise FeatureError("skill_exists", root / name)
        if linked and any(source.resolve().is_relative_to(root.resolve() / each) for each in sources):
            raise FeatureError("skill_in_place", source)
    with refusing(root), ExitStack() as unmake:
        for folder in reversed([each for each in (root, *root.parents) if not each.exists()]):
            folder.mkdir()
            unmake.callback(folder.rmdir)
        # In the same folder, so that a rename is enough; hidden, so that pi loads nothing half written.
        with TemporaryDirectory(prefix=".pidesk-", dir=root, ignore_cleanup_errors=True) as staging:
            new, old = Path(staging, "new"), Path(staging, "old")
            new.mkdir()
            old.mkdir()
            for name, source in sources.items():
                if linked:
                    # The way to the source may lead through the very link that this one replaces.
                    (new / name).symlink_to(source.resolve(), target_is_directory=True)
                else:
                    shutil.copytree(source, new / name)
            _swap(root, new, old, sources, replacing)
            unmake.pop_all()
            for replaced in [each for each in old.iterdir() if not each.is_symlink()]:
                try:
                    trash(replaced)
                except FeatureError:  # A drive with no trash. pi loads nothing from a hidden folder.
                    replaced.rename(Path(mkdtemp(prefix=".replaced-", dir=root), replaced.name))


def _swap(root: Path, new: Path, old: Path, names: Collection[str], replacing: Collection[str]) -> None:
    with ExitStack() as undo:
        for name in names:
            if name in replacing and os.path.lexists(root / name):
                (root / name).rename(old / name)
                undo.callback((old / name).rename, root / name)
            (new / name).rename(root / name)
            undo.callback((root / name).rename, new / name)
        undo.pop_all()
