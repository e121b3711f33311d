"""The order and the sections of the list, as pure functions."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Literal, NamedTuple

import msgspec

Kind = Literal["pinned", "all", "project", "archived"]
_STEP = 1e-5
"""The least distance between two ranks that we give. A float holds a time to a fortieth of it."""


class Card(msgspec.Struct, frozen=True, order=True, gc=False):
    """Sorts by `rank`, and then by `handle`, so that equal ranks keep their order too."""

    rank: float
    handle: str
    place: Kind
    started: float
    cwd: str
    title: str


class Group(NamedTuple):
    kind: Kind
    project: str
    handles: list[str]


class Deck:
    """Cards in order. Their words are folded when a filter first needs them, which the first list does not wait for."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.cards = sorted(cards, reverse=True)

    @cached_property
    def _folded(self) -> list[tuple[str, Card]]:
        return [(f"{card.title} {card.cwd}".casefold(), card) for card in self.cards]

    def holding(self, words: list[str]) -> list[Card]:
        if not words:
            return self.cards
        found = self._folded
        for word in words:
            found = [pair for pair in found if word in pair[0]]
        return [card for _, card in found]


def arrange(deck: Deck, query: str, *, grouped: bool, archive: bool) -> list[Group]:
    """A filter finds archived sessions too, below the rest."""
    cards = deck.holding(words := query.casefold().split())
    archived = Group("archived", "", [card.handle for card in cards if card.place == "archived"])
    pinned = Group("pinned", "", [card.handle for card in cards if card.place == "pinned"])
    rest = [card for card in cards if card.place == "all"]
    if archive:
        groups = [archived]
    else:
        groups = [pinned, *(_projects(rest) if grouped else [Group("all", "", [card.handle for card in rest])])]
        groups += [archived] if words else []
    return [group for group in groups if group.handles]


def move(cards: Sequence[Card], handle: str, target: str, *, after: bool) -> dict[str, float]:
    """The ranks that put `handle` next to `target`. Others change only where there is no room between two."""
    others = [card for card in cards if card.handle != handle]
    index = [card.handle for card in others].index(target) + after
    if index == 0:  # Only just above, so that the next new session still comes first.
        return {handle: others[0].rank + _STEP}
    rank = others[index - 1].rank - _STEP
    ranks = {handle: rank}
    for card in others[index:]:
        if card.rank < rank:
            break
        ranks[card.handle] = rank = rank - _STEP
    return ranks


def folder_name(cwd: str) -> str:
    return PureWindowsPath(cwd).name or cwd  # It knows both kinds of slash.


def _projects(cards: Iterable[Card]) -> list[Group]:
    """The project with the newest session comes first. Dragging a card never moves its project."""
    members: dict[str, list[Card]] = {}
    for card in cards:
        members.setdefault(card.cwd, []).append(card)
    order = sorted(members, key=lambda cwd: (-max(card.started for card in members[cwd]), cwd))
    return [Group("project", cwd, [card.handle for card in members[cwd]]) for cwd in order]
