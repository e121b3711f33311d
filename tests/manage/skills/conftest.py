"""A scratch home folder."""

import pytest

from pidesk import folders
from pidesk.runtime import ensure_pi


@pytest.fixture(autouse=True)
def user_home(monkeypatch, tmp_path):
    """pi reads ~/.agents, and the trash is in the home folder too."""
    ensure_pi()  # while npm can still find its configuration
    monkeypatch.setenv("PIDESK_DATA_DIR", str(folders.data_dir()))
    (home := tmp_path / "home").mkdir()
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    return home
