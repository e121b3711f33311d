"""Each figure in docs/limits.md is the one in the code."""

import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
UNITS = {"KiB": 1 << 10, "MiB": 1 << 20, "GiB": 1 << 30, "MB": 10**6, "GB": 10**9, "million": 10**6}
UNITS |= {"minutes": 60, "hours": 3600, "days": 86400, "%": 0.01}
# `module:NAME`, with `*unit` if it counts in one; `module:Model.field` for its greatest length; or `file@pattern`.
SOURCES = {
    "A request's body": ["server.guard:LARGEST_BODY"],
    "Values in a request's JSON": ["server.bodies:MOST_VALUES"],
    "A request's headers, also at the MCP server and the gateway": ["runtime.http_heads:LARGEST_HEAD"],
    "An uploaded file": ["server.guard:LARGEST_UPLOAD"],
    "A sign-in request": [r"server/guard.py@\((\d+).if.signing_in"],
    "A frame on the page's socket": ["server.options:UVICORN.ws_max_size"],
    "A message": ["server.sessions:LONGEST_MESSAGE", "server.sessions:NewMessage.images"],
    "An attached image, or an imported session": ["server.guard:LARGEST_BODY"],
    "A session's name": ["server.organising:ListName.name"],
    "A label in the tree": [r"server/branches.py@label:.*max_length=(\d+)"],
    "Instructions for a compaction": [r"server/controls.py@instructions:.*max_length=([\d_]+)"],
    "A new session's options": [
        "sessions.kept:Launch.extensions",
        "sessions.kept:Launch.skills",
        "sessions.kept:Launch.flags",
        "sessions.kept:Launch.appended_prompt",
    ],
    "An answer to a question or approval": ["needs.views:LONGEST_ANSWER"],
    "A search query": ["history.query:LONGEST_QUERY"],
    "A prompt or answer, as drawn": ["transcript.draw:LONGEST_PROSE"],
    "A tool's output or argument, as drawn": ["transcript.draw:LONGEST_OUTPUT"],
    "One record from pi": ["runtime.process:LONGEST_LINE"],
    "Sessions marked, trashed or restored at once": [r"server/organising.py@list\[.*max_length=([\d_]+)"],
    "Time to draw or take a key": [r"companion/ui/blame.js@first:.(\d+)000,.again:.(\d+)"],
    "A screen's frame": [r"companion/ui/limits.js@lines:.(\d+),.characters:.([\d_]+),.pieces:.([\d_]+)"],
    "Frames a second": [r"companion/ui/limits.js@framesPerSecond:.(\d+)"],
    "A widget, header or footer": [r"companion/ui/widgets.js@lines:.(\d+),.characters:.([\d_]+)"],
    "A renderer's drawing": ["sessions.rendering:MOST_LINES"],
    "Widgets": [r"companion/ui/widgets.js@screens:.(\d+)"],
    "Statuses": [
        r"companion/ui/chrome.js@MOST_STATUSES.=.(\d+)",
        "sessions.extension_ui:_LONGEST_STATUS",
        r"companion/ui/chrome.js@PAUSE_MS.=.(\d+)",
    ],
    "Notifications": [r"companion/ui/chrome.js@atOnce:.(\d+),.perSecond:.(\d+)"],
    "Values in a line for `policy check -`, a task, a store's reply, or a request to the MCP server or the gateway": [
        "models.crowding:MOST_VALUES"
    ],
    "Values on a line of an imported session, or of one that passes between colleagues": [
        "models.crowding:MOST_VALUES"
    ],
    "Values in a model's JSON answer": ["models.crowding:MOST_VALUES"],
    "Values in one of pi's settings files, or a file of MCP servers": ["models.crowding:MOST_VALUES"],
    "Values in the arguments of a gateway request's tool calls, together": ["models.crowding:MOST_VALUES"],
    "Settings saved from the page, as text or as changed fields": ["manage.settings.files:LONGEST"],
    "A task's new files, apart from ignored ones": ["batch.checkout:MOST_NEW_BYTES"],
    "Comments sent at once": ["server.review:Commenting.comments"],
    "Files staged at once": ["server.review:Staging.names"],
    "A folder or archive to take skills from": ["manage.skills.unpacking:_MOST_SEEN"],
    "Time that a device stays unseen": ["access.devices:UNSEEN_DAYS*days"],
    "A pairing link's life": ["access.door:PAIRING_SECONDS"],
    "Messages that wait for a step, or for a prompt": ["hosts.dsh.talk:_MOST_HELD"],
    "Status texts": ["hosts.dsh.status:_MOST_STATUSES", "hosts.dsh.status:_LONGEST_STATUS"],
    "Notices on show": ["hosts.dsh.status:_MOST_NOTICES", "hosts.dsh.status:_LONGEST_NOTICE"],
    "A group's name": ["lan.letters:LONGEST_GROUP_NAME"],
    "A record from a friend": ["lan.wire:SIZE_LIMIT", "lan.messages:_LARGEST_RECORD"],
    "A shell command": [
        "policy.shell:MAX_LENGTH",
        "policy.shell:MAX_DEPTH",
        "policy.shell:MAX_STEPS",
        "policy.words:MAX_WORDS",
    ],
    "A line for `pidesk policy check -`": ["cli.policy:LONGEST_LINE"],
    "The input of `pidesk run`": ["cli.run:LARGEST_INPUT"],
    "The input of `pidesk send` or `lan send`": ["cli.send:LARGEST_INPUT"],
    "A file in the editor": ["workspace.files.reading:LARGEST_EDITED"],
    "An HTML or SVG preview": ["workspace.files.bundling:LARGEST"],
    "A folder in the list": ["workspace.files.browsing:MOST_LISTED"],
    "A diff": ["workspace.changes.diff:LARGEST", "workspace.changes.diff:MOST_ROWS"],
    "A line of a diff": ["workspace.changes.diff:_LONGEST_LINE"],
    "A file to revert": ["workspace.changes.disk:LARGEST_READ"],
    "Changed files against HEAD, together": ["workspace.changes.checkout:_MOST_BYTES"],
    "The list of changes": ["workspace.changes.checkout:MOST_FILES"],
    "A worktree's list": ["sessions.worktrees:MOST_FILES"],
    "A comment on a line": ["workspace.changes.comments:LineComment.text"],
    "A commit message": [r"server/review.py@message:.*max_length=([\d_]+)"],
    "A file in a snapshot": ["workspace.snapshots.limits:FILE_BYTES"],
    "A folder to snapshot": [
        "workspace.snapshots.limits:FILES",
        "workspace.snapshots.limits:FOLDER_BYTES",
        "workspace.snapshots.limits:LISTING_SECONDS",
    ],
    "Snapshots kept": ["workspace.snapshots.limits:KEPT_SECONDS", "workspace.snapshots.limits:KEPT_BYTES"],
    "Open terminals": ["workspace.terminals.shells:MOST"],
    "Scrollback": [r"../../web/src/terminals/emulator.svelte.ts@scrollback:.(\d+)"],
    "One paste": [r"../../web/src/terminals/emulator.svelte.ts@LARGEST_PASTE.=.([\d_]+)"],
    "Input that a program has not read": ["workspace.terminals.terminal:_MOST_INPUT"],
    "A note": ["notes.inbox:LONGEST", "notes.inbox:MOST_SCREENSHOTS"],
    "A screenshot": ["notes.screenshots:LARGEST_MB*MiB"],
    "A skill's archive, and the skills in it": [
        "manage.skills.unpacking:MOST_MEGABYTES*MiB",
        "manage.skills.unpacking:_MOST_FILES",
    ],
    "A reply from a store, or to a share or bug report": ["manage.fetching:LARGEST_REPLY"],
    "An endpoint's list of models": ["manage.endpoints.listing:_MOST_PAGES"],
    "A webhook's address": [r"server/notify.py@\surl:.*max_length=(\d+)"],
    "A passphrase": ["access.passphrase:LONGEST"],
    "Wrong guesses": ["access.attempts:EACH", "access.attempts:TOGETHER"],
    "Signed-in devices": ["access.devices:MOST"],
    "A task file": ["batches.task_file:MOST_TASKS", "batches.task_file:MOST_MEGABYTES*MiB"],
    "A task's id": ["batches.task_file:LONGEST_ID"],
    "Tasks at once": ["batch.running:MOST_PARALLEL"],
    "A task's patch": ["batch.checkout:LARGEST_PATCH"],
    "A patch on the page": ["app.batches:_LARGEST_PATCH"],
    "A result on the page": ["app.batch_views:_LONGEST_TEXT", "app.batch_views:_MOST_DENIALS"],
    "Extensions sent to a cluster": ["batch.parcel:_MOST_MB*MB"],
    "A request to the MCP server or the gateway": ["hosts.http_server:LARGEST_BODY"],
    "An MCP message on stdin": ["hosts.mcp.stdio:LONGEST_LINE"],
    "Requests under way at the gateway": ["hosts.gateway.endpoint:MOST_AT_ONCE"],
    "A skill's file over MCP": ["hosts.mcp.library:_LARGEST_FILE"],
    "A colleague's name": ["lan.identity:NAME_LENGTH"],
    "A message to a colleague": ["lan.letters:MOST_BYTES"],
    "Messages waiting for someone offline": ["lan.mailbox:PATIENCE", "lan.mailbox:MOST_WAITING"],
    "Unread messages from one person": ["lan.mailbox:MOST_UNREAD"],
    "Groups": ["lan.letters:MOST_MEMBERS", "lan.mailbox:MOST_GROUPS"],
    "Files waiting to be sent, with uploads under way": ["lan.transfers:MOST_WAITING"],
    "Files moving to one friend": ["lan.sending:_AT_ONCE"],
    "Free disk at the receiver": ["lan.inbox:KEPT_FREE", "lan.inbox:KEPT_SHARE", "lan.receiving:_DISK_CHECK_BYTES"],
    "Free disk at the sender of a dropped file": ["lan.transfers:_FREE_AFTER_UPLOAD"],
    "A session for a colleague": ["lan.shared_sessions:LARGEST"],
    "New connections from one address": [r"lan/reception.py@_connecting.=.Rate\((\d+),.(\d+)"],
    "Friend requests from one address": [
        r"lan/reception.py@_greeting.=.Rate\((\d+),.(\d+)",
        "lan.link:_GREETING_BYTES",
    ],
    "Open connections of strangers": ["lan.reception:STRANGERS_PER_HOST", "lan.reception:STRANGERS"],
    "Strangers remembered": ["lan.people:STRANGERS_KEPT", "lan.people:SIGHTINGS_KEPT"],
}


def in_code(source):
    if "@" in source:
        file, pattern = source.split("@")
        return [int(number) for number in re.search(pattern, (ROOT / "src/pidesk" / file).read_text("utf-8")).groups()]
    module, name, part, unit = re.fullmatch(r"(.+):(\w+)(?:\.(\w+))?(?:\*(\w+))?", source).groups()
    value = getattr(importlib.import_module(f"pidesk.{module}"), name)
    if isinstance(value, dict):
        return [value[part]]
    if part:
        return [rule.max_length for rule in value.model_fields[part].metadata if hasattr(rule, "max_length")]
    return [value * UNITS.get(unit, 1)]


def in_words(text):
    found = re.findall(rf"(\d+(?:,\d{{3}})*) ?({'|'.join(UNITS)})?", text)
    return [int(number.replace(",", "")) * UNITS.get(unit, 1) for number, unit in found]


@pytest.mark.slow
def test_the_table_says_what_the_code_does():
    lines = (ROOT / "docs/limits.md").read_text("utf-8").splitlines()
    rows = [[cell.strip() for cell in line.split("|")] for line in lines if line.startswith("|")][2:]
    stated = {row[2]: in_words(row[3]) for row in rows}
    assert stated == {name: [n for source in sources for n in in_code(source)] for name, sources in SOURCES.items()}
