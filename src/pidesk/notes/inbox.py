"""Keeping, finding, moving and deleting notes."""

import asyncio
import time
import unicodedata
from contextlib import closing

from pidesk.errors import FeatureError
from pidesk.notes.markdown import markdown
from pidesk.notes.note import FORMS, FieldName, Kind, Note, NoteContent, Place, merge
from pidesk.notes.screenshots import Screenshots
from pidesk.store.state import Shelf, State
from pidesk.transcript.items import View

LONGEST = 500_000
MOST_SCREENSHOTS = 20


class NoteRow(View):
    id: str
    kind: Kind
    title: str
    excerpt: str
    screenshots: int
    created: float


class NoteList(View):
    rows: list[NoteRow]
    matches: int
    counts: dict[Place, int]
    """Of the notes that match, in each place."""
    forms: dict[Kind, list[FieldName]]


class NoteSaved(View):
    merged: bool
    """The note also holds what was changed elsewhere meanwhile."""


class NoteText(View):
    markdown: str
    screenshots: list[str]


class Notes:
    def __init__(self, state: State) -> None:
        self._shelf = Shelf(state, "notes", Note)
        self._folder = state.path.parent
        self.screenshots = Screenshots(self._folder)

    def all(self) -> dict[str, Note]:
        """The newest first. Blocking."""
        # A long read on the shared connection would show the event loop an old state for as long as it lasts.
        with closing(State(self._folder)) as state:
            notes = Shelf(state, "notes", Note).all()
        return dict(sorted(notes.items(), key=lambda entry: -entry[1].created))

    def find(self, place: Place, kind: Kind | None, text: str, limit: int) -> NoteList:
        """Those that hold every word of `text`. Blocking."""
        words = folded(text).split()
        counts: dict[Place, int] = {"inbox": 0, "archive": 0, "trash": 0}
        rows: list[NoteRow] = []
        for key, note in self.all().items():
            held = folded(note.content.words()) if words else ""
            if kind in (None, note.content.kind) and all(word in held for word in words):
                counts[note.place] += 1
                if note.place == place and len(rows) < limit:
                    rows.append(_row(key, note))
        return NoteList(rows=rows, matches=counts[place], counts=counts, forms=FORMS)

    def get(self, key: str) -> Note:
        return _existing(self._shelf.get(key))

    async def text(self, key: str, *, linked: bool) -> NoteText:
        content = self.get(key).content
        paths = await asyncio.to_thread(self.screenshots.present, key, content.screenshots)
        text = await asyncio.to_thread(markdown, content, [path.as_uri() for path in paths] if linked else [])
        return NoteText(markdown=text, screenshots=[path.name for path in paths])

    async def save(self, key: str, content: NoteContent, base: NoteContent) -> NoteSaved:
        """`base` is what the edit began with. The writer chooses `key`, so a repeated request makes no second note.

        An edit of a note that was deleted meanwhile makes it anew.
        """
        if len(content.words()) > LONGEST:
            raise FeatureError("too_large", f"{LONGEST:,} characters")
        if len(content.screenshots) > MOST_SCREENSHOTS:
            raise FeatureError("too_many", f"{MOST_SCREENSHOTS} screenshots")
        if not content.words().strip() and not content.screenshots:
            raise FeatureError("bad_request", detail="A note needs text or a screenshot.")
        present = await asyncio.to_thread(self.screenshots.present, key, content.screenshots)
        mine = NoteContent(
            kind=content.kind,
            title=well_formed(content.title),
            fields={name: well_formed(text) for name, text in content.fields.items() if text},
            screenshots=list(dict.fromkeys(path.name for path in present)),
        )

        def change(note: Note) -> None:
            note.content = merge(base, mine, note.content) if note.created else mine
            note.created = note.created or time.time()

        return NoteSaved(merged=(await self._shelf.change(key, change)).content != mine)

    async def move(self, key: str, archived: bool | None, trashed: bool | None) -> None:
        def change(note: Note) -> None:
            _existing(note)
            note.archived = note.archived if archived is None else archived
            note.trashed = note.trashed if trashed is None else trashed

        await self._shelf.change(key, change)

    async def delete(self, key: str) -> None:
        """Only from the trash, which another window may have taken it out of."""

        def change(note: Note) -> None:
            if note.created and not note.trashed:
                raise FeatureError("changed_meanwhile", _row(key, note).title)
            # A shelf drops a record that has only defaults, and does so in the transaction that checked it.
            note.content, note.created, note.archived, note.trashed = NoteContent(), 0, False, False

        await self._shelf.change(key, change)
        await self.abandon(key)

    async def abandon(self, key: str) -> None:
        """Clears away the screenshots of a draft, unless it became a note."""
        if not self._shelf.get(key).created:
            await asyncio.to_thread(self.screenshots.remove, key)


def _existing(note: Note) -> Note:
    if not note.created:
        raise FeatureError("gone")
    return note


def _row(key: str, note: Note) -> NoteRow:
    content = note.content
    whole = "\n".join([content.title, *content.filled().values()])
    title, _, rest = whole.strip().partition("\n")
    return NoteRow(
        id=key,
        kind=content.kind,
        title=title[:200],
        excerpt=" ".join(rest[:200].split()),
        screenshots=len(content.screenshots),
        created=note.created,
    )


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def well_formed(text: str) -> str:
    """A browser can send half of a surrogate pair, which SQLite cannot store."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
