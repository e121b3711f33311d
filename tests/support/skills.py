"""Skills on disk, and in archives as GitHub makes them."""

import io
import stat
import zipfile
from pathlib import PurePosixPath


def skill_text(name, description="Does things", body="Steps."):
    return f"---\nname: {name}\ndescription: {description}\n---\n\n{body}\n"


def write_skill(folder, name=None, **more):
    folder.mkdir(parents=True)
    (folder / "SKILL.md").write_text(skill_text(name or folder.name, **more), encoding="utf-8")
    return folder


def archive(files):
    """A path as the content makes a link, and a name in .sh a program."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as made:
        for name, content in files.items():
            member = zipfile.ZipInfo(f"repo-main/{name}")
            kind = stat.S_IFLNK if isinstance(content, PurePosixPath) else stat.S_IFREG
            member.external_attr = (kind | (0o755 if name.endswith(".sh") else 0o644)) << 16
            made.writestr(member, str(content))
    return buffer.getvalue()
