"""A batch's options on their way to a cluster, with the extension files that they name."""

import os
import pickle
from dataclasses import replace
from pathlib import Path

import cloudpickle

from pidesk.batch.worker import WorkerOptions
from pidesk.errors import ExtensionError
from pidesk.extensions import Extension
from pidesk.extensions.files import source_of

_MOST_MB = 10
"""It is sent with each task."""


def pack(options: WorkerOptions) -> bytes:
    """As bytes, so that the scheduler never loads an extension's code, and each pi gets its own copy."""
    given = [item if isinstance(item, Extension) else source_of(os.fspath(item)) for item in options.extensions]
    try:
        files = {name: _start_of(name) for name in given if isinstance(name, str) and os.path.isfile(name)}
        parcel = bytes(cloudpickle.dumps((replace(options, extensions=given, scratch=None), files)))
    except OSError as error:
        raise ExtensionError(f"Cannot read the extension {error.filename}: {error.strerror}.") from error
    except (TypeError, pickle.PicklingError) as error:
        advice = "Open such things inside its functions."
        raise ExtensionError(f"An extension cannot be sent to the cluster: {error}. {advice}") from error
    if len(parcel) > _MOST_MB * 10**6:
        raise ExtensionError(f"The extensions exceed {_MOST_MB} MB. Install them on the cluster's workers.")
    return parcel


def _start_of(name: str) -> bytes:
    """All of a file that fits, and of a larger one enough to be refused."""
    with open(name, "rb") as file:
        return file.read(_MOST_MB * 10**6 + 1)


def unpack(parcel: bytes, scratch: Path) -> WorkerOptions:
    try:
        loaded: tuple[WorkerOptions, dict[str, bytes]] = pickle.loads(parcel)
    except (ImportError, AttributeError) as error:
        raise ExtensionError(f"Cannot load an extension: {error}. Install its module there.") from error
    options, files = loaded
    given = list(options.extensions)
    for number, name in enumerate(given):
        if isinstance(name, str) and name in files:
            given[number] = _file(name, files[name], scratch / f"extension-{number}")
    return replace(options, extensions=given, scratch=scratch)


def _file(name: str, content: bytes, folder: Path) -> Path:
    """The same file at the same path is used where it is, so that it finds its neighbours."""
    if os.path.isfile(name) and Path(name).read_bytes() == content:
        return Path(name)
    folder.mkdir()
    (copy := folder / Path(name).name).write_bytes(content)
    return copy
