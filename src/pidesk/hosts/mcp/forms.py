"""A dialog as an elicitation form with one field, `answer`, and the filled form as the dialog's answer."""

from typing import Any

import mcp_types as types

from pidesk.client.dialogs import Answer
from pidesk.hosts.mcp.wire import sendable
from pidesk.models.dialogs import ConfirmDialog, Dialog, EditorDialog, InputDialog, SelectDialog


def takes_forms(capabilities: types.ClientCapabilities | None) -> bool:
    offered = capabilities.elicitation if capabilities else None
    return offered is not None and (offered.form is not None or offered.url is None)  # An empty one means forms.


def form_of(dialog: Dialog) -> types.ElicitRequestFormParams:
    field: dict[str, Any] = {"type": "string", "title": "Answer"}
    message = dialog.title
    match dialog:
        case ConfirmDialog():
            # A field, since a host may accept a form without any and ask nobody.
            field = {"type": "boolean", "title": "Yes"}
            message = f"{dialog.title}\n\n{dialog.message}".strip()
        case SelectDialog():
            field["enum"] = dialog.options
        case InputDialog() if dialog.placeholder:
            field["description"] = dialog.placeholder
        case EditorDialog() if dialog.prefill:
            field["default"] = dialog.prefill
    schema = {"type": "object", "properties": {"answer": field}, "required": ["answer"]}
    return types.ElicitRequestFormParams(message=sendable(message), requested_schema=schema)


def answer_of(dialog: Dialog, filled: object) -> Answer:
    """Whatever does not fit the form cancels the dialog."""
    if not isinstance(filled, types.ElicitResult) or filled.action != "accept":
        return None
    answer = (filled.content or {}).get("answer")
    if isinstance(dialog, ConfirmDialog):
        return answer is True
    if isinstance(dialog, SelectDialog) and answer not in dialog.options:
        return None
    return answer if isinstance(answer, str) else None
