"""The list of sessions as the page draws it: files, live sessions and marks, put together."""

import time
from collections.abc import Sequence
from typing import Literal

from pidesk.history.summary import Summary
from pidesk.sessions import order
from pidesk.sessions.listing import Listing
from pidesk.sessions.live import LiveSession
from pidesk.sessions.marks import Marks
from pidesk.sessions.views import ProblemError
from pidesk.transcript.items import View

_PINS_IN_THE_STRIP = 100
_FILTERS_KEPT = 16


class SessionRow(View):
    id: str
    title: str
    """The session's name, else its first prompt; empty when it has neither."""
    cwd: str
    folder: str
    """The last part of `cwd`."""
    updated: float
    """Seconds since 1970."""
    running: bool = False
    holder: Literal["terminal", "program"] | None = None
    needs: int = 0
    unread: bool = False
    pinned: bool = False
    archived: bool = False
    awake: bool = False


class ListSection(View):
    kind: order.Kind
    project: str
    folder: str
    total: int
    folded: bool
    start: int
    end: int
    """Its rows are `rows[start:end]`."""


class ListView(View):
    rows: list[SessionRow]
    sections: list[ListSection]
    total: int
    """How many rows there would be with no limit."""
    pins: list[SessionRow]
    """Whatever the filter."""
    grouped: bool
    unreadable: list[str]
    """Files among the sessions that could not be read at all."""


class Rows:
    """Sorts only when a session or a mark comes, goes or changes. A message costs just the rows on show."""

    def __init__(self, listing: Listing, marks: Marks, sessions: Sequence[LiveSession]) -> None:
        self._listing = listing
        self._marks = marks
        self._sessions = sessions
        self._unsaved: dict[str, Summary] = {}
        self._sorted_for: object = None
        self._deck = order.Deck()
        self._groups: dict[tuple[str, bool], list[order.Group]] = {}

    def view(self, query: str, limit: int, *, archive: bool = False) -> ListView:
        self._sort()
        layout = self._marks.layout
        handles: list[str] = []
        sections, total = [], 0
        for kind, project, members in self._arranged(query, archive):
            folded = kind == "project" and not query.strip() and project in layout.folded
            total += 0 if folded else len(members)
            if (start := len(handles)) < limit:
                handles += [] if folded else members[: limit - start]
                sections.append(
                    ListSection(
                        kind=kind,
                        project=project,
                        folder=order.folder_name(project),
                        total=len(members),
                        folded=folded,
                        start=start,
                        end=len(handles),
                    )
                )
        pins = next((group.handles for group in self._arranged("", False) if group.kind == "pinned"), [])
        return ListView(
            rows=self._rows(handles),
            sections=sections,
            total=total,
            pins=self._rows(pins[:_PINS_IN_THE_STRIP]),
            grouped=layout.grouped,
            unreadable=self._listing.snapshot.unreadable[:100],
        )

    def require(self, handles: Sequence[str]) -> None:
        self._sort()
        for handle in handles:
            if handle not in self._listing.snapshot.sessions and handle not in self._unsaved:
                raise ProblemError("no_session", handle)

    async def move(self, handle: str, target: str, *, after: bool) -> None:
        self.require([handle, target])
        pinned = self._marks.of(handle).pin is not None
        if handle == target or pinned != (self._marks.of(target).pin is not None):
            raise ProblemError("bad_request", detail="A session moves next to another, both pinned or both not.")
        cards = [card for card in self._deck.cards if (card.place == "pinned") == pinned]
        ranks = order.move(cards, handle, target, after=after)
        await self._marks.change(ranks, lambda key, mark: setattr(mark, "pin" if pinned else "rank", ranks[key]))

    def _sort(self) -> None:
        snapshot, now = self._listing.snapshot, time.time()
        self._unsaved = {
            c.id: Summary("", 0, 0, c.id, str(c.cwd), "", c.title, now, now)
            for c in (session.conversation for session in self._sessions if session.agent or session.busy)
            if c.id and c.id not in snapshot.sessions
        }
        state = snapshot.edition, self._marks.version, [(handle, s.title) for handle, s in self._unsaved.items()]
        if state == self._sorted_for:
            return
        marks, cards = self._marks.all, []
        for handle, summary in (self._unsaved | snapshot.sessions).items():
            place: order.Kind = "all"
            rank, title = summary.started, summary.title
            if mark := marks.get(handle):
                title = mark.title(summary)
                if mark.pin is not None:
                    place, rank = "pinned", mark.pin
                else:
                    place, rank = "archived" if mark.archived else "all", rank if mark.rank is None else mark.rank
            cards.append(order.Card(rank, handle, place, summary.started, summary.cwd, title))
        self._sorted_for, self._deck, self._groups = state, order.Deck(cards), {}

    def _arranged(self, query: str, archive: bool) -> list[order.Group]:
        if (key := (query, archive)) not in self._groups:
            if len(self._groups) >= _FILTERS_KEPT:
                self._groups.clear()
            self._groups[key] = order.arrange(self._deck, query, grouped=self._marks.layout.grouped, archive=archive)
        return self._groups[key]

    def _rows(self, handles: list[str]) -> list[SessionRow]:
        live = {s.conversation.id: s.conversation for s in self._sessions if s.agent or s.busy}
        rows = []
        for handle in handles:
            summary = self._listing.snapshot.sessions.get(handle) or self._unsaved[handle]
            mark, conversation = self._marks.of(handle), live.get(handle)
            rows.append(
                SessionRow(
                    id=handle,
                    title=mark.title(summary),
                    cwd=summary.cwd,
                    folder=order.folder_name(summary.cwd),
                    updated=summary.updated,
                    running=bool(conversation and conversation.status != "idle"),
                    holder=held.kind if conversation and (held := conversation.holder.view) else None,
                    needs=conversation.needs if conversation else 0,
                    unread=mark.unread,
                    pinned=mark.pin is not None,
                    archived=mark.archived,
                    awake=mark.awake,
                )
            )
        return rows
