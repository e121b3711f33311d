"""The two settings files: showing one, and saving the form or the text. Blocking."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pidesk.errors import FeatureError
from pidesk.manage import documents
from pidesk.manage.documents import Document, Flaw, Json
from pidesk.manage.home import Home
from pidesk.manage.settings import checking, form, merging, schema
from pidesk.manage.settings.merging import UNSET, Edit
from pidesk.manage.settings.views import SettingChange, SettingsFile, SettingsRemark, SettingsScope, SettingsText
from pidesk.workspace.files.disk import printable


def folder_of(scope: SettingsScope, agent_dir: Path, project: Path) -> Path:
    if scope == "project" and not project.is_dir():  # Saving would make it anew.
        raise FeatureError("file_failed", printable(project), "The folder no longer exists.")
    return agent_dir if scope == "global" else project / ".pi"


LONGEST = 100_000
"""Of a text from the page. Each of its values can be a fault, which takes the schema's library some kilobytes."""


def _check_length(length: int) -> None:
    if length > LONGEST:
        raise FeatureError("too_large", f"{LONGEST:,} characters")


@dataclass(frozen=True)
class Settings:
    scope: SettingsScope
    path: Path
    global_path: Path
    package: Path

    @classmethod
    async def of(cls, home: Home, project: Path, scope: SettingsScope) -> Self:
        package = (await home.pi()).package or Path(await home.steward.call("settings.folder"))
        path = folder_of(scope, home.agent_dir, project) / "settings.json"
        global_path, target = home.agent_dir / "settings.json", Path(os.path.realpath(path))
        # A cloned repository must not get another file shown or changed under this name.
        leads_out = scope == "project" and not target.is_relative_to(os.path.realpath(project))
        if leads_out and (target.name != path.name or target == Path(os.path.realpath(global_path))):
            raise FeatureError("bad_file", printable(path), f"It is a link to {printable(target)}.")
        return cls(scope, path, global_path, package)

    def view(self) -> SettingsFile:
        return self._view(documents.read(self.path))

    def check(self, edit: SettingsText) -> list[SettingsRemark]:
        _check_length(max(len(edit.text), len(edit.base)))
        return checking.remarks(schema.load(self.package), self.scope, edit.text, edit.base)

    def change(self, changes: Sequence[SettingChange]) -> SettingsFile:
        _check_length(sum(len(change.text) + len(change.stored or "") for change in changes))
        known, edits = schema.load(self.package), []
        for change in changes:
            setting = known.settings.get(change.name)
            if not setting or (setting.global_only and self.scope == "project"):
                raise FeatureError("bad_setting", detail=f"{change.name}: pi reads no such setting from this file")
            try:
                stored = UNSET if change.stored is None else json.loads(change.stored)
            except (ValueError, RecursionError) as error:
                raise FeatureError("bad_request", detail=f"stored: {error}") from error
            edits.append(Edit(setting.path, stored, form.value_of(setting, change.text, stored)))
        alone: Json = {}
        merging.apply(alone, [edit._replace(before=UNSET) for edit in edits])
        if faults := checking.faults(known, alone):
            raise FeatureError("bad_setting", detail="\n".join(f"{checking.name_of(k)}: {why}" for k, why in faults))
        return self._merge(edits)

    def replace(self, edit: SettingsText) -> SettingsFile:
        if blocking := [remark for remark in self.check(edit) if remark.blocks]:
            lines = (f"{remark.name or f'Line {remark.line}'}: {remark.detail}" for remark in blocking)
            raise FeatureError("bad_setting", detail="\n".join(lines))
        try:
            return self._view(documents.replace(self.path, edit.text, edit.version))
        except FeatureError as error:
            if error.code != "changed_meanwhile" or isinstance(before := documents.parse(edit.base), Flaw):
                raise
        return self._merge(list(merging.edits_between(before, documents.parse(edit.text))))

    def _merge(self, edits: list[Edit]) -> SettingsFile:
        return self._view(documents.change(self.path, lambda data: merging.apply(data, edits)))

    def _view(self, document: Document) -> SettingsFile:
        above = None
        if self.scope == "project":
            above = {} if (shared := documents.read(self.global_path)).flaw else shared.data
        return SettingsFile(
            path=printable(self.path),
            text=document.text,
            version=document.version,
            flaw=str(document.flaw) if document.flaw else None,
            fields=[] if document.flaw else form.fields(schema.load(self.package), document.data, above),
        )
