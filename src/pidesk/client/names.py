"""What to call an extension, given its file."""

from functools import lru_cache
from pathlib import Path, PurePath, PureWindowsPath

from pydantic import AliasPath, BaseModel, Field, ValidationError


class _Manifest(BaseModel):
    name: str
    extensions: list[str] = Field(["extensions"], validation_alias=AliasPath("pi", "extensions"))


@lru_cache(maxsize=256)  # It is asked for each frame of a screen.
def _package_of(path: str) -> str | None:
    """The name of the package that lists this extension. Lying somewhere below a package.json is not enough."""
    file = Path(path)
    for folder in file.parents if file.is_absolute() else ():
        try:
            manifest = _Manifest.model_validate_json((folder / "package.json").read_bytes())
        except (OSError, ValidationError):
            continue
        if any(file.is_relative_to(folder / entry.partition("*")[0]) for entry in manifest.extensions):
            return manifest.name
    return None


def extension_name(path: str) -> str:
    """Its package's name, or else its file's, with enough of the folders where that alone would be `index.ts`."""
    if package := _package_of(path):
        return package
    parts = PureWindowsPath(path).parts  # It knows both kinds of slash.
    start = len(parts) - 1
    while start > 0 and parts[start].partition(".")[0] in ("index", "src", "dist", "extensions"):
        start -= 1
    return "/".join(parts[start:])


def short_name(extension: str) -> str:
    """An extension's package, its file, or the folder where the file's own name says nothing."""
    path = PurePath(extension)
    names = (path.stem, *reversed(path.parent.parts))
    return _package_of(extension) or next((name for name in names if name not in ("index", "src", "dist")), "")
